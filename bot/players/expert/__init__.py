"""The expert: it plays each move out in many worlds that fit its view, and takes the one that wins most games."""

from collections.abc import Sequence
from random import Random

import numpy as np

from bot.engine import DRAW, Move, View
from bot.players.expert import classic, quick
from bot.players.expert.outcomes import Outlook

__all__ = ["Outlook", "expert", "weigh"]


def weigh(view: View, moves: Sequence[Move], rng: Random, effort: int = 1) -> list[Outlook]:
    """How each move turns out, all in the same imagined worlds, best first."""
    method = classic if view.rules.discards else quick
    outlooks: list[Outlook] = method.weigh(view, moves, np.random.default_rng(rng.getrandbits(64)), effort)
    return sorted(outlooks, key=lambda outlook: -outlook.win_chance)


def expert(view: View, rng: Random) -> Move:
    if view.rules.discards:
        moves = classic.worth_weighing(view)
    elif DRAW in view.legal:
        return DRAW  # a card never lowers a score
    else:
        moves = list(view.legal)
    return moves[0] if len(moves) == 1 else weigh(view, moves, rng)[0].move
