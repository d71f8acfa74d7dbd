"""Whether chosen decks spread a field out and defeat every fixed knocking mark, and what choosing them costs.

python -m benchmarks.contests [RULE_SET...] [--days 60] [--plain]
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean, median, stdev

from bot.engine import RULE_SETS, Game, Hand
from bot.engine.shuffle import SECRET_BYTES, deck_for
from bot.model.contests.choosing import AT_ONCE, ENTRANT, NEVER, choose_deal, knocking_at, played_out
from bot.model.contests.contest import Deal, contest_options
from bot.model.contests.standings import CHIPS, ROUNDS, ContestScore
from bot.players.levels import Player

ENTRANTS = 20
MARKS = range(17, 28)
FIXED = (AT_ONCE, *range(12, 32), NEVER)
WAVER = 2  # how far an entrant's mark strays, afresh in each round


def result(deal: Deal, rule_set: str, players: list[Player]) -> tuple[int, int]:
    """The chips and tie-break of an entrant who plays each round as one of these players."""
    rules = contest_options(rule_set).rules
    next_round: Callable[[Hand], Game] = partial(Game.begin, rules)
    rounds = []
    for number, player in zip(deal.decks, players, strict=True):
        game = played_out(next_round(deck_for(deal.secret, number, rules)), deal.secret, player)
        rounds.append(game)
        if not game.lives[ENTRANT]:
            break
        next_round = game.next_round
    return ContestScore.of(rounds)[:2]


def measure(rule_set: str, days: int, *, plain: bool) -> None:
    rng = Random(f"contests {rule_set}")
    tied, different, tried, seconds = [], [], [], []
    chips: dict[int, list[int]] = {mark: [] for mark in FIXED}
    for _ in range(days):
        secret, began = rng.randbytes(SECRET_BYTES), time.process_time()
        deal = Deal(secret, tuple(range(1, ROUNDS + 1))) if plain else choose_deal(secret, rule_set)
        seconds.append(time.process_time() - began)
        tried.append(deal.decks[-1])
        field = [
            result(deal, rule_set, [knocking_at(mark + rng.randint(-WAVER, WAVER)) for _ in range(ROUNDS)])
            for mark in rng.choices(MARKS, k=ENTRANTS)
        ]
        tied.append(field.count(max(field)))
        different.append(len(set(field)))
        for mark, kept in chips.items():
            kept.append(result(deal, rule_set, [knocking_at(mark)] * ROUNDS)[0])
    print(
        f"{rule_set}, {days} days: {median(tied):g} tied for first and {median(different):g} different results at the "
        f"median. A deal tries {median(tried):,.0f} decks in {median(seconds):.1f} s at the median, and takes "
        f"{max(seconds):.1f} s at most."
    )
    best = max(chips, key=lambda mark: fmean(chips[mark]))
    margin = 1.96 * stdev(chips[best]) / days**0.5
    print(f"  the best fixed mark, {best}, keeps {fmean(chips[best]):.2f} ± {margin:.2f} chips of {CHIPS}")
    print("  by mark:", ", ".join(f"{mark}: {fmean(kept):.1f}" for mark, kept in chips.items()), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rule_sets", nargs="*", default=list(RULE_SETS))
    parser.add_argument("--days", type=int, default=60)
    parser.add_argument("--plain", action="store_true", help="deal decks 1 to 7, for comparison")
    arguments = parser.parse_args()
    for name in arguments.rule_sets:
        measure(name, arguments.days, plain=arguments.plain)
