"""The computer players: a view in, a legal move out."""

from bot.players.levels import Level, Player, bot_name, player_for

__all__ = ["Level", "Player", "bot_name", "player_for"]
