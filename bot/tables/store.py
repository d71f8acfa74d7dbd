"""The one loop that changes a stored table: load it, call a verb, and commit if nobody was quicker."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from bot.engine import Level
from bot.model.people import Person, Preferences, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table import Table
from bot.storage import games
from bot.storage.database import ConflictError, Database
from bot.storage.games import Changes, Stored
from bot.tables.thinking import Thinker

T = TypeVar("T")
Clock = Callable[[], int]
TableAction = Callable[[Table, int], object]

_ATTEMPTS = 20
_MOST_THINKING = 600  # half of the places for presses


@dataclass(frozen=True, slots=True)
class Press:
    """Who pressed a button, where, and the game and version that it was drawn for."""

    person: Person
    venue: Venue
    game_id: int
    version: int = 0


@dataclass(frozen=True, slots=True)
class Update:
    """The table as it now stands."""

    table: Table
    changed: bool = False
    missed: bool = False  # the press did not count, because the table had moved on


class Listener(Protocol):
    """Whoever keeps messages up to date. It is told of each commit, and must not wait or raise."""

    def table_changed(self, table: Table) -> None: ...

    def contest_changed(self, contest_id: int) -> None: ...

    def preferences_changed(self, user_id: int, preferences: Preferences) -> None: ...


async def retried(action: Callable[[], Awaitable[T]]) -> T:
    """Run an action again, from its read, each time that another one commits first."""
    for _ in range(_ATTEMPTS - 1):
        try:
            return await action()
        except ConflictError:
            continue
    return await action()


class TableStore:
    """No lock or transaction is held while a verb runs, so the bots may take their time."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self.database = database
        self.clock = clock
        self.listener: Listener | None = None
        self.thinker = Thinker(_MOST_THINKING)
        self.in_hand: Counter[int] = Counter()  # the presses on each game that are not through yet
        self.games_begun = self.games_ended = 0

    async def find(self, game_id: int) -> Table | None:
        stored = await self.database.read(games.load, game_id)
        return stored.table if stored else None

    async def load(self, press: Press) -> Table:
        return (await self._load(press.game_id, press.venue)).table

    async def open_in(self, venue: Venue, user_id: int | None = None) -> list[Table]:
        """The channel's unfinished tables, or those at which one person still sits. Newest first."""
        found = [await self.find(each) for each in await self.database.read(games.open_in, venue.channel_id, user_id)]
        return [table for table in found if table and (user_id is None or table.seat_of(user_id) is not None)]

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
            stored = await self._load(game_id, venue)
            if venue and stored.table.options.bots is Level.EXPERT:
                self.thinker.admit()
            await self._run(stored.table, verb)
            return await self.commit(stored)

        return await retried(attempt)

    async def commit(self, stored: Stored) -> Update:
        table = stored.table
        while table.left_to_bots:
            await asyncio.sleep(0)
            await self._run(table, Table.play_on)
        was_dealt = bool(stored.row and stored.row["round"])
        just_closed = bool(table.status.closed and table.game and not (stored.row and stored.row["closed_at"]))
        if just_closed:
            table.seal(await self.database.read(games.ended_rounds, table) if was_dealt else [])
        changes = Changes.of(stored)
        if not changes.columns:
            return Update(table)
        await (self.database.write_one if changes.one_row else self.database.write)(games.save, changes)
        self.games_begun += bool(table.game) and not was_dealt
        self.games_ended += just_closed
        if self.listener:
            self.listener.table_changed(table)
        return Update(table, changed=True)

    async def _load(self, game_id: int, venue: Venue | None) -> Stored:
        """A button counts only in its game's own channel, but a contest is played from anywhere."""
        stored = await self.database.read(games.load, game_id)
        if stored is None or (venue and stored.table.channel_id != venue.channel_id and not stored.table.entry):
            raise RefusedError(Reason.NO_SUCH_GAME)
        return stored

    async def _run(self, table: Table, verb: TableAction) -> None:
        if table.options.bots is Level.EXPERT:
            await self.thinker.run(lambda: verb(table, self.clock()))
        else:
            verb(table, self.clock())
