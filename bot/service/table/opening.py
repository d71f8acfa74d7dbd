"""Getting to a table: starting, resuming, the lobby and the rematch."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.engine.shuffle import SECRET_BYTES
from bot.model.options import Choices, Options, options_for
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.servers import ServerSettings
from bot.model.table.guests import GuestState
from bot.model.table.rematch import check_may_ask, expected_back, open_rematch
from bot.model.table.seats import Eligible
from bot.model.table.status import LOBBY_WAIT, Status
from bot.model.table.table import Table
from bot.service.people import People
from bot.service.servers import Servers
from bot.service.store import Press, TableStore, Update, retried
from bot.storage.database.connections import ConflictError
from bot.storage.table import games
from bot.storage.table.games import Stored

_WITH_FRIENDS, _SOLO = True, False  # the two kinds of table, as `options.friends` tells them apart


def new_secret() -> bytes:
    return secrets.token_bytes(SECRET_BYTES)


@dataclass(frozen=True, slots=True)
class Opened:
    table: Table
    new: bool = False  # it has only now been opened
    unused: bool = False  # the choices were not used, since this game was going already
    to_give_up: Table | None = None  # the table that the person must leave for a game with those choices
    called: tuple[int, ...] = ()  # the people to call to a rematch


class OpeningService:
    def __init__(self, store: TableStore, servers: Servers, people: People) -> None:
        self._store = store
        self._database = store.database
        self._servers = servers
        self._people = people

    async def start(self, venue: Venue, person: Person, choices: Choices, language: str = "en") -> Opened:
        """Deal a game or open a lobby, unless the person has one here to go on with."""
        settings = await self._servers.settings(venue.guild_id)
        options = options_for(settings.defaults, choices)
        kinds = [options.friends] if "friends" in choices or choices.get("private") else [_WITH_FRIENDS, _SOLO]

        async def attempt() -> Opened:
            going = await self._going(venue, person)
            with_friends = going.get(_WITH_FRIENDS)
            if with_friends and with_friends.roster.is_carried(person.id) and "friends" not in choices:
                del going[_WITH_FRIENDS]  # they have not asked for that seat, and are asking for a game of their own
            if shown := next((going[kind] for kind in kinds if kind in going), None):
                resumed = await self._resumed(shown, venue, person)
                return replace(
                    resumed, unused=not shown.options.satisfies(choices), to_give_up=going.get(options.friends)
                )
            self._check_may_open(settings, venue, friends=options.friends)
            opener, eligible = await self._opener(venue, person, options)
            table = Table.open(venue, opener, options, new_secret(), self._store.clock(), eligible=eligible)
            table.language = settings.language or language
            return Opened((await self._store.commit(Stored(table))).table, new=True)

        return await retried(attempt)

    async def give_up_for(self, press: Press, choices: Choices, *, at_a_loss: bool) -> None:
        """Leave or quit a table to make room for a game with these choices, after checking that one may be started."""
        settings = await self._servers.settings(press.venue.guild_id)
        self._check_may_open(settings, press.venue, friends=options_for(settings.defaults, choices).friends)

        def give_up(table: Table, now: int) -> None:
            if not table.status.closed and table.roster.has(press.person.id):
                (table.quit if at_a_loss else table.leave)(press.person, now)

        if press.game_id:
            await self._store.press(press, give_up)

    async def play_again(self, press: Press, language: str = "en") -> Opened:
        """Play with the same choices. A table of friends has one next game, whichever of its results is pressed."""
        person, venue = press.person, press.venue
        settings = await self._servers.settings(venue.guild_id)

        async def attempt() -> Opened:
            last = pressed = await self._store.read(press.game_id, venue)
            friends = pressed.table.options.friends
            if friends and (rematch := await self._database.read(games.latest_rematch, press.game_id)):
                last = await self._store.read(rematch)
            if last is pressed or last.table.status.closed:  # anyone may join a rematch, but not open one
                check_may_ask(pressed.table, person)
            if going := (await self._going(venue, person)).get(friends):
                return await self._resumed(going, venue, person)
            self._check_may_open(settings, venue, friends=friends and last.table.status.closed)
            if last.table.status.closed:
                return await self._open_rematch(last, venue, person, settings.language or language)
            return Opened((await self._join(Press(person, venue, last.table.id), unless_over=True)).table)

        return await retried(attempt)

    async def invite(self, press: Press, guest: Person) -> Update:
        """Note that someone is called to a table, or refuse. A new lobby is no reason to call them again soon."""
        since = self._store.clock() - LOBBY_WAIT
        if await self._database.read(games.was_invited, guest.id, press.venue.channel_id, since):
            raise RefusedError(Reason.ALREADY_INVITED, guest.name)
        return await self._store.press(press, lambda table, now: table.invite(press.person, guest, now))

    # These presses count on any version: friends who press Join together all expect a seat.

    async def join(self, press: Press) -> Update:
        return await retried(lambda: self._join(press))

    async def set_up(self, press: Press, choices: Choices) -> Update:
        return await self._store.press(press, lambda table, now: table.set_up(press.person, choices, now))

    async def lock(self, press: Press, *, locked: bool) -> Update:
        return await self._store.press(press, lambda table, now: table.lock(press.person, now, locked=locked))

    async def deal(self, press: Press) -> Update:
        async def attempt() -> Update:
            stored = await self._store.read(press.game_id, press.venue)
            lobby = stored.table
            if lobby.status is not Status.LOBBY:
                return Update(lobby)
            people = [seat.user_id for seat in lobby.seats if seat.user_id]
            eligible = await self._eligible(lobby.guild_id, lobby.options, people)
            # Novices are marked only now, when the rule set is certain. A refused deal commits no mark.
            lobby.seats.mark_novices(await self._people.novices(people, lobby.options.rules.name))
            return await self._store.act(stored, lambda table, now: table.deal(press.person, now, eligible))

        return await retried(attempt)

    async def lobby_of_opener(self, press: Press) -> Table:
        table = await self._store.load(press)
        table.roster.need_opener(press.person)
        return table

    async def remove(self, press: Press, user_id: int) -> Update:
        return await self._store.press(press, lambda table, now: table.remove(press.person, user_id, now))

    def _check_may_open(self, settings: ServerSettings, venue: Venue, *, friends: bool) -> None:
        settings.need_allowed(venue)
        if friends:
            venue.need_may_post()

    async def _going(self, venue: Venue, person: Person) -> dict[bool, Table]:
        """The games that the person is still in here, by whether they are with friends."""
        going: dict[bool, Table] = {}
        for table in reversed(await self._store.open_in(venue, person.id)):
            seat, kind = table.seat_of(person.id), table.options.friends
            claimed = (
                table.guests.state_of(person.id) is GuestState.WAITING if seat is None else table.seats[seat].claimed
            )
            if claimed or (seat is not None and table.seats[seat].out_at is None and kind not in going):
                going[kind] = table
        return going

    async def _resumed(self, table: Table, venue: Venue, person: Person) -> Opened:
        update = await self._store.press(
            Press(person, venue, table.id), lambda table, now: table.come_back(person, now)
        )
        return Opened(update.table)

    async def _join(self, press: Press, *, unless_over: bool = False) -> Update:
        stored = await self._store.read(press.game_id, press.venue)
        if unless_over and stored.table.status.closed:
            raise ConflictError
        other = (await self._going(press.venue, press.person)).get(_WITH_FRIENDS)
        person = press.person
        if other and other.id != press.game_id:
            if not other.roster.is_carried(person.id):
                raise RefusedError(Reason.SEATED_ELSEWHERE)
            if reason := stored.table.roster.why_not_join(person.id):
                raise RefusedError(reason)
            await self._store.change(other.id, lambda table, now: table.leave(person, now))
        if stored.table.game:
            person = await self._people.with_experience(person, stored.table.options.rules.name)
        return await self._store.act(stored, lambda table, now: table.join(person, now))

    async def _open_rematch(self, old: Stored, venue: Venue, person: Person, language: str) -> Opened:
        expected = expected_back(old.table, person)
        free = [guest.id for guest in expected if _WITH_FRIENDS not in await self._going(venue, guest)]
        opener, eligible = await self._opener(venue, person, Options(old.table.options.chosen))
        table = open_rematch(old.table, opener, new_secret(), self._store.clock(), free=free, eligible=eligible)
        table.language = language
        await self._store.commit(Stored(table), follows=old if table.options.friends else None)
        return Opened(table, new=True, called=tuple(guest.id for guest in expected))

    async def _opener(self, venue: Venue, person: Person, options: Options) -> tuple[Person, Eligible]:
        """Return the opener, marked if a novice, and whether they may be ranked. A lobby learns both at its deal."""
        if options.friends:
            return person, {}
        eligible = await self._eligible(venue.guild_id, options, [person.id])
        return await self._people.with_experience(person, options.rules.name), eligible

    async def _eligible(self, guild_id: int | None, options: Options, user_ids: Sequence[int]) -> Eligible:
        return await self._database.read(games.eligibility, guild_id, user_ids) if guild_id and options.ranked else {}
