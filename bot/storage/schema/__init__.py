"""The tables of the database. Times are Unix seconds; Discord's ids are 64-bit."""

from bot.storage.schema import boards, contests, copies, games, processes, settings
from bot.storage.schema.columns import metadata

__all__ = ["boards", "contests", "copies", "games", "metadata", "processes", "settings"]
