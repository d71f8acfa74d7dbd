"""Deleting what is no longer needed."""

import logging
from collections.abc import Collection

from sqlalchemy import Connection

from bot.model.calendar import DAY
from bot.service.store import TableStore
from bot.storage import erasing, servers
from bot.storage.contests import tournaments
from bot.storage.database import connections as database
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

KEPT_DAYS = 30
_BATCH = 1000


class Housekeeping:
    def __init__(self, store: TableStore, shards: Shards) -> None:
        self._database = store.database
        self._clock = store.clock
        self._shards = shards
        self._removed: dict[int, int] = {}
        self._log_is_empty = True

    async def sweep(self) -> None:
        """Delete old games and contests, dead tokens, and the data of servers that removed the bot long ago."""
        too_old = self._clock() - KEPT_DAYS * DAY

        def write(connection: Connection) -> None:
            erasing.drop_older_than(connection, too_old, _BATCH)
            erasing.drop_expired_tokens(connection, self._clock())
            tournaments.drop_spent_digests(connection, self._clock())

        self._removed = await self._database.read(servers.removed)
        if self._shards.has_first:
            await self._database.write(write)
            for guild_id in [guild_id for guild_id, at in self._removed.items() if at <= too_old]:
                await self._database.write(erasing.drop_server, guild_id)
                log.info("Deleted the data of server %d, %d days after the bot was removed", guild_id, KEPT_DAYS)
        if not self._log_is_empty:
            await self.empty_log()

    async def empty_log(self) -> None:
        """Clear deleted rows out of SQLite's log. If a backup is reading it, the next sweep tries again."""
        self._log_is_empty = await self._database.write_one(database.empty_log)

    async def joined(self, guild_ids: Collection[int]) -> None:
        await self._database.write(servers.set_membership, guild_ids, member=True, removed_at=None)
        for guild_id in guild_ids:
            self._removed.pop(guild_id, None)

    async def removed_from(self, guild_ids: Collection[int]) -> None:
        now = self._clock()
        await self._database.write(servers.set_membership, guild_ids, member=False, removed_at=now)
        self._removed |= dict.fromkeys(guild_ids, now)

    async def take_roll(self, guild_ids: set[int]) -> None:
        """Note which servers added or removed the bot while it was down. One in an outage counts as present."""
        known = await self._database.read(servers.members, self._shards)
        await self.joined(guild_ids - known)
        await self.removed_from(known - guild_ids)

    async def used_in(self, guild_id: int | None) -> None:
        """Keep the data of a server that removed the bot, since people there still play through their own installs."""
        if guild_id and self._removed.pop(guild_id, None):
            await self._database.write_one(servers.keep, guild_id)
