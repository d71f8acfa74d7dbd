"""Who sits in a bot's seat at each level."""

from collections.abc import Callable
from random import Random

from bot.engine import Level, Move, View
from bot.players.expert import expert
from bot.players.simple import character, easy

Player = Callable[[View, Random], Move]

_NAMES = ("Comet", "Dash", "Sage", "Blaze", "Zip", "Olive", "Nova", "Jinx", "Moss")


def bot_name(seat: int) -> str:
    return _NAMES[seat]


def player_for(level: Level, seat: int) -> Player:
    if level is Level.NORMAL:
        return character(seat)
    return expert if level is Level.EXPERT else easy
