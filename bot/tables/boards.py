"""Looking back: leaderboards, a person's stats and a finished game's record."""

from typing import Any

from bot.engine.record import game_record
from bot.storage import games, people, results
from bot.storage.results import Page, Period
from bot.storage.table import Table
from bot.tables.actions import Person, Place
from bot.tables.dealer import Dealer, think
from bot.tables.refusals import Reason, RefusedError
from bot.tables.stats import Stats


class Boards:
    def __init__(self, dealer: Dealer) -> None:
        self._database = dealer.database
        self._clock = dealer.clock

    async def table_in(self, place: Place) -> Table | None:
        return await self._database.read(games.in_channel, place.channel_id)

    async def page(self, place: Place, reader: Person, period: Period = Period.ALL, number: int = 0) -> Page:
        await self.note_name(place, reader)
        return await self._database.read(results.page, place.board_id, period, number, reader.id, self._clock())

    async def stats(self, place: Place, person: Person) -> Stats:
        await self.note_name(place, person)
        return Stats.of(await self._database.read(results.of_person, place.board_id, person.id))

    async def note_name(self, place: Place, person: Person) -> None:
        """The board shows the name last seen. Nothing is stored about someone who is not on it."""
        if await self._database.read(people.has_other_name, place.board_id, person.id, person.name):
            await self._database.write_one(people.rename, place.board_id, person.id, person.name)

    async def reset(self, guild_id: int) -> None:
        await self._database.write(results.reset, guild_id)

    async def last_record(self, place: Place) -> dict[str, Any]:
        """The record, secret included, of the last game here that can never go on."""
        table = await self._database.read(games.last_closed, place.channel_id)
        if table is None:
            raise RefusedError(Reason.NOTHING_TO_VERIFY)
        rounds = await self._database.read(games.finished_rounds, table)
        broken_off = [] if table.dealt.round.ending else [table.dealt]
        return await think(lambda: game_record(table.secret, rounds + broken_off))
