"""A person's results, summed up."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from bot.storage.table import Result


@dataclass(frozen=True, slots=True)
class Tally:
    games: int
    wins: int
    by_luck: float  # the wins that an even chance at each table would give
    thirty_ones: int
    knocks: int
    backfires: int

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Tally":
        return cls(
            len(results),
            sum(result.won for result in results),
            sum(1 / result.seats for result in results),
            sum(result.thirty_ones for result in results),
            sum(result.knocks for result in results),
            sum(result.backfires for result in results),
        )


@dataclass(frozen=True, slots=True)
class Stats:
    """The tallies count every game. Streaks and banked chips count the ranked ones, as the leaderboard does."""

    total: Tally
    by_kind: dict[tuple[str, str], Tally]  # by rule set and bot level
    streak: int
    best_streak: int
    banked: list[tuple[int, int]]  # the time of each ranked game, and the chips in the bank after it

    @classmethod
    def of(cls, results: Sequence[Result]) -> "Stats":
        def kind(result: Result) -> tuple[str, str]:
            return result.rules, result.bots

        ranked = [result for result in results if result.ranked]
        streaks = [result.streak or 0 for result in ranked] or [0]
        totals = accumulate(result.banked for result in ranked)
        return cls(
            Tally.of(results),
            {key: Tally.of(list(group)) for key, group in groupby(sorted(results, key=kind), kind)},
            streaks[-1],
            max(streaks),
            [(result.finished_at, total) for result, total in zip(ranked, totals, strict=True)],
        )
