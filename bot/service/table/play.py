"""The buttons of a game in progress."""

from dataclasses import replace

from bot.engine import Move
from bot.model.refusals import RefusedError
from bot.model.table.rounds import Combination
from bot.model.table.status import Status
from bot.model.table.table import Table
from bot.service.store import Press, TableAction, TableStore, Update


class PlayService:
    def __init__(self, store: TableStore) -> None:
        self._store = store

    async def move(self, press: Press, move: Move | Combination) -> Update:
        missed = False

        def if_current(table: Table, now: int) -> None:
            nonlocal missed
            missed = _if_current(table, press, lambda table, now: table.move(press.person, move, now), now)

        return replace(await self._store.press(press, if_current), missed=missed)

    async def next_round(self, press: Press) -> Update:
        def move_on(table: Table, now: int) -> None:
            if table.status is Status.FINISHED and table.is_current(press.version):
                table.next_round(press.person, now)
            else:
                _if_current(table, press, lambda table, now: table.next_round(press.person, now), now)

        return await self._store.press(press, move_on)

    async def look(self, press: Press) -> Update:
        """Show a table to one of its people. Anyone may watch a game with friends."""

        def look(table: Table, now: int) -> None:
            if not (table.options.friends and table.is_followed_by(press.person.id)):
                table.seat_for(press.person)
            table.stop_if_too_late(now)
            table.come_back(press.person, now)

        return await self._store.press(press, look)


def _if_current(table: Table, press: Press, verb: TableAction, now: int) -> bool:
    """Apply an action if no card has moved since the button was drawn. Any press brings back someone who was away.

    Returns whether the press was too late because the clock had played for the person. A second tap is not that.
    """
    seat = table.seats[table.seat_for(press.person)]
    table.stop_if_too_late(now)
    current = not table.status.closed and table.is_current(press.version)
    missed = not current and not table.status.closed and seat.missed > 0
    try:
        if current:
            verb(table, now)
    except RefusedError:
        if not (seat.away or table.clock.stalled):
            raise
    table.come_back(press.person, now)
    return missed
