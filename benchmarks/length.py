"""How long a game with friends takes, on a simulated clock.

People play as normal bots do, and think for 1 to 3 seconds before each press. Every move is a press of its own, so a
turn in which a card is drawn takes two. Discord's delay is left out.

    python -m benchmarks.length          six friends at the defaults
    python -m benchmarks.length --fit    the constants of bot/model/options.py, and how far its estimates are off
"""

import sys
from itertools import product
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import numpy as np

from bot.engine import RULE_SETS, Level
from bot.model.options import Choices, Options, minutes_for
from bot.model.people import Person, Venue
from bot.model.table.table import Table
from bot.players import player_for


class Played(NamedTuple):
    seconds: float
    rounds: int
    presses: int


def play(people: int, choices: Choices, rng: Random) -> Played:
    friends = [Person(number + 1, f"P{number}") for number in range(people)]
    table = Table.open(Venue(1, 1), friends[0], Options({"friends": True, **choices}), rng.randbytes(32), 0)
    for friend in friends[1:]:
        table.join(friend, 0)
    table.deal(friends[0], 0)
    now, presses = 0.0, 0
    while not table.status.closed:
        game = table.dealt
        pressing = table.play.unready if game.round.ending else [game.round.turn]
        now += max(rng.uniform(1, 3) for _ in pressing)  # at a showdown they all think at once
        presses += len(pressing)
        for seat in pressing:
            if game.round.ending:
                table.next_round(friends[seat], int(now))
            else:
                table.move(friends[seat], player_for(Level.NORMAL, seat)(game.view(seat), rng), int(now))
    return Played(now, table.dealt.number, presses)


def six_friends(games: int = 300) -> None:
    for rules in RULE_SETS:
        rng = Random(21)
        seconds, rounds, presses = zip(*(play(6, {"rules": rules}, rng) for _ in range(games)), strict=True)
        slowest = quantiles(seconds, n=10)[-1]
        print(
            f"{rules}: {median(seconds) / 60:.1f} minutes at the median of {games} games, {slowest / 60:.1f} at the "
            f"90th percentile; {median(rounds):.0f} rounds, {median(presses):.0f} presses"
        )


def fit(games: int = 20) -> None:
    """Fit seconds = factor × people ** a × losses ** b to the medians, by least squares on their logarithms."""
    for rules in RULE_SETS:
        rng, cases = Random(31), list(product((2, 3, 4, 6, 8), (1, 3, 5, 8)))
        options = [Options({"rules": rules, "chips": chips}) for _, chips in cases]
        seconds = [median(play(n, {"rules": rules, "chips": c}, rng).seconds for _ in range(games)) for n, c in cases]
        terms = [
            (1, np.log(n), np.log(each.rules.chips + each.rules.free_ride))
            for (n, _), each in zip(cases, options, strict=True)
        ]
        factor, people, losses = np.linalg.lstsq(np.array(terms), np.log(seconds))[0]
        off = [
            abs(minutes_for(each.rules, n) - s / 60) for (n, _), each, s in zip(cases, options, seconds, strict=True)
        ]
        print(
            f"{rules}: ({np.exp(factor):.1f}, {people:.2f}, {losses:.2f}); the present estimate is off by "
            f"{median(off):.1f} minutes at the median and {max(off):.1f} at most"
        )


if __name__ == "__main__":
    fit() if "--fit" in sys.argv else six_friends()
