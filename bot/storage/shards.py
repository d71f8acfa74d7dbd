"""The share of the servers that one process looks after."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, ColumnElement, func, true


@dataclass(frozen=True, slots=True)
class Shards:
    """The shards that one process runs. With no ids, it runs all of them."""

    count: int | None = None
    ids: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"{','.join(map(str, self.ids))}/{self.count}" if self.ids else "all"

    @property
    def has_first(self) -> bool:
        return not self.ids or 0 in self.ids

    @property
    def share(self) -> float:
        return len(self.ids) / self.count if self.ids and self.count else 1

    def includes(self, guild_id: int | None) -> bool:
        return not (self.ids and self.count) or ((guild_id or 0) >> 22) % self.count in self.ids

    def owns(self, guild_id: Column[Any]) -> ColumnElement[bool]:
        """Select the rows whose server is on these shards. A row with no server belongs to shard 0."""
        return (func.coalesce(guild_id, 0) // (1 << 22) % self.count).in_(self.ids) if self.ids else true()
