"""The one loop that changes a stored table: load it, apply an action, and commit if nobody was quicker."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy.exc import IntegrityError

from bot.engine import Level
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.seats import MOST_RANKED_GAMES
from bot.model.table.status import Status
from bot.model.table.table import Table
from bot.storage.database.connections import ConflictError, Database
from bot.storage.table import games
from bot.storage.table.games import Changes, Stored

T = TypeVar("T")
Clock = Callable[[], int]
TableAction = Callable[[Table, int], object]

_ATTEMPTS = 20
# A unique key can be lost to a race once for each ranked slot, and once for the seat. More often than that is a bug.
_ATTEMPTS_IF_TAKEN = MOST_RANKED_GAMES + 2
_MOST_THINKING = 600  # presses that may wait for an expert bot, which is half of all that are admitted at once


@dataclass(frozen=True, slots=True)
class Press:
    """Who pressed a button, where, and the game and version that it was drawn for."""

    person: Person
    venue: Venue
    game_id: int
    version: int = 0


@dataclass(frozen=True, slots=True)
class Update:
    """A table after an action, and what the action did."""

    table: Table
    changed: bool = False
    missed: bool = False  # the press came too late, because the clock had played for its person


async def retried(action: Callable[[], Awaitable[T]]) -> T:
    """Run an action again, from its read, each time that another one commits first."""
    conflicts = violations = 0
    while True:
        try:
            return await action()
        except ConflictError as error:
            conflicts += 1
            if isinstance(error.__cause__, IntegrityError):
                violations += 1
            if conflicts == _ATTEMPTS or violations == _ATTEMPTS_IF_TAKEN:
                raise


class Thinker:
    """Runs slow work on one thread. With only one, the event loop keeps its share of the processor."""

    def __init__(self, most_waiting: int) -> None:
        self._thread = ThreadPoolExecutor(1, "thinker")
        self._most_waiting = most_waiting
        self._waiting = 0

    def admit(self) -> None:
        """Refuse new work while much is waiting, so that there is still room for presses that need no expert."""
        if self._waiting >= self._most_waiting:
            raise RefusedError(Reason.BUSY)

    async def run(self, work: Callable[[], T]) -> T:
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1


class TableStore:
    """Loads and commits tables. No lock or transaction is held while an action runs, so the bots may take long."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self.database = database
        self.clock = clock
        self.thinker = Thinker(_MOST_THINKING)
        self.in_hand: Counter[int] = Counter()  # how many presses on each game are being handled
        self.games_begun = self.games_ended = 0

    async def find(self, game_id: int) -> Table | None:
        stored = await self.database.read(games.load, game_id)
        return stored.table if stored else None

    async def load(self, press: Press) -> Table:
        return (await self.read(press.game_id, press.venue)).table

    async def open_in(self, venue: Venue, user_id: int | None = None) -> list[Table]:
        """The channel's unfinished tables, or those at which one person sits or waits for a seat. Newest first."""
        found = [await self.find(each) for each in await self.database.read(games.open_in, venue.channel_id, user_id)]
        return [table for table in found if table and (user_id is None or table.roster.has(user_id))]

    async def press(self, press: Press, verb: TableAction) -> Update:
        self.in_hand[press.game_id] += 1
        try:
            return await self.change(press.game_id, verb, press.venue)
        finally:
            self.in_hand[press.game_id] -= 1
            if not self.in_hand[press.game_id]:
                del self.in_hand[press.game_id]

    async def change(self, game_id: int, verb: TableAction, venue: Venue | None = None) -> Update:
        async def attempt() -> Update:
            stored = await self.read(game_id, venue)
            if venue and stored.table.options.bots is Level.EXPERT:
                self.thinker.admit()
            return await self.act(stored, verb)

        return await retried(attempt)

    async def read(self, game_id: int, venue: Venue | None = None) -> Stored:
        """Load a table to act on. A button counts only in its game's own channel, but a contest is played anywhere."""
        stored = await self.database.read(games.load, game_id)
        if stored is None or (venue and stored.table.channel_id != venue.channel_id and not stored.table.entry):
            raise RefusedError(Reason.NO_SUCH_GAME)
        return stored

    async def act(self, stored: Stored, verb: TableAction) -> Update:
        """Apply an action to a table, off the event loop if the bots may take long, and commit. It does not retry."""
        table = stored.table
        if table.options.bots is Level.EXPERT:
            await self.thinker.run(lambda: verb(table, self.clock()))
        elif table.status is Status.PLAYING and table.play.may_leave_bots_a_long_game:
            await asyncio.to_thread(verb, table, self.clock())
        else:
            verb(table, self.clock())
        return await self.commit(stored)

    async def commit(self, stored: Stored, follows: Stored | None = None) -> Update:
        """Write what has changed and announce it. The game that a rematch `follows` is written with it."""
        table, changes = stored.table, Changes.of(stored)
        if not changes.columns:
            return Update(table)
        if follows:
            await self.database.write(games.save, Changes.of(follows), changes)
        else:
            await (self.database.write_one if changes.one_row else self.database.write)(games.save, changes)
        if table.rounds:
            if not (stored.row and stored.row["round"]):
                self.games_begun += 1
            if changes.columns.get("closed_at") is not None:
                self.games_ended += 1
        return Update(table, changed=True)
