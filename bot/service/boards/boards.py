"""The leaderboards, and a person's stats."""

import asyncio
from itertools import starmap

from sqlalchemy import Connection

from bot.model.boards.pages import Page, Stats, Tab, best_matches
from bot.model.people import Person, Venue
from bot.service.store import TableStore
from bot.storage import erasing
from bot.storage.boards import boards, results, seasons
from bot.storage.contests import contest_totals, days


class Boards:
    def __init__(self, store: TableStore) -> None:
        self._database = store.database
        self._clock = store.clock

    async def page(self, venue: Venue, reader: Person, tab: Tab = Tab.ALL, number: int = 0) -> Page:
        await self._note_name(venue, reader)
        return await self._database.read(boards.page, venue.board_id, tab, number, reader.id, self._clock())

    async def stats(self, venue: Venue, person: Person) -> Stats:
        def read(connection: Connection) -> Stats:
            whose = venue.board_id, person.id
            contests = contest_totals.record_of(
                connection, *whose, days.today(connection, venue.board_id, self._clock())
            )
            return Stats.of(results.of_person(connection, *whose), contests, seasons.count_titles(connection, *whose))

        await self._note_name(venue, person)
        return await self._database.read(read)

    async def find_people(self, board_id: int, typed: str, at_most: int = 25) -> list[Person]:
        """Find people on a board by the name last seen, whether or not they are still in the server."""
        called = await self._database.read(boards.everyone, board_id)
        return await asyncio.to_thread(best_matches, starmap(Person, called.items()), typed, at_most)  # can be many

    async def name_of(self, board_id: int, user_id: int) -> str | None:
        """Give the name under which someone is on a board, or none if they are not on it."""
        return await self._database.read(boards.name_of, board_id, user_id)

    async def reset(self, guild_id: int) -> None:
        await self._database.write(erasing.reset_board, guild_id)

    async def _note_name(self, venue: Venue, person: Person) -> None:
        """Keep the name last seen on the boards. Nothing is stored about someone who is not on it."""
        if await self._database.read(boards.has_other_name, venue.board_id, person.id, person.name):
            await self._database.write(boards.rename, venue.board_id, person.id, person.name)
