"""The coach: the expert's numbers for a person's choices, from that person's view alone."""

from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from bot.engine import DRAW, Game, Move, View
from bot.model.events import Kind, PlayedRound
from bot.players.expert import weigh

EFFORT = 5  # times the worlds of an expert at the table
_TELLING = 0.025  # chips; with less between them, two figures rounded to hundredths would not show why


class Choice(NamedTuple):
    view: View
    played: Move | None = None
    by: Kind = Kind.PLAYED


class Forecast(NamedTuple):
    move: Move
    chips_lost: float
    risk: float


@dataclass(frozen=True, slots=True)
class Advice:
    """The expert's move beside one other: the move that was played, or else the next best."""

    choice: Choice
    best: Forecast
    other: Forecast
    too_close_to_call: bool


@dataclass(frozen=True, slots=True)
class Coaching:
    round: int
    advice: list[Advice]
    left_out: int  # earlier choices
    alone: bool  # which decides what the buttons were called
    rough: bool  # the figures hold against normal bots, and someone else was in the round


def advise(choice: Choice) -> Advice:
    view = choice.view
    # Seeded by the view, so that a hint and a review of the same choice give the same numbers.
    best, *rest = weigh(view, view.legal, Random(repr((view.hand, view.history))), EFFORT)
    other = next((outlook for outlook in rest if outlook.move == choice.played), rest[0])
    lead = best.wins - other.wins
    within_noise = lead.mean() <= max(2 * lead.std() / len(lead) ** 0.5, 0.001)
    close = bool(within_noise) or abs(best.chips_lost - other.chips_lost) < _TELLING
    first, second = (Forecast(each.move, each.chips_lost, each.risk) for each in (best, other))
    return Advice(choice, first, second, close)


def choices_in(played: PlayedRound, seat: int) -> list[Choice]:
    """Each real choice that a seat had in a round. Drawing before deciding, where nothing is thrown, is none."""
    game = played.game
    replay, choices = Game(game.rules, replace(game.log, moves=())), []
    for (mover, move), by in zip(game.round.history, played.movers, strict=True):
        if mover == seat and len(replay.round.legal) > 1 and (game.rules.discards or move != DRAW):
            choices.append(Choice(replay.view(seat), move, by))
        replay.play(move)
    return choices
