"""Getting away from a table: quitting, a moderator's end, and being forgotten."""

import logging
from functools import partial

from bot.storage import games, people
from bot.storage.rows import UnreadableGameError
from bot.storage.table import Status, Table
from bot.tables import flow
from bot.tables.actions import Person, Place, Press, Update
from bot.tables.dealer import Dealer, retried
from bot.tables.play import seat_at
from bot.tables.refusals import Reason, RefusedError

log = logging.getLogger(__name__)


class Leaving:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._database = dealer.database

    async def own_table(self, place: Place, person: Person) -> Table:
        """The table that `quit` would be about: the one running here, or one set aside."""
        holder = await self._database.read(games.in_channel, place.channel_id)
        if holder and holder.seat_of(person.id) is not None:
            return holder
        if waiting := await self._database.read(games.set_aside_for, place.channel_id, person.id):
            return waiting
        raise RefusedError(Reason.NOT_SEATED if holder else Reason.NO_GAME_HERE, holder)

    async def quit(self, press: Press) -> Update:
        """A loss, whatever has been played since the question was asked."""

        async def attempt() -> Update:
            table = await self._dealer.load(press.game_id, press.place)
            if table.status.closed:
                raise RefusedError(Reason.GAME_OVER, table)
            return await self._leave(table, seat_at(table, press.person), loss=True)

        return await retried(attempt)

    async def end(self, place: Place, *, moderator: bool) -> Update | None:
        """End the channel's table with no result. Anyone may end one that cannot be read, which leaves no update."""

        async def attempt() -> Update:
            table = await self._database.read(games.in_channel, place.channel_id)
            if table is None or not moderator:
                raise RefusedError(Reason.NOT_A_MODERATOR if table else Reason.NO_GAME_HERE, table)
            return await self._dealer.commit(table, lambda: flow.close(table, Status.ENDED, self._dealer.clock()))

        try:
            return await retried(attempt)
        except UnreadableGameError as error:
            log.warning("Ended game %d, which cannot be read. Its rows are kept.", error.game_id)
            await self._database.write_one(games.give_up_on, error.game_id, free_channel=True)
            return None

    async def forget(self, user_id: int) -> list[Update]:
        """Remove a person everywhere, and return the tables that they had to leave."""

        async def leave(game_id: int) -> Update | None:
            table = await self._database.read(games.load, game_id)
            seat = table.seat_of(user_id) if table and not table.status.closed else None
            return None if table is None or seat is None else await self._leave(table, seat, loss=False)

        updates = []
        for game_id in await self._database.read(games.unfinished_of, user_id):
            try:
                updates.append(await retried(partial(leave, game_id)))
            except UnreadableGameError:
                continue  # its seat is cleared below, with those of the finished games
        await self._database.write(people.forget, user_id)
        return [update for update in updates if update]

    async def _leave(self, table: Table, seat: int, *, loss: bool) -> Update:
        now = self._dealer.clock()

        def change() -> None:
            counts = loss and table.status is not Status.LOBBY
            if not table.shared:
                flow.close(table, Status.QUIT if counts else Status.ENDED, now)
                if not loss:
                    flow.change_seat(table, seat, name=people.FORGOTTEN)
                return
            if counts:
                flow.add_result(table, seat, now)
            flow.unseat(table, seat)

        return await self._dealer.commit(table, change)
