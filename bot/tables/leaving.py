"""Getting away from a table: leaving, quitting, a moderator's end, and being forgotten."""

import logging
from contextlib import suppress

from bot.model.people import Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table import Table
from bot.storage import erasing, games
from bot.storage.rows import UnreadableGameError
from bot.tables.housekeeping import Housekeeping
from bot.tables.people import People
from bot.tables.store import Press, TableStore, Update

log = logging.getLogger(__name__)


class Leaving:
    def __init__(self, store: TableStore, people: People, housekeeping: Housekeeping) -> None:
        self._store = store
        self._database = store.database
        self._people = people
        self._housekeeping = housekeeping

    async def leave(self, press: Press) -> Update:
        """At no cost, or not at all."""
        return await self._store.press(press, lambda table, now: table.leave(press.person, now))

    async def quit(self, press: Press) -> Update:
        """A loss, whatever has been played since the question was asked."""
        return await self._store.press(press, lambda table, now: table.quit(press.person, now))

    async def end(self, press: Press, *, moderator: bool) -> Update:
        def end(table: Table, now: int) -> None:
            if not moderator or table.entry:
                raise RefusedError(Reason.NOT_A_MODERATOR)
            table.end(press.person, now)

        return await self._store.press(press, end)

    async def end_unreadable(self, venue: Venue) -> bool:
        """Anyone may end the channel's games that cannot be read. Returns whether there was one."""
        found = False
        for game_id in await self._database.read(games.open_in, venue.channel_id):
            try:
                await self._store.find(game_id)
            except UnreadableGameError:
                log.warning("Ended game %d, which cannot be read. Its rows are kept.", game_id)
                await self._database.write(games.end_unreadable, game_id)
                found = True
        return found

    async def leave_everywhere(self, user_id: int) -> list[Table]:
        """The first half of being forgotten, after which their private hands can still be reached and closed."""
        left = []
        for game_id in await self._database.read(games.unfinished_of, user_id):
            with suppress(UnreadableGameError):  # its seat is erased with those of the finished games
                left.append((await self._store.change(game_id, lambda table, now: table.forget(user_id, now))).table)
        return left

    async def erase(self, user_id: int) -> None:
        await self._database.write(erasing.forget, user_id)
        self._people.drop_cached(user_id)
        await self._housekeeping.empty_log()
