"""The proof of a game's shuffle: its fingerprint, and afterwards its whole record with the secret."""

from typing import Any

from bot.engine.record import game_record
from bot.engine.shuffle import fingerprint
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.model.table.viewing import view_of
from bot.model.table.views import Proof
from bot.service.store import Press, TableStore
from bot.storage.contests import contests
from bot.storage.table import games

_LOOKED_AT = 5


class Records:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._database = store.database

    async def verifiable(self, venue: Venue, person: Person) -> list[Table]:
        """The person's newest game of each kind, in play and finished, newest first.

        Someone who has none gets the channel's newest public game.
        """
        read = self._database.read
        own = await read(games.open_in, venue.channel_id, person.id)
        own += await read(games.closed_in, venue.channel_id, person.id, _LOOKED_AT)
        own += await read(contests.latest_games_of, person.id, venue.channel_id, _LOOKED_AT)
        newest: dict[object, Table] = {}
        for table in await self._dealt(own):
            kind = ("contest", bool(table.entry.day)) if table.entry else ("friends", table.options.friends)
            newest.setdefault((kind, self._may_give(table)), table)
        if newest:
            return list(newest.values())
        anyones = (await read(games.open_in, venue.channel_id))[:_LOOKED_AT]
        anyones += await read(games.closed_in, venue.channel_id, None, _LOOKED_AT)
        if public := [table for table in await self._dealt(anyones) if not table.options.private]:
            return public[:1]
        raise RefusedError(Reason.NOTHING_TO_VERIFY)

    async def proof(self, press: Press) -> Proof:
        table = await self._store.load(press)
        if table.options.private:
            table.seat_for(press.person)
        if table.game is None:
            raise RefusedError(Reason.NOTHING_TO_VERIFY)
        record = await self._record(table) if self._may_give(table) else None
        return Proof(view_of(table), fingerprint(table.secret), record, table.outcome.closed_at)

    async def _record(self, table: Table) -> dict[str, Any]:
        rounds = table.play.whole_game(await self._database.read(games.ended_rounds, table))
        return game_record(
            table.secret, [played.game for played in rounds], table.entry.decks or None if table.entry else None
        )

    @staticmethod
    def _may_give(table: Table) -> bool:
        """Whether the secret may be shown, because no game or contest still uses it."""
        contest_closed = table.entry is None or bool(table.outcome.standings and table.outcome.standings.closed)
        return table.status.closed and contest_closed

    async def _dealt(self, game_ids: list[int]) -> list[Table]:
        found = [await self._store.find(game_id) for game_id in sorted(game_ids, reverse=True)]
        return [table for table in found if table and table.game]
