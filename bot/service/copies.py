"""Remembers the messages that show each game and contest."""

from collections.abc import Callable, Sequence

from bot.storage import copies
from bot.storage.changes import Change, Subject
from bot.storage.copies import Copy
from bot.storage.database.connections import Database
from bot.storage.shards import Shards
from bot.storage.table import games


class Copies:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards

    def listen(self, listener: Callable[[Change], None]) -> None:
        """Tell a listener of each committed change to a subject of this process's shards. It must not raise."""

        async def hear(changes: list[Change]) -> None:
            for change in changes:
                if self._shards.includes(change.guild_id):
                    listener(change)

        self._database.listener = hear

    async def load(self, subject: Subject) -> list[Copy]:
        return await self._database.read(copies.load, subject)

    async def save(self, subject: Subject, kept: Sequence[Copy], dropped: Sequence[Copy]) -> None:
        write = self._database.write_one if len(kept) + len(dropped) == 1 else self._database.write
        await write(copies.save, subject, kept, dropped)

    async def open_games_read_by(self, user_id: int) -> set[int]:
        """The unfinished games at which a person sits, or of which they have a private copy."""
        seated = await self._database.read(games.unfinished_of, user_id)
        return {*seated, *await self._database.read(copies.open_games_watched_by, user_id)}

    async def finished_entries(self, shards: Shards, now: int) -> list[int]:
        return await self._database.read(copies.finished_entries, shards, now)
