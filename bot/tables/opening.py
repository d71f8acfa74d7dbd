"""Getting to a table: starting, resuming, the lobby and the rematch."""

import secrets
from dataclasses import dataclass, replace

from bot.engine.shuffle import SECRET_BYTES
from bot.model.options import Choices, Options, options_for
from bot.model.people import Person, ServerSettings, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.status import Status
from bot.model.table import Table
from bot.storage import games
from bot.storage.games import Stored
from bot.tables.people import People
from bot.tables.servers import Servers
from bot.tables.store import Press, TableStore, Update, retried


def new_secret() -> bytes:
    return secrets.token_bytes(SECRET_BYTES)


@dataclass(frozen=True, slots=True)
class Opened:
    table: Table
    changed: bool = True
    unused: bool = False  # it is a game that was going already, and lacks what was chosen
    in_the_way: Table | None = None  # what the person would have to give up to get that
    invited: tuple[int, ...] = ()  # to a rematch


class Opening:
    def __init__(self, store: TableStore, servers: Servers, people: People) -> None:
        self._store = store
        self._servers = servers
        self._people = people

    async def start(self, venue: Venue, person: Person, choices: Choices, language: str = "en") -> Opened:
        """Deal a game or open a lobby, unless the person has one here to go on with."""
        settings = await self._servers.settings(venue.guild_id)
        options = options_for(settings.defaults, choices)
        kinds = [options.friends] if "friends" in choices or choices.get("private") else [True, False]

        async def attempt() -> Opened:
            going = await self._going(venue, person)
            if shown := next((going[kind] for kind in kinds if kind in going), None):
                resumed = await self._resumed(shown, venue, person)
                return replace(
                    resumed, unused=not shown.options.satisfies(choices), in_the_way=going.get(options.friends)
                )
            return Opened(await self._open(venue, person, options, settings, language))

        return await retried(attempt)

    async def give_up_for(self, press: Press, choices: Choices, *, at_a_loss: bool) -> Update | None:
        """Make room for a game with these choices, once it is sure that it can be started."""
        settings = await self._servers.settings(press.venue.guild_id)
        options_for(settings.defaults, choices)
        self._servers.check_channel(settings, press.venue)

        def give_up(table: Table, now: int) -> None:
            if not table.status.closed and table.seat_of(press.person.id) is not None:
                (table.quit if at_a_loss else table.leave)(press.person, now)

        return await self._store.press(press, give_up) if press.game_id else None

    async def play_again(self, press: Press, language: str = "en") -> Opened:
        """The same options. The first friend to ask opens the rematch, and the others join it."""
        old, (person, venue) = await self._store.load(press), (press.person, press.venue)
        old.seat_for(person)
        if old.entry or not old.status.closed:
            raise RefusedError(Reason.NOT_LEGAL)
        settings = await self._servers.settings(old.guild_id)

        async def attempt() -> Opened:
            if going := (await self._going(venue, person)).get(old.options.friends):
                return await self._resumed(going, venue, person)
            if lobby := await self._store.database.read(games.rematch_lobby, old.id):
                return Opened((await self.join(Press(person, venue, lobby))).table)
            table = await self._open(venue, person, old.options, settings, language, old.id)
            others = [old.seats[seat].user_id for seat in old.people]
            return Opened(table, invited=tuple(each for each in others if each and each != person.id))

        return await retried(attempt)

    # Lobby presses count on any version: friends who press Join together all expect a seat.

    async def join(self, press: Press) -> Update:
        person = await self._people.with_experience(press.person)

        async def attempt() -> Update:
            other = (await self._going(press.venue, person)).get(True)
            if other and other.id != press.game_id:
                raise RefusedError(Reason.SEATED_ELSEWHERE)
            return await self._store.press(press, lambda table, now: table.join(person, now))

        return await retried(attempt)

    async def deal(self, press: Press) -> Update:
        def deal_once(table: Table, now: int) -> None:
            if table.status is Status.LOBBY:
                table.deal(press.person, now)

        return await self._store.press(press, deal_once)

    async def lobby_of_opener(self, press: Press) -> Table:
        table = await self._store.load(press)
        table.need_opener(press.person)
        return table

    async def remove(self, press: Press, user_id: int) -> Update:
        return await self._store.press(press, lambda table, now: table.remove(press.person, user_id, now))

    async def _going(self, venue: Venue, person: Person) -> dict[bool, Table]:
        """The games that the person is still in here, by whether they are with friends."""
        going: dict[bool, Table] = {}
        for table in reversed(await self._store.open_in(venue, person.id)):
            seat, kind = table.seats[table.seat_for(person)], table.options.friends
            if seat.claimed or (seat.out_at is None and kind not in going):
                going[kind] = table
        return going

    async def _resumed(self, table: Table, venue: Venue, person: Person) -> Opened:
        update = await self._store.press(
            Press(person, venue, table.id), lambda table, now: table.come_back(person, now)
        )
        return Opened(update.table, update.changed)

    async def _open(
        self,
        venue: Venue,
        person: Person,
        options: Options,
        settings: ServerSettings,
        language: str,
        after: int | None = None,
    ) -> Table:
        self._servers.check_channel(settings, venue)
        person = await self._people.with_experience(person)
        table = Table.open(venue, person, options, new_secret(), self._store.clock())
        table.language, table.rematch_of = settings.language or language, after
        return (await self._store.commit(Stored(table))).table
