"""Remembers the messages that show each subject, and passes each change on to the process that shows it."""

import logging
from collections.abc import Callable

from sqlalchemy import Connection

from bot.storage import copies
from bot.storage.changes import Change, Subject
from bot.storage.copies import Message
from bot.storage.database.connections import Database
from bot.storage.shards import Shards

log = logging.getLogger(__name__)


class Copies:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards

    def listen(self, *listeners: Callable[[Change], None]) -> None:
        """Tell these of each committed change on this process's shards. They must not raise."""

        async def hear(changes: list[Change]) -> None:
            own = [change for change in changes if self._shards.includes(change.guild_id)]
            if len(own) < len(changes):
                await self._leave_word([change for change in changes if not self._shards.includes(change.guild_id)])
            for change in own:
                for listener in listeners:
                    listener(change)

        self._database.listener = hear

    async def load(self, subject: Subject) -> list[Message]:
        return await self._database.read(copies.load, subject)

    async def replace(self, subject: Subject, old: Message | None, new: Message | None) -> None:
        """Store a message's new details, or with none forget it."""
        if new:
            await self._database.write_one(copies.save, subject, new)
        elif old:
            await self._database.write_one(copies.drop, subject, old.id)

    async def _leave_word(self, changes: list[Change]) -> None:
        def write(connection: Connection) -> None:
            for change in changes:
                copies.mark_outdated(connection, change.subject, change.guild_id)

        try:
            await self._database.write(write)
        except Exception as error:  # the change itself is committed, so its maker must not hear that it failed
            log.warning("Other shards were not told of a change: %r", error)
