"""What the daily deal and tournaments share: a person's one try, the standings, and closing on time."""

import math
from contextlib import suppress
from datetime import UTC, tzinfo

from sqlalchemy import Connection

from bot.model.calendar import monday_of
from bot.model.contests.contest import Contest
from bot.model.contests.standings import Results, Winners
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.service.contests.stock import Stock
from bot.service.people import People
from bot.service.servers import Servers
from bot.service.store import Press, TableStore
from bot.service.table.deadlines import BEAT
from bot.storage.changes import Subject
from bot.storage.contests import contests, days, totals
from bot.storage.database.connections import ConflictError
from bot.storage.shards import Shards
from bot.storage.table.games import Stored

_QUARTER_HOUR = 15 * 60  # midnight falls on a quarter hour in every time zone
_LONGEST_DATE = 25 * 60 * 60  # the length of the date on which clocks go back


class Contests:
    def __init__(self, store: TableStore, settings: Servers, people: People, shards: Shards) -> None:
        self._store = store
        self._database = store.database
        self._clock = store.clock
        self._servers = settings
        self._people = people
        self._shards = shards
        self.stock = Stock(store.database, shards)
        self._last_quarter = 0
        self.work_at: float = 0  # when `tend` next has something to do, as far as this process knows

    async def results(self, contest_id: int, venue: Venue, person: Person, page: int = 0) -> Results:
        """Read a contest's standings on this board for one reader. A daily deal's come with its week and yesterday."""

        def read(connection: Connection) -> Results:
            standings = contests.standings(connection, contest_id, venue.board_id, person.id, page)
            if standings is None:
                raise RefusedError(Reason.RESULT_GONE)
            if standings.channel_id not in (None, venue.channel_id):
                raise RefusedError(Reason.CONTEST_CLOSED)
            if standings.day is None:
                return Results(standings)
            week = totals.week(connection, venue.board_id, monday_of(standings.day), person.id)
            day, standings = standings.day, standings.at(self._clock())
            before = Winners() if standings.closed else contests.winners_of_day(connection, venue.board_id, day - 1)
            return Results(standings, week, before)

        return await self._database.read(read)

    async def results_of_game(self, press: Press) -> Results:
        """Read the results of the contest in which the presser played this game."""
        table = await self._store.find(press.game_id)
        if table is None:
            raise RefusedError(Reason.RESULT_GONE)
        table.seat_for(press.person)
        if table.entry is None:
            raise RefusedError(Reason.NOT_LEGAL)
        return await self.results(table.entry.contest_id, press.venue, press.person)

    async def unsettled(self, since: int, *, restarted: bool) -> list[Subject]:
        """List what may be out of date after an outage that began at this time.

        That is tournaments' cards. After a restart it is also the daily posts, whose waiting edits were lost.
        """
        tournaments = await self._database.read(contests.tournaments_since, self._shards, since)
        subjects = [Subject.contest(each) for each in tournaments]
        if restarted:
            subjects += await self._database.read(days.posts_with_players, self._shards, since - _LONGEST_DATE)
        return subjects

    async def tend(self) -> None:
        """Close the contests whose time is up, and tell the entrants whose date has ended."""
        if (quarter := self._clock() // _QUARTER_HOUR * _QUARTER_HOUR) != self._last_quarter:
            await self._database.write(contests.announce_dates_ended, self._shards, quarter)
            self._last_quarter = quarter
        self.work_at = math.inf
        for contest in await self._database.read(contests.closing_by, self._shards, self._clock() + BEAT):
            if contest.is_open(self._clock()):
                self.work_at = min(self.work_at, contest.closes_at)
            else:
                with suppress(ConflictError):  # it is still due at the next look
                    await self._database.write(contests.close, contest)

    async def add(self, contest: Contest) -> None:
        await self._database.write(contests.add, contest, self._clock())
        self.work_at = 0

    async def refuse_if_barred(self, venue: Venue, person: Person) -> None:
        if await self._servers.is_barred(venue.guild_id, person.id):
            raise RefusedError(Reason.BARRED)

    async def enter(self, contest: Contest, venue: Venue, person: Person, zone: tzinfo = UTC) -> Table:
        """Deal the person's one try, or return it as it stands."""
        await self.refuse_if_barred(venue, person)
        game_id = await self._database.read(contests.game_of, contest.id, person.id)
        if game_id is None:
            if await self._database.read(contests.has_used_try, contest, person.id):
                raise RefusedError(Reason.TRY_USED)
            table = contest.enter(venue, await self._people.with_experience(person, contest.rules), self._clock(), zone)
            return (await self._store.commit(Stored(table))).table
        if contest.is_tournament:
            return await self._store.load(Press(person, venue, game_id))
        await self._database.write(contests.count_on, contest.id, venue, person, self._clock())
        await self._store.change(game_id, lambda table, _: table.carry_to(venue))
        return await self._store.load(Press(person, venue, game_id))  # with this board's standings
