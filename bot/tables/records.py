"""Looking back at a game: an ended round's hands, and the whole record with its secret."""

from typing import Any

from bot.engine.record import game_record
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table import Table
from bot.model.viewing import view_of_round
from bot.model.views import TableView
from bot.storage import contests, games
from bot.tables.store import Press, TableStore

_LOOKED_AT = 5


class Records:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._database = store.database

    async def ended_round(self, press: Press, number: int) -> TableView:
        table = await self._store.load(press)
        if table.options.private:
            table.seat_for(press.person)
        if not (found := await self._database.read(games.ended_rounds, table, number)):
            raise RefusedError(Reason.NOT_LEGAL)
        return view_of_round(table, found[0], press.person.id)

    async def verifiable(self, venue: Venue, person: Person) -> list[Table]:
        """The person's last game of each kind whose secret may be given, or else the channel's last public one."""
        own = await self._database.read(games.closed_in, venue.channel_id, person.id, _LOOKED_AT)
        entered = await self._database.read(contests.latest_games_of, person.id, venue.channel_id, _LOOKED_AT)
        latest: dict[object, Table] = {}
        for table in await self._tables([*own, *entered]):
            if self._may_give(table):
                latest.setdefault(bool(table.entry.day) + 2 if table.entry else table.options.friends, table)
        if latest:
            return list(latest.values())
        if entered:
            raise RefusedError(Reason.SECRET_KEPT)
        others = await self._tables(await self._database.read(games.closed_in, venue.channel_id, None, _LOOKED_AT))
        if public := [table for table in others if not table.options.private]:
            return public[:1]
        raise RefusedError(Reason.NOTHING_TO_VERIFY)

    async def record(self, press: Press) -> tuple[Table, dict[str, Any]]:
        table = await self._store.load(press)
        if table.options.private:
            table.seat_for(press.person)
        if not self._may_give(table):
            raise RefusedError(Reason.SECRET_KEPT if table.entry else Reason.NOTHING_TO_VERIFY)
        rounds = table.whole_game(await self._database.read(games.ended_rounds, table))
        return table, game_record(table.secret, [played.game for played in rounds])

    def _may_give(self, table: Table) -> bool:
        contest_closed = table.entry is None or bool(table.standings and table.standings.closed)
        return table.status.closed and table.game is not None and contest_closed

    async def _tables(self, game_ids: list[int]) -> list[Table]:
        return [table for game_id in game_ids if (table := await self._store.find(game_id))]
