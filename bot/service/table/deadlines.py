"""The clocks: what happens when one runs out, and the time that they do not count."""

import logging
from typing import NamedTuple

from sqlalchemy import Connection

from bot.model.refusals import RefusedError
from bot.model.table.status import ABANDONED, LOBBY_WAIT, Status
from bot.model.table.table import Table
from bot.service.store import TableStore, Update
from bot.storage import copies
from bot.storage.changes import Subject
from bot.storage.shards import Shards
from bot.storage.table import games, timing
from bot.storage.table.rows import UnreadableGameError

log = logging.getLogger(__name__)

BEAT = 8  # seconds between heartbeats; no deadline is set nearer than this
LOGIN_SECONDS = 6  # Discord's 5, and one for counting in whole seconds
_LONGEST_GAP = BEAT + 3
_BEFORE_ANY_BEAT = BEAT * 60  # how far to look back after a first run that was killed before its first beat
_BATCH = 1000
_RETRY = 60


class Heartbeat(NamedTuple):
    moved_deadlines: bool
    changed_elsewhere: list[Subject]  # what this process shows, and others have changed since its last beat


class Deadlines:
    def __init__(self, store: TableStore, shards: Shards) -> None:
        self._store = store
        self._database = store.database
        self._shards = shards
        self._first_try: int | None = None

    async def beat(self, *, after_outage: bool = False, shown_until: int = 0) -> Heartbeat:
        """Note that the bot is up and can write, so that the time when it could not is held against nobody."""

        first_try = self._first_try = self._first_try or self._store.clock()

        def write(connection: Connection) -> Heartbeat:
            timing.wait_for_games(connection)
            last, now = timing.last_beat(connection, self._shards), self._store.clock()
            timing.beat(connection, self._shards, now, shown_until)
            changed = copies.take_outdated(connection, self._shards)
            gap = now - (last.seen_at if last else first_try)
            if gap > (0 if after_outage else _LONGEST_GAP):
                timing.add_outage(connection, self._shards, now - gap, now)
            elif gap < -1:
                log.warning("The system's clock was set back %d seconds. Deadlines follow it.", -gap)
                timing.set_back(connection, self._shards, now, -gap)
            else:
                return Heartbeat(False, changed)
            return Heartbeat(True, changed)

        return await self._database.write(write)

    async def shown_until(self) -> int:
        """Return the time before which every change of the last run is known to have reached Discord."""
        last = await self._database.read(timing.last_beat, self._shards)
        return self._store.clock() - _BEFORE_ANY_BEAT if last is None else last.shown_until or last.seen_at

    async def unsettled(self, since: int) -> list[int]:
        """List the games to redraw after an outage: those changed since a time, timed ones, and closed contests'."""
        now = self._store.clock()
        recent = await self._database.read(timing.changed_or_soon_due, self._shards, since, now + LOBBY_WAIT, ABANDONED)
        return sorted({*recent, *await self._database.read(copies.games_in_closed_contests, self._shards, now)})

    async def current(self, game_id: int) -> Table | None:
        """Read a table to show it. A game that has outlived its contest is closed first."""
        table = await self._store.find(game_id)
        if table and table.entry and not table.status.closed:
            return (await self._store.change(game_id, Table.stop_if_too_late)).table
        if table and table.outcome.standings:
            table.outcome.standings = table.outcome.standings.at(self._store.clock())
        return table

    async def resume(self, game_id: int) -> Table | None:
        """Read a table after an outage, and add the outage to a deadline that it shows."""
        try:
            table = await self._store.find(game_id)
            if table and (table.clocked or table.status is Status.LOBBY):
                return await self.allow(game_id, table.version, 0)
        except (RefusedError, UnreadableGameError):
            return None
        return table

    async def upcoming(self) -> list[tuple[int, int]]:
        """This process's games that are due before the next beat, each with its time, earliest first."""
        return await self._database.read(timing.due_by, self._shards, self._store.clock() + BEAT, _BATCH)

    async def fire(self, game_id: int) -> Update | None:
        """Act on a game's deadline, unless a press or another process has got there first."""
        if game_id in self._store.in_hand:
            return None
        try:
            outages = await self._outages(game_id)
            update = await self._store.change(game_id, lambda table, now: table.time_out(now, outages))
            return update if update.changed else None
        except RefusedError:
            return None  # it has been deleted
        except UnreadableGameError:
            log.exception("Game %d is no longer timed", game_id)
            await self._database.write_one(games.stop_timing, game_id)
            return None
        except Exception:
            # Left due, it would be tried at every look. If the fault is the database's, this write fails too.
            await self._database.write_one(timing.put_off, game_id, self._store.clock(), _RETRY)
            log.exception("The deadline of game %d failed, and is put off", game_id)
            return None

    async def allow(self, game_id: int, version: int, seconds: int) -> Table:
        """Put a deadline off by the bot's downtime, and by the seconds for which this version could not be seen."""
        outages = await self._outages(game_id)

        def allow(table: Table, now: int) -> None:
            table.clock.allow(outages, now, unseen=seconds if table.version == version else 0)

        return (await self._store.change(game_id, allow)).table

    async def stall(self, game_id: int) -> Table:
        return (await self._store.change(game_id, Table.stall)).table

    async def book_login(self, bucket: int) -> int:
        """Book a turn to log in, among all of the bot's processes, and return the seconds until it comes."""
        now = self._store.clock()
        return await self._database.write_one(timing.book_login, bucket, now, LOGIN_SECONDS) - now

    async def _outages(self, game_id: int) -> list[tuple[int, int]]:
        return await self._database.read(timing.outages_for, self._shards, game_id)
