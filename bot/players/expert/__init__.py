"""The expert: it plays each move out in many worlds that fit its view, and takes the one that wins most games.

Its modules are imported at first use. NumPy is a tenth of the bot's memory, and many hosts never need it.
"""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from bot.engine import DRAW, Move, TurnKind, View
from bot.players.simple import STEADY

if TYPE_CHECKING:
    from bot.players.expert.outcomes import Outlook


def weigh(view: View, moves: Sequence[Move], rng: Random, effort: int = 1) -> "list[Outlook]":
    """How each move turns out, all in the same imagined worlds, best first."""
    from numpy.random import default_rng

    from bot.players.expert import classic, quick

    method = classic.weigh if view.rules.discards else quick.weigh
    return sorted(method(view, moves, default_rng(rng.getrandbits(64)), effort), key=lambda each: -each.win_chance)


def expert(view: View, rng: Random) -> Move:
    from bot.players.expert.classic import worth_weighing

    if view.rules.turn_kind is TurnKind.MIDDLE:
        return STEADY(view, rng)
    if DRAW in view.legal and not view.rules.discards:
        return DRAW  # a card never lowers a score
    moves = worth_weighing(view) if view.rules.discards else view.legal
    return moves[0] if len(moves) == 1 else weigh(view, moves, rng)[0].move
