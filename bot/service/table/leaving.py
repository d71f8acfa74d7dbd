"""Getting away from a table: leaving, quitting, a moderator's end, and being forgotten."""

import logging

from sqlalchemy import Connection

from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.service.housekeeping import Housekeeping
from bot.service.people import People
from bot.service.store import Press, TableStore, Update, retried
from bot.storage import erasing
from bot.storage.contests import contests, tournaments
from bot.storage.table import games
from bot.storage.table.rows import UnreadableGameError

log = logging.getLogger(__name__)


class LeavingService:
    def __init__(self, store: TableStore, people: People, housekeeping: Housekeeping) -> None:
        self._store = store
        self._database = store.database
        self._people = people
        self._housekeeping = housekeeping

    async def to_leave(self, venue: Venue, person: Person) -> list[Table]:
        """List the games that the person could quit: at tables here, and in contests that are open to this channel."""
        entered = await self._database.read(
            contests.unfinished_games_of, person.id, venue.channel_id, self._store.clock()
        )
        found = [table for game_id in entered if (table := await self._store.find(game_id))]
        return [*await self._store.open_in(venue, person.id), *found]

    async def leave(self, press: Press) -> Update:
        """Leave at no cost, or refuse."""
        return await self._store.press(press, lambda table, now: table.leave(press.person, now))

    async def quit(self, press: Press) -> Update:
        """Quit, whatever has been played since the question was asked."""
        return await self._store.press(press, lambda table, now: table.quit(press.person, now))

    async def end(self, press: Press) -> Update:
        """Close a table for a moderator, unless it is a contest's. A moderator who sits in the game only quits it."""

        def end(table: Table, now: int) -> None:
            if table.entry:
                raise RefusedError(Reason.NOT_A_MODERATOR)
            if table.game and table.seat_of(press.person.id) is not None:
                table.quit(press.person, now)
            else:
                table.end(press.person, now)

        return await self._store.press(press, end)

    async def hand_to_bot(self, press: Press, user_id: int) -> Update:
        """Give one person's seat to a bot. The caller has checked that the presser is a moderator."""

        def hand_over(table: Table, now: int) -> None:
            if table.entry:
                raise RefusedError(Reason.NOT_A_MODERATOR)
            if table.game and table.seat_of(press.person.id) is not None:  # it would better their own result
                raise RefusedError(Reason.OWN_GAME)
            table.hand_to_bot(press.person, user_id, now)

        return await self._store.press(press, hand_over)

    async def end_unreadable(self, venue: Venue) -> bool:
        """End the channel's games that cannot be read, which anyone may do. Returns whether there was one."""
        found = False
        for game_id in await self._database.read(games.open_in, venue.channel_id):
            try:
                await self._store.find(game_id)
            except UnreadableGameError:
                await self._end_unreadable(game_id)
                found = True
        return found

    async def leave_everywhere(self, user_id: int) -> list[Table]:
        """Take a person from every unfinished table. Until `erase`, their private hands can still be closed."""
        left = []
        for game_id in await self._database.read(games.unfinished_of, user_id):
            try:
                left.append((await self._store.change(game_id, lambda table, now: table.forget(user_id, now))).table)
            except UnreadableGameError:
                await self._end_unreadable(game_id)
        return left

    async def erase(self, user_id: int) -> bool:
        """Delete all that is stored about a person, and return whether a bar still keeps their id.

        They first leave any table at which they have sat down since.
        """

        def write(connection: Connection) -> bool:
            tournaments.give_up(connection, user_id, self._store.clock())
            return erasing.forget(connection, user_id)

        async def attempt() -> bool:
            await self.leave_everywhere(user_id)
            return await self._database.write(write)

        is_barred = await retried(attempt)
        self._people.drop_cached(user_id)
        await self._housekeeping.empty_log()
        return is_barred

    async def _end_unreadable(self, game_id: int) -> None:
        log.warning("Ended game %d, which cannot be read. Its rows are kept.", game_id)
        await self._database.write(games.end_unreadable, game_id)
