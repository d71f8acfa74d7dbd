"""The coach: the expert's numbers for a person's choices, from that person's view alone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from bot.engine import DRAW, Action, Game, Level, Move, TurnKind, View
from bot.model.table.events import Kind, PlayedRound
from bot.model.table.views import TableView
from bot.players.expert import weigh
from bot.players.expert.arrays import Array
from bot.players.expert.outcomes import Outlook

EFFORT = 5  # the coach imagines so many times as many worlds as an expert at the table
_TELLING = 0.025  # chips; with less between them, two figures rounded to hundredths would not show why


class Choice(NamedTuple):
    """A point in a round at which a seat had to choose, with its move if it has made one."""

    view: View
    played: Move | None = None
    by: Kind = Kind.PLAYED
    then: Move | None = None  # the discard that went with a take from the middle


class Forecast(NamedTuple):
    """What a move costs on average in this round, and its chance of costing anything."""

    move: Move
    then: Move | None
    chips_lost: float
    risk: float
    win_chance: float  # of the game


@dataclass(frozen=True, slots=True)
class Advice:
    """The expert's move beside one other: the move that was played, or else the next best."""

    choice: Choice
    best: Forecast
    other: Forecast
    as_good: tuple[Forecast, ...]  # every move that cannot be told apart from the best
    stake: float  # how much better the best move is than the other: in the chance to win the game, or in chips
    for_chips: bool = False  # the aim is to keep chips, as in a contest, and not to win the game

    @property
    def too_close_to_call(self) -> bool:
        return self.other in self.as_good

    @property
    def mistaken(self) -> bool:
        """Whether the move that was played is clearly worse than the best."""
        return _was_played(self.other, self.choice) and not self.too_close_to_call


@dataclass(frozen=True, slots=True)
class Coaching:
    """The advice on one person's choices in a round."""

    advice: list[Advice]
    left_out: int  # how many earlier choices were not reviewed
    alone: bool  # a solo game, whose buttons have other labels
    rough: bool  # another person was in the round, whose habits can only be guessed

    @property
    def by_importance(self) -> list[Advice]:
        """The mistakes and then the other choices, each with the most at stake first."""
        return sorted(self.advice, key=lambda each: (not each.mistaken, each.too_close_to_call, -each.stake))


class Review(NamedTuple):
    """One ended round, for one reader."""

    showdown: TableView
    coaching: Coaching | None  # none for someone who did not play the round
    rounds_ended: int
    is_costliest: bool = False  # no other round of the game has a choice that cost the reader more


def advise(
    choice: Choice, bots: Mapping[int, Level] | None = None, *, effort: int = EFFORT, for_chips: bool = False
) -> Advice:
    """Weigh every move of a choice against the opponents at the table. `bots` has the level of each bot's seat."""
    view = choice.view
    # Seeded by the view, so that a hint and a review of the same choice give the same numbers.
    outlooks = weigh(view, view.legal, Random(repr((view.hand, view.history))), effort, bots)
    best, *rest = sorted(outlooks, key=lambda each: each.chips_lost) if for_chips else outlooks

    def lead_over(other: Outlook) -> Array:
        return other.losses - best.losses if for_chips else best.wins - other.wins

    def is_as_good(other: Outlook) -> bool:
        lead = lead_over(other)
        within_noise = lead.mean() <= max(2 * lead.std() / len(lead) ** 0.5, 0.001)
        return bool(within_noise) or abs(best.chips_lost - other.chips_lost) < _TELLING

    other = next((each for each in rest if _was_played(each, choice)), rest[0])
    as_good = tuple(map(_forecast, filter(is_as_good, rest)))
    return Advice(choice, _forecast(best), _forecast(other), as_good, float(lead_over(other).mean()), for_chips)


def choices_in(played: PlayedRound, seat: int) -> list[Choice]:
    """List the real choices that a seat had in a round."""
    game = played.game
    replay, choices = Game(game.rules, replace(game.log, moves=())), list[Choice]()
    for (mover, move), by in zip(game.round.history, played.movers, strict=True):
        if mover == seat and len(replay.round.legal) > 1:
            match game.rules.turn_kind:
                case TurnKind.GROWING if move == DRAW:
                    pass  # a card never lowers a score, so drawing first needs no thought
                case TurnKind.MIDDLE if move.action is Action.DISCARD:
                    choices[-1] = choices[-1]._replace(then=move)  # a take and its discard are one choice
                case _:
                    choices.append(Choice(replay.view(seat), move, by))
        replay.play(move)
    return choices


def _was_played(weighed: Outlook | Forecast, choice: Choice) -> bool:
    return weighed.move == choice.played and weighed.then == choice.then


def _forecast(outlook: Outlook) -> Forecast:
    return Forecast(outlook.move, outlook.then, outlook.chips_lost, outlook.risk, outlook.win_chance)
