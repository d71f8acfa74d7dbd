"""The expert: it plays each move out in many worlds that fit its view, and takes the one that wins most games.

Its modules are imported at first use. NumPy is a tenth of the bot's memory, and many hosts never need it.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Protocol

from bot.engine import Level, Move, TurnKind, View

if TYPE_CHECKING:
    from numpy.random import Generator

    from bot.players.expert.outcomes import Outlook
    from bot.players.expert.styles import Styles


class _Method(Protocol):
    """The functions in the expert's module for a kind of turn."""

    def choose(self, view: View, rng: Random) -> Move: ...

    def weigh(
        self, view: View, moves: Sequence[Move], rng: "Generator", effort: int, styles: "Styles"
    ) -> "list[Outlook]": ...


def expert(view: View, rng: Random) -> Move:
    return _method(view).choose(view, rng)


def weigh(
    view: View, moves: Sequence[Move], rng: Random, effort: int = 1, bots: Mapping[int, Level] | None = None
) -> "list[Outlook]":
    """Play each move out in the same imagined worlds, and list the outlooks, best first.

    `bots` gives the level of each seat that is known to be a bot's. Other seats' habits are guessed from their play.
    """
    from bot.players.expert.arrays import generator
    from bot.players.expert.styles import style_of

    styles = {seat: style_of(level, seat, view) for seat, level in (bots or {}).items()}
    outlooks = _method(view).weigh(view, moves, generator(rng), effort, styles)
    return sorted(outlooks, key=lambda each: -each.win_chance)


def _method(view: View) -> _Method:
    from bot.players.expert import growing, middle, pile

    methods: dict[TurnKind, _Method] = {TurnKind.GROWING: growing, TurnKind.PILE: pile, TurnKind.MIDDLE: middle}
    return methods[view.rules.turn_kind]
