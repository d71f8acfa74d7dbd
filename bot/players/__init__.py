"""The computer players: a view in, a legal move out."""

from bot.players.levels import bot_name, player_for

__all__ = ["bot_name", "player_for"]
