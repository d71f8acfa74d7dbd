"""The expert: it plays each move out in many worlds that fit its view, and takes the one that wins most games."""

from collections.abc import Mapping, Sequence
from random import Random

from bot.engine import Level, Move, TurnKind, View
from bot.players.expert import growing, middle, pile
from bot.players.expert.arrays import generator
from bot.players.expert.outcomes import Outlook
from bot.players.expert.styles import style_of

_CHOOSE = {TurnKind.GROWING: growing.choose, TurnKind.PILE: pile.choose, TurnKind.MIDDLE: middle.choose}
_WEIGH = {TurnKind.GROWING: growing.weigh, TurnKind.PILE: pile.weigh, TurnKind.MIDDLE: middle.weigh}


def expert(view: View, rng: Random) -> Move:
    return _CHOOSE[view.rules.turn_kind](view, rng)


def weigh(
    view: View, moves: Sequence[Move], rng: Random, effort: int = 1, bots: Mapping[int, Level] | None = None
) -> list[Outlook]:
    """Play each move out in the same imagined worlds, and list the outlooks, best first.

    `bots` gives the level of each seat that is known to be a bot's. Other seats' habits are guessed from their play.
    """
    styles = {seat: style_of(level, seat, view) for seat, level in (bots or {}).items()}
    outlooks = _WEIGH[view.rules.turn_kind](view, moves, generator(rng), effort, styles)
    return sorted(outlooks, key=lambda each: -each.win_chance)
