"""How often each level wins, and how fast the bots are."""

import os
import time
from random import Random

import typer

from bot.engine import CLASSIC, QUICK, Rules
from bot.players.arena import Match, interval, play_game, play_match
from bot.players.expert import expert

# The games are enough for an interval of ±1.5 points, and more where the margin is thin.
MATCHES = [
    (QUICK, "expert", "threshold=24", 4400),
    (QUICK, "expert", "threshold=15", 44_000),
    *((CLASSIC, "expert", f"threshold={mark}", 4300) for mark in (21, 24, 27)),
    *((rules, *pair, 4300) for rules in (QUICK, CLASSIC) for pair in (("expert", "normal"), ("normal", "easy"))),
    *((QUICK, f"threshold={mark}", "expert", 3000) for mark in (0, 12, 14, 15, 16, 17, 18, 20, 22, 24, 28)),
]


def speed(rules: Rules, seed: int) -> str:
    started = time.process_time()
    games = sum(1 for _ in play_match(Match(rules, ("normal",) * 4, seed), 1000, cores=1))
    rate = games / (time.process_time() - started)
    views = []
    for index in range(20):
        match = Match(rules, ("normal",) * 4, seed)
        list(play_game(match, index, lambda game, _: views.append(game.view(game.round.turn))))
    choices, rng = [view for view in views if len(view.legal) > 1], Random(seed)
    expert(choices[-1], rng)  # builds its tables
    started = time.process_time()
    for view in choices:
        expert(view, rng)
    each = 1000 * (time.process_time() - started) / len(choices)
    return f"{rules.name}: {rate:.0f} normal games a second a core; an expert's decision takes {each:.2f} ms"


def main(seed: int = 1225) -> None:
    for rules in (QUICK, CLASSIC):
        print(speed(rules, seed), flush=True)
    for rules, one, three, played in MATCHES:
        outcomes = play_match(Match(rules, (one, three, three, three), seed), played, cores=os.cpu_count() or 1)
        wins = sum(winner == 0 for winner, _ in outcomes)
        low, high = interval(wins, played)
        share = f"{wins / played:.1%} ({low:.1%} to {high:.1%})"
        print(f"{rules.name}: {one} against three {three}: {share} of {played} games", flush=True)


if __name__ == "__main__":
    typer.run(main)
