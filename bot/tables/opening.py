"""Getting to a table: starting, resuming, and the lobby."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from bot.engine.shuffle import SECRET_BYTES
from bot.storage import games, timing
from bot.storage.rows import UnreadableGameError
from bot.storage.servers import Choices
from bot.storage.table import Options, Seat, Status, Table
from bot.storage.timing import Shards
from bot.tables import flow
from bot.tables.actions import Person, Place, Press, Update
from bot.tables.dealer import Dealer, retried
from bot.tables.options import Servers, merged, options_for
from bot.tables.play import attend, seat_at
from bot.tables.refusals import Reason, RefusedError


class Opening:
    def __init__(self, dealer: Dealer, servers: Servers, shards: Shards) -> None:
        self._dealer = dealer
        self._database = dealer.database
        self._servers = servers
        self._shards = shards

    async def start(
        self,
        place: Place,
        person: Person,
        choices: Choices = Choices(),  # noqa: B008
        *,
        friends: bool = False,
        practice: bool = False,
    ) -> Update:
        """Deal a game or open a lobby, unless the person has one here to go on with."""
        if choices.clock and not friends:
            raise RefusedError(Reason.CLOCK_WITHOUT_FRIENDS)
        if friends and place.guild_id is None:
            raise RefusedError(Reason.FRIENDS_IN_DM)
        settings = await self._servers.settings(place.guild_id)
        options = options_for(merged(settings.defaults, choices), friends=friends, practice=practice)
        return await retried(lambda: self._open(place, person, options, settings.channels))

    async def play_again(self, press: Press) -> Update:
        old = await self._dealer.load(press.game_id, press.place)
        seat_at(old, press.person)
        settings = await self._servers.settings(old.guild_id)
        return await retried(lambda: self._open(press.place, press.person, old.options, settings.channels))

    async def join(self, press: Press) -> Update:
        def change(table: Table) -> None:
            if table.seat_of(press.person.id) is not None:
                raise RefusedError(Reason.ALREADY_SEATED, table)
            if len(table.seats) == table.options.rules.seats:
                raise RefusedError(Reason.LOBBY_FULL, table)
            table.seats.append(Seat(press.person.id, press.person.name, table.options.rules.chips))

        return await self._in_lobby(press, change)

    async def leave(self, press: Press) -> Update:
        """The lobby passes to the next person, or closes behind the last."""

        def change(table: Table) -> None:
            flow.unseat(table, seat_at(table, press.person))
            if not table.seats:
                flow.close(table, Status.ENDED, self._dealer.clock())

        return await self._in_lobby(press, change)

    async def deal(self, press: Press) -> Update:
        def change(table: Table) -> None:
            if table.seat_of(press.person.id) != 0:
                raise RefusedError(Reason.NOT_THE_OPENER, table)
            flow.deal(table)

        return await self._in_lobby(press, change)

    async def _in_lobby(self, press: Press, change: Callable[[Table], None]) -> Update:
        """These presses count on any version: friends who press Join together all expect a seat."""

        async def attempt() -> Update:
            table = await self._dealer.load(press.game_id, press.place)
            if table.status is not Status.LOBBY:
                return Update(table)
            table.active_at = self._dealer.clock()
            return await self._dealer.commit(table, lambda: change(table))

        return await retried(attempt)

    async def _open(self, place: Place, person: Person, options: Options, allowed: frozenset[int]) -> Update:
        now = self._dealer.clock()
        holder = await self._database.read(games.in_channel, place.channel_id)
        if holder and holder.seat_of(person.id) is not None:
            return await self._resume(holder, person, None)
        if holder:
            await self._displace(holder, now)
        if waiting := await self._set_aside_for(place, person):
            return await self._resume(waiting, person, holder)
        if allowed and not allowed & {place.channel_id, place.parent_id}:
            raise RefusedError(Reason.CHANNEL_NOT_ALLOWED, channels=allowed)
        seats = [Seat(person.id, person.name, options.rules.chips)]
        table = Table(place.guild_id, place.channel_id, options, secrets.token_bytes(SECRET_BYTES), seats, now, now)
        return await self._dealer.commit(table, lambda: None if options.friends else flow.deal(table), holder)

    async def _set_aside_for(self, place: Place, person: Person) -> Table | None:
        try:
            return await self._database.read(games.set_aside_for, place.channel_id, person.id)
        except UnreadableGameError as error:
            # It holds no channel, so `end` cannot reach it. It is reported this once.
            await self._database.write_one(games.give_up_on, error.game_id, free_channel=True)
            raise

    async def _displace(self, holder: Table, now: int) -> None:
        downtime = await self._database.read(timing.downtime_since, self._shards, holder.active_at)
        if now - holder.active_at - downtime < flow.IDLE:
            raise RefusedError(Reason.CHANNEL_TAKEN, holder)
        if holder.status is Status.LOBBY:
            flow.close(holder, Status.ENDED, now)
            return
        was_clocked, holder.status = holder.clocked, Status.ASIDE
        if was_clocked:
            flow.set_deadline(holder, now)

    async def _resume(self, table: Table, person: Person, displaced: Table | None) -> Update:
        now = self._dealer.clock()
        needed = table.status is Status.ASIDE or table.seats[seat_at(table, person)].away
        # A write raises the version, which a double click must not do. A minute on, the table must not look idle.
        if not needed and now - table.active_at < 60:
            return Update(table, resumed=True)

        def change() -> None:
            attend(table, person, now)
            if table.status is Status.ASIDE:
                table.status = Status.PLAYING

        return replace(await self._dealer.commit(table, change, displaced), resumed=True)
