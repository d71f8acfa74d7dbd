"""The tables of the database. Times are Unix seconds; Discord's ids are 64-bit."""

from bot.storage.schema import boards, contests, processes, servers, table
from bot.storage.schema.columns import metadata

__all__ = ["boards", "contests", "metadata", "processes", "servers", "table"]
