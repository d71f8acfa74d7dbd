"""The daily deal and tournaments: opening, entering, sharing and closing them."""

import math
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from bot.model.contests.contest import UNPLAYED_COUNT_FOR, Contest, check_new_tournament
from bot.model.contests.standings import DAY, Results, Standings, Winners, monday_of
from bot.model.options import DEFAULTS
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.service.contests.stock import DAILY_SHELF, Stock
from bot.service.people import People
from bot.service.posts import Posts
from bot.service.servers import Servers
from bot.service.store import Press, TableStore, retried
from bot.service.table.deadlines import BEAT
from bot.storage.contests import contest_totals, contests
from bot.storage.database.connections import ConflictError
from bot.storage.shards import Shards
from bot.storage.table.games import Stored


class Share(NamedTuple):
    """A result that may be shown in a channel."""

    standings: Standings
    public: bool  # false where the server allows no public message
    language: str | None  # the server's


class Contests:
    def __init__(self, store: TableStore, settings: Servers, people: People, shards: Shards) -> None:
        self._store = store
        self._database = store.database
        self._clock = store.clock
        self._servers = settings
        self._people = people
        self._shards = shards
        self.stock = Stock(store.database, shards)
        self.posts = Posts(store.database, store.clock, shards)
        self.work_at: float = 0  # when `tend` next has something to do, as far as this process knows

    # The daily deal

    async def daily(self, venue: Venue, person: Person) -> Table:
        """Begin the person's one try at today's deal, or return it as it stands. From now on it counts here too."""

        async def attempt() -> Table:
            now = self._clock()
            contest = await self._database.read(contests.of_day, now // DAY)
            if contest is None:
                contest = Contest.daily(await self.stock.next_deal(DAILY_SHELF), now)
                await self._add(contest)
            return await self._enter(contest, venue, person)

        return await retried(attempt)

    async def share(self, press: Press) -> Share:
        """Get the presser's result for showing here. A public showing is recorded, and a second one is refused."""
        person, venue = press.person, press.venue
        standings = (await self.results_of_game(press)).standings
        if standings.own is None or standings.day is None:
            raise RefusedError(Reason.RESULT_REMOVED if standings.removed else Reason.NOTHING_TO_SHARE)
        settings = await self._servers.settings(venue.guild_id)
        public = settings.allows(venue)
        if public and not await self._database.write_one(contests.claim_share, standings.id, person.id, venue):
            raise RefusedError(Reason.ALREADY_SHARED)
        return Share(replace(standings, own=standings.own._replace(name=person.name)), public, settings.language)

    async def unshare(self, contest_id: int, venue: Venue, person: Person) -> None:
        """Let a result be shared again, because its message did not reach the channel."""
        await self._database.write_one(contests.release_share, contest_id, person.id, venue)

    # Tournaments

    async def open_tournament(
        self, venue: Venue, opener: Person, rules: str | None, minutes: int, language: str = "en"
    ) -> Standings:
        settings = await self._servers.settings(venue.guild_id)
        self._servers.check_channel(settings, venue)
        await self._refuse_if_barred(venue, opener)
        rule_set = rules or settings.defaults.get("rules", DEFAULTS["rules"])

        async def attempt() -> Contest:
            open_here = await self._open_on(venue.board_id)
            unplayed = await self._database.read(contests.count_unplayed, opener.id, self._clock() - UNPLAYED_COUNT_FOR)
            check_new_tournament(venue, opener, open_here, unplayed)
            deal, closes_at = await self.stock.next_deal(rule_set), self._clock() + 60 * minutes
            contest = Contest.tournament(deal, venue, opener, rule_set, closes_at, settings.language or language)
            await self._add(contest)
            return contest

        return await self._standings((await retried(attempt)).id)

    async def enter(self, contest_id: int, venue: Venue, person: Person) -> Table:
        """Begin the person's game in a tournament, or return it as it stands."""

        async def attempt() -> Table:
            return await self._enter(await self._tournament(contest_id, venue), venue, person)

        return await retried(attempt)

    async def before_closing(self, contest_id: int, venue: Venue, person: Person) -> Standings:
        """Refuse as `close` would, or return the standings to ask about."""
        await self._check_early_close(await self._tournament(contest_id, venue), person)
        return await self._standings(contest_id)

    async def close(self, contest_id: int, venue: Venue, person: Person) -> Standings:
        """Close a tournament early, for its opener."""

        async def attempt() -> None:
            contest = await self._tournament(contest_id, venue)
            await self._check_early_close(contest, person)
            contest.close_early(self._clock())
            await self._close(contest)

        await retried(attempt)
        return await self._standings(contest_id)

    # For moderators, whose permission the caller checks

    async def open_tournaments(self, guild_id: int) -> list[Standings]:
        return [await self._standings(contest.id) for contest in await self._open_on(guild_id)]

    async def close_as_moderator(self, contest_id: int, guild_id: int) -> Standings:
        """Close one of a server's tournaments at once, whoever is still playing."""

        async def attempt() -> None:
            contest = await self._database.read(contests.load, contest_id)
            if contest is None or contest.guild_id != guild_id:
                raise RefusedError(Reason.CONTEST_CLOSED)
            contest.close_early(self._clock())
            await self._close(contest)

        await retried(attempt)
        return await self._standings(contest_id)

    # Standings

    async def standings(self, contest_id: int) -> Standings | None:
        """A tournament's standings, for the channel."""
        return await self._database.read(contests.standings, contest_id, None, None)

    async def results(self, contest_id: int, venue: Venue, person: Person) -> Results:
        """A contest's standings on this board for one reader, with a daily deal's week and the day before it."""

        def read(connection: Connection) -> Results:
            standings = contests.standings(connection, contest_id, venue.board_id, person.id)
            if standings is None or standings.channel_id not in (None, venue.channel_id):
                raise RefusedError(Reason.CONTEST_CLOSED)
            if standings.day is None:
                return Results(standings)
            week = contest_totals.week(connection, venue.board_id, monday_of(standings.day), person.id)
            is_today = standings.day == self._clock() // DAY
            before = contests.winners_of_day(connection, venue.board_id, standings.day - 1) if is_today else Winners()
            return Results(standings, week, before)

        return await self._database.read(read)

    async def results_of_game(self, press: Press) -> Results:
        """The results of the contest in which the presser played this game, however long ago."""
        table = await self._store.load(press)
        table.seat_for(press.person)
        if table.entry is None:
            raise RefusedError(Reason.NOT_LEGAL)
        return await self.results(table.entry.contest_id, press.venue, press.person)

    # For the timer

    async def unsettled(self, since: int) -> list[int]:
        """The tournaments whose messages may be out of date after an outage that began at this time."""
        return await self._database.read(contests.tournaments_since, self._shards, since)

    async def tend(self) -> None:
        """Close the contests whose time is up."""
        self.work_at = math.inf
        for contest in await self._database.read(contests.closing_by, self._shards, self._clock() + BEAT):
            if contest.is_open(self._clock()):
                self.work_at = min(self.work_at, contest.closes_at)
            else:
                with suppress(ConflictError):  # it is still due at the next look
                    await self._close(contest)

    async def _add(self, contest: Contest) -> None:
        await self._database.write(contests.add, contest)
        self.work_at = 0

    async def _refuse_if_barred(self, venue: Venue, person: Person) -> None:
        if await self._servers.is_barred(venue.guild_id, person.id):
            raise RefusedError(Reason.BARRED)

    async def _enter(self, contest: Contest, venue: Venue, person: Person) -> Table:
        await self._refuse_if_barred(venue, person)
        game_id = await self._database.read(contests.game_of, contest.id, person.id)
        if game_id is None:
            if await self._database.read(contests.has_used_try, contest, person.id):
                raise RefusedError(Reason.TRY_USED)
            table = contest.enter(venue, await self._people.with_experience(person, contest.rules), self._clock())
            return (await self._store.commit(Stored(table))).table
        if contest.is_tournament:
            return await self._store.load(Press(person, venue, game_id))
        await self._database.write(contests.count_on, contest.id, venue.board_id, person)
        await self._store.change(game_id, lambda table, _: table.carry_to(venue))
        return await self._store.load(Press(person, venue, game_id))  # with this board's standings

    async def _open_on(self, board_id: int) -> list[Contest]:
        """A board's open tournaments. One whose time is just up is closed here, without waiting for the timer."""
        found, now = await self._database.read(contests.unclosed_tournaments, board_id), self._clock()
        for contest in found:
            if not contest.is_open(now):
                with suppress(ConflictError):  # the timer was quicker
                    await self._close(contest)
        return [contest for contest in found if contest.is_open(now)]

    async def _check_early_close(self, contest: Contest, person: Person) -> None:
        last_presses = await self._database.read(contests.last_presses, contest.id)
        contest.check_early_close(person, last_presses, self._clock())

    async def _close(self, contest: Contest) -> None:
        await self._database.write(contests.close, contest)

    async def _tournament(self, contest_id: int, venue: Venue) -> Contest:
        contest = await self._database.read(contests.load, contest_id)
        if contest is None or contest.channel_id != venue.channel_id:
            raise RefusedError(Reason.CONTEST_CLOSED)
        return contest

    async def _standings(self, contest_id: int) -> Standings:
        standings = await self.standings(contest_id)
        assert standings
        return standings
