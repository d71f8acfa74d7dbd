"""The moments of a game that are worth retelling. They are gathered after each round, so no old round is read."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.engine import Score
from bot.model.table.events import Kind, PlayedRound

_BOLD_KNOCK = 18
_TOLD = 2


class Feat(StrEnum):
    """The kinds of moment, best first. The values are stored."""

    COMEBACK = "comeback"
    THIRTY_ONE = "thirty-one"
    BOLD_KNOCK = "bold"
    ESCAPE = "escape"
    BACKFIRE = "backfire"
    BEST_HAND = "best"


class Moment(NamedTuple):
    feat: Feat
    seat: int
    round: int
    score: Score


def with_round(kept: Sequence[Moment], played: PlayedRound, seats: Sequence[int]) -> tuple[Moment, ...]:
    """Add a round that has ended, and keep each of these seats' best moment of each kind."""
    # A best hand can be told only of a seat that has been followed since the first round.
    followed = seats if played.game.number == 1 else [each.seat for each in kept if each.feat is Feat.BEST_HAND]
    new = [each for seat in seats for each in _in_round(played, seat)]
    best: dict[tuple[Feat, int], Moment] = {}
    for moment in sorted([*kept, *new], key=_worth):
        if moment.seat in seats and (moment.feat is not Feat.BEST_HAND or moment.seat in followed):
            best.setdefault((moment.feat, moment.seat), moment)
    return tuple(best.values())


def worth_telling(kept: Sequence[Moment], winner: int | None) -> tuple[Moment, ...]:
    """Up to two moments, of different kinds and from different rounds. A comeback is told only of the winner."""
    told: list[Moment] = []
    for moment in sorted(kept, key=_worth):
        is_new = all(moment.feat is not other.feat and moment.round != other.round for other in told)
        if is_new and (moment.feat is not Feat.COMEBACK or moment.seat == winner):
            told.append(moment)
    return tuple(told[:_TOLD])


def _worth(moment: Moment) -> tuple[int, float, int]:
    by_score = {Feat.BOLD_KNOCK: moment.score, Feat.BEST_HAND: -moment.score}.get(moment.feat, 0)
    return list(Feat).index(moment.feat), by_score, moment.round


def _in_round(played: PlayedRound, seat: int) -> Iterator[Moment]:
    game, ending, scores = played.game, played.game.round.ending, played.game.round.scores
    if ending is None or seat not in scores:
        return
    by_a_bot = any(event.seat == seat and event.kind in (Kind.TIMED_OUT, Kind.STOOD_IN) for event in played.events)
    knocked, lost = ending.is_showdown and game.round.knocker == seat and not by_a_bot, seat in game.losses
    feats = {
        Feat.COMEBACK: game.lives_before[seat] == 1 and max(game.lives_before) > 2,
        Feat.THIRTY_ONE: ending.is_thirty_one and seat in game.round.makers,
        Feat.BOLD_KNOCK: knocked and not lost and scores[seat] <= _BOLD_KNOCK,
        Feat.ESCAPE: ending.is_showdown and scores[seat] == min(scores.values()) + 1,
        Feat.BACKFIRE: knocked and lost,
        Feat.BEST_HAND: True,
    }
    yield from (Moment(feat, seat, game.number, scores[seat]) for feat, happened in feats.items() if happened)
