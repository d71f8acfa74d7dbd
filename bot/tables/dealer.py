"""Runs one action on a stored table: read it, change it, let the bots play, and commit if nobody was quicker."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.engine import Level
from bot.storage import games
from bot.storage.database import Database
from bot.storage.games import ConflictError
from bot.storage.table import Status, Table
from bot.tables import flow
from bot.tables.actions import Place, Update
from bot.tables.refusals import Reason, RefusedError

T = TypeVar("T")
Clock = Callable[[], int]

_ATTEMPTS = 20
# One thread, so that however many tables are thinking, the event loop keeps its share of the processor.
_thinker = ThreadPoolExecutor(1, "thinker")


async def think(work: Callable[[], T]) -> T:
    """Do slow work off the event loop."""
    return await asyncio.get_running_loop().run_in_executor(_thinker, work)


async def retried(action: Callable[[], Awaitable[T]]) -> T:
    """Run an action again, from its read, each time that another one commits first."""
    for _ in range(_ATTEMPTS - 1):
        try:
            return await action()
        except ConflictError:
            continue
    return await action()


class Dealer:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.database = database
        self.clock = clock

    async def load(self, game_id: int, place: Place) -> Table:
        """A game, but only for a button in its own channel."""
        table = await self.database.read(games.load, game_id)
        if table is None or table.channel_id != place.channel_id:
            raise RefusedError(Reason.NO_SUCH_GAME)
        return table

    async def commit(self, table: Table, change: Callable[[], None], displaced: Table | None = None) -> Update:
        """Make a change and all that follows from it. No lock or transaction is held while the bots think."""
        now, turn_before = self.clock(), flow.clocked_turn(table)

        def advance() -> None:
            change()
            if table.status is Status.PLAYING:
                flow.play_bots(table)

        await _bots_work(table, advance)
        if table.status is Status.PLAYING and flow.is_decided(table):
            await _finish(table, now)
        turn = flow.clocked_turn(table)
        if not table.status.closed and (turn is None or turn != turn_before):
            flow.set_deadline(table, now)
        if displaced:
            await self.database.write(games.save, displaced, table)
        elif games.is_one_row(table):
            await self.database.write_one(games.save, table)
        else:
            await self.database.write(games.save, table)
        return Update(table, changed=True, new_turn=turn != turn_before)


async def _bots_work(table: Table, work: Callable[[], None]) -> None:
    if table.options.bots is Level.EXPERT:
        await think(work)
    else:
        work()


async def _finish(table: Table, now: int) -> None:
    """The bots play to the end, a round at a time, so that other tables get their turns in between."""
    shown = table.dealt
    while table.dealt.winner is None:
        await asyncio.sleep(0)
        await _bots_work(table, lambda: flow.play_bots_round(table))
    table.winner, table.game = table.dealt.winner, shown
    flow.close(table, Status.FINISHED, now)
