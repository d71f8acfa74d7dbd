"""How often each level wins, and how fast the bots are."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import typer

from bot.engine import RULE_SETS, Rules
from bot.players.arena import Match, interval, play_game, play_match
from bot.players.expert import expert

# One player, the three that it faces, and the games.
MATCHES = {
    "quick": [
        ("expert", "normal", 4300),
        ("normal", "easy", 4300),
        ("expert", "threshold=24", 4400),
        ("expert", "threshold=15", 4400),
        ("threshold=15", "expert", 2000),
    ],
    "classic": [
        ("expert", "normal", 4300),
        ("normal", "easy", 4300),
        *(("expert", f"threshold={mark}", 4300) for mark in (21, 24, 27)),
    ],
    "schwimmen": [
        ("expert", "normal", 2000),
        ("normal", "easy", 4300),
        *(("expert", f"threshold={mark}", 2000) for mark in (21, 24, 27, 29)),
    ],
}


def speed(rules: Rules, seed: int) -> str:
    match, views = Match(rules, ("normal",) * 4, seed), []
    started = time.process_time()
    games = sum(1 for _ in play_match(match, 1000, cores=1))
    rate = games / (time.process_time() - started)
    for index in range(20):
        list(play_game(match, index, lambda game, _: views.append(game.view(game.round.turn))))
    choices, rng, times = [view for view in views if len(view.legal) > 1], Random(seed), []
    for view in choices[-50:] + choices:  # the first fifty build its tables
        started = time.process_time()
        expert(view, rng)
        times.append(1000 * (time.process_time() - started))
    times = sorted(times[50:])
    decision = f"{sum(times) / len(times):.1f} ms on average, and 99% take under {times[len(times) * 99 // 100]:.1f} ms"
    return f"{rules.name}: {rate:.0f} normal games a second a core; an expert's decision takes {decision}"


def first_seat_wins(match: Match, index: int) -> bool:
    """Play a game only for as long as seat 0 is in it."""
    return all(game.lives[0] for game in play_game(match, index))


def main(rule_sets: list[str], seed: int = 1225, cores: int | None = None) -> None:
    with ProcessPoolExecutor(cores) as pool:
        for name in rule_sets:
            print(speed(RULE_SETS[name], seed), flush=True)
            for one, three, games in MATCHES[name]:
                match = Match(RULE_SETS[name], (one, three, three, three), seed)
                wins = sum(pool.map(partial(first_seat_wins, match), range(games), chunksize=20))
                low, high = interval(wins, games)
                share = f"{wins / games:.1%} ({low:.1%} to {high:.1%})"
                print(f"{name}: {one} against three {three}: {share} of {games} games", flush=True)


if __name__ == "__main__":
    typer.run(main)
