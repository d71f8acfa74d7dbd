"""The built-in bots: their names, and the player for each level."""

from collections.abc import Callable
from functools import partial
from random import Random

from bot.engine import KNOCK, Level, Move, TurnKind, View
from bot.players.expert import expert
from bot.players.simple import character, easy

Player = Callable[[View, Random], Move]

_NAMES = ("Comet", "Dash", "Sage", "Blaze", "Zip", "Olive", "Nova", "Jinx", "Moss")


def bot_name(seat: int) -> str:
    return _NAMES[seat]


def player_for(level: Level, seat: int) -> Player:
    """Give the built-in bot of a level. The seat decides a normal bot's character."""
    players: dict[Level, Player] = {Level.EASY: easy, Level.NORMAL: character(seat), Level.EXPERT: expert}
    return partial(_with_manners, players[level])


def waits_for_others(view: View) -> bool:
    """Whether a built-in bot holds back its knock: in quick, until every live seat has had a turn.

    Only in quick is the last turn after a knock no choice, so that an early knock would leave a person nothing to do.
    """
    return view.rules.turn_kind is TurnKind.GROWING and not view.everyone_has_played


def _with_manners(player: Player, view: View, rng: Random) -> Move:
    if KNOCK in view.legal and waits_for_others(view):
        view = view._replace(legal=tuple(move for move in view.legal if move != KNOCK))
    return player(view, rng)
