"""Whether the coach's numbers come true.

Seat 0 plays as the expert. In half of the rounds it also knocks at random, so that bad knocks are seen too. Each
knock's stated risk is set against what happened, and so is the stated cost of the expert's choices to play on.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean

import typer

from bot.engine import CLASSIC, DECK, DRAW, KNOCK, QUICK, Game, Level, Rules
from bot.players import player_for
from bot.players.expert import expert, weigh

BANDS = ((0, 0.05), (0.05, 0.15), (0.15, 0.25), (0.25, 0.4), (0.4, 0.6), (0.6, 1.01))
Forecast = tuple[bool, float, float]  # whether it was a knock, what was said, what happened


def forecasts(rules: Rules, level: Level, seed: str) -> list[Forecast]:
    rng, made = Random(seed), []
    game = Game.begin(rules, tuple(rng.sample(DECK, len(DECK))), leader=rng.randrange(rules.seats))
    while True:
        rash, said = rng.random() < 0.5, []
        while not game.round.ending:
            seat = game.round.turn
            view = game.view(seat)
            may_knock = seat == 0 and KNOCK in view.legal and (rules.discards or DRAW not in view.legal)
            player = player_for(level, seat) if seat else expert
            move = KNOCK if may_knock and rash and rng.random() < 0.4 else player(view, rng)
            if may_knock and (move == KNOCK or not rash):
                said += weigh(view, [move], rng)
            game.play(move)
        loss = game.losses.get(0, 0)
        made += [(True, each.risk, loss > 0) if each.move == KNOCK else (False, each.chips_lost, loss) for each in said]
        if game.winner is not None or not game.lives[0]:
            return made
        game = game.next_round(tuple(rng.sample(DECK, len(DECK))))


def compared(pairs: list[tuple[float, float]], form: str) -> str:
    said, happened = zip(*pairs, strict=True)
    return f"said {fmean(said):{form}}, was {fmean(happened):{form}} ({len(pairs)})"


def main(games: int = 400, seed: int = 1225) -> None:
    with ProcessPoolExecutor() as pool:
        for rules in (QUICK, CLASSIC):
            for level in Level:
                seeds = [f"{seed}:{index}" for index in range(games)]
                made = [
                    each for game in pool.map(partial(forecasts, rules, level), seeds, chunksize=10) for each in game
                ]
                print(f"{rules.name}, against {level} bots")
                for low, high in BANDS:
                    if knocks := [(said, lost) for knock, said, lost in made if knock and low <= said < high]:
                        print(f"  knocks {low:.0%} to {min(high, 1):.0%} likely to lose: {compared(knocks, '.1%')}")
                playing_on = [(said, lost) for knock, said, lost in made if not knock]
                print(f"  chips lost by playing on: {compared(playing_on, '.3f')}", flush=True)


if __name__ == "__main__":
    typer.run(main)
