"""The moments of a game that are worth retelling at its end."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.engine import THIRTY_ONE, Ending, Score
from bot.model.events import Kind, PlayedRound

_BOLD_KNOCK = 18
_TOLD = 2


class Feat(StrEnum):
    """Best first."""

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


def moments_of(rounds: Sequence[PlayedRound], seats: Sequence[int]) -> tuple[Moment, ...]:
    """Up to two moments of these seats, of different kinds and from different rounds."""
    ended = [played for played in rounds if played.game.round.ending]
    found = [moment for played in ended for seat in seats for moment in _in_round(played, seat, rounds[-1].game.winner)]
    told: list[Moment] = []
    for moment in sorted(found, key=_worth):
        if all(moment.feat is not other.feat and moment.round != other.round for other in told):
            told.append(moment)
    return tuple(told[:_TOLD])


def _worth(moment: Moment) -> tuple[int, float, int]:
    by_score = {Feat.BOLD_KNOCK: moment.score, Feat.BEST_HAND: -moment.score}.get(moment.feat, 0)
    return list(Feat).index(moment.feat), by_score, moment.round


def _in_round(played: PlayedRound, seat: int, winner: int | None) -> Iterator[Moment]:
    game, scores = played.game, played.game.round.scores
    if seat not in scores:
        return
    by_a_bot = any(event.seat == seat and event.kind in (Kind.TIMED_OUT, Kind.STOOD_IN) for event in played.events)
    showdown = game.round.ending is not Ending.THIRTY_ONE
    knocked, lost = showdown and game.round.knocker == seat and not by_a_bot, seat in game.losses
    feats = {
        Feat.COMEBACK: seat == winner and game.lives_before[seat] == 1 and max(game.lives_before) > 2,
        Feat.THIRTY_ONE: not showdown and scores[seat] == THIRTY_ONE,
        Feat.BOLD_KNOCK: knocked and not lost and scores[seat] <= _BOLD_KNOCK,
        Feat.ESCAPE: showdown and scores[seat] == min(scores.values()) + 1,
        Feat.BACKFIRE: knocked and lost,
        Feat.BEST_HAND: True,
    }
    yield from (Moment(feat, seat, game.number, scores[seat]) for feat, happened in feats.items() if happened)
