"""The buttons of a game in progress."""

from dataclasses import replace

from bot.engine import Move
from bot.model.refusals import RefusedError
from bot.model.table import Table
from bot.tables.store import Press, TableAction, TableStore, Update


class Play:
    def __init__(self, store: TableStore) -> None:
        self._store = store

    async def move(self, press: Press, move: Move) -> Update:
        return await self._on_version(press, lambda table, now: table.move(press.person, move, now))

    async def draw_again(self, press: Press) -> Update:
        return await self._on_version(press, lambda table, now: table.draw_again(press.person, now))

    async def draw_and_pass(self, press: Press) -> Update:
        return await self._on_version(press, lambda table, now: table.draw_and_pass(press.person, now))

    async def next_round(self, press: Press) -> Update:
        return await self._on_version(press, lambda table, now: table.next_round(press.person, now))

    async def look(self, press: Press) -> Update:
        return await self._store.press(press, lambda table, now: table.come_back(press.person, now))

    async def _on_version(self, press: Press, verb: TableAction) -> Update:
        """A press counts only on the version that its button shows. Any press brings back someone who was away."""
        missed = False

        def if_current(table: Table, now: int) -> None:
            nonlocal missed
            seat = table.seats[table.seat_for(press.person)]
            missed = table.status.closed or table.version != press.version
            try:
                if not missed:
                    verb(table, now)
            except RefusedError:
                if not (seat.away or table.stalled):
                    raise
            table.come_back(press.person, now)

        return replace(await self._store.press(press, if_current), missed=missed)
