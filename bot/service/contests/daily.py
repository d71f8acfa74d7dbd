"""The daily deal: entering it, and sharing a result."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from bot.model.contests.contest import Contest
from bot.model.contests.standings import DAY, DailyNews, Standings, Winners, monday_of
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.service.contests.contests import Contests
from bot.service.contests.stock import DAILY_SHELF
from bot.service.servers import Servers
from bot.service.store import Press, TableStore, retried
from bot.storage.contests import contest_totals, contests, days
from bot.storage.posts import Post
from bot.storage.shards import Shards


class Share(NamedTuple):
    """A result that may be shown in a channel."""

    standings: Standings
    public: bool  # false where the server allows no public message
    language: str | None  # the server's


class DailyDeals:
    def __init__(self, store: TableStore, servers: Servers, any_contest: Contests, shards: Shards) -> None:
        self._database = store.database
        self._clock = store.clock
        self._servers = servers
        self._contests = any_contest
        self._shards = shards

    async def enter(self, venue: Venue, person: Person) -> Table:
        """Begin the person's one try at today's deal, or return it as it stands. From now on it counts here too."""

        async def attempt() -> Table:
            now = self._clock()
            contest = await self._database.read(contests.of_day, now // DAY)
            if contest is None:
                contest = Contest.daily(await self._contests.stock.next_deal(DAILY_SHELF), now)
                await self._contests.add(contest)
            return await self._contests.enter(contest, venue, person)

        return await retried(attempt)

    async def share(self, press: Press) -> Share:
        """Get the presser's result for showing here. A public showing is recorded, and a second one is refused."""
        person, venue = press.person, press.venue
        standings = (await self._contests.results_of_game(press)).standings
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

    async def due_posts(self, guild_id: int | None = None) -> list[Post]:
        """List the daily posts to try now: those of all servers, or one server's even if it has been put off."""
        return await self._database.read(days.due_posts, self._shards, self._clock(), guild_id)

    async def news(self, guild_id: int, day: int) -> DailyNews:
        def read(connection: Connection) -> DailyNews:
            week = Winners()
            if days.is_first_post_of_week(connection, guild_id, day):
                week = contest_totals.winners(connection, contest_totals.week_ranking(guild_id, monday_of(day) - 7))
            return DailyNews(contests.winners_of_day(connection, guild_id, day - 1), week)

        return await self._database.read(read)
