"""The daily deal: entering it, sharing a result, and what the daily post shows."""

from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from sqlalchemy import Connection

from bot.model.calendar import day_at, monday_of, time_on
from bot.model.contests.contest import Contest
from bot.model.contests.daily import DailyPost
from bot.model.contests.standings import Standings, Winners
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.servers import ServerSettings
from bot.model.table.table import Table
from bot.service.contests.contests import Contests
from bot.service.contests.stock import DAILY_SHELF
from bot.service.servers import Servers
from bot.service.store import Press, TableStore, retried
from bot.storage import servers
from bot.storage.contests import contests, days, totals
from bot.storage.posts import Post
from bot.storage.shards import Shards


class Share(NamedTuple):
    """A result that may be shown in a channel."""

    standings: Standings
    public: bool  # false where the server allows no public message
    language: str | None  # the server's


class DailyDeals:
    def __init__(self, store: TableStore, settings: Servers, any_contest: Contests, shards: Shards) -> None:
        self._database = store.database
        self._clock = store.clock
        self._servers = settings
        self._contests = any_contest
        self._shards = shards

    async def enter(self, venue: Venue, person: Person) -> Table:
        """Begin the person's one try at today's deal, or return it as it stands. From now on it counts here too."""
        settings = await self._servers.settings(venue.guild_id)

        def todays(connection: Connection) -> tuple[int, str, Contest | None]:
            # Only a deal from before time zones can have closed on its own date, and then the next one is played.
            for day in count(day_at(self._clock(), settings.zone)):
                rules = _rules_on(connection, venue.guild_id, day, settings)
                contest = contests.of_day(connection, day, rules)
                if not (contest and contest.closed):
                    break
            return day, rules, contest

        async def attempt() -> Table:
            day, rules, contest = await self._database.read(todays)
            if contest is None:
                contest = Contest.daily(await self._contests.stock.next_deal(DAILY_SHELF + rules), day, rules)
                await self._contests.add(contest)
            return await self._contests.enter(contest, venue, person, settings.zone)

        return await retried(attempt)

    async def share(self, press: Press, show: Callable[[Share], Awaitable[bool]]) -> None:
        """Show the presser's result, in public once in each channel. `show` returns whether the channel got it."""
        person, venue = press.person, press.venue
        standings = (await self._contests.results_of_game(press)).standings
        if standings.own is None or standings.day is None:
            raise RefusedError(Reason.RESULT_REMOVED if standings.removed else Reason.NOTHING_TO_SHARE)
        venue.need_may_post()
        settings = await self._servers.settings(venue.guild_id)
        public = settings.allows(venue)
        if public and not await self._database.write_one(contests.claim_share, standings.id, person.id, venue):
            raise RefusedError(Reason.ALREADY_SHARED)
        renamed = replace(standings, own=standings.own._replace(name=person.name))
        if not await show(Share(renamed, public, settings.language)) and public:
            await self._database.write_one(contests.release_share, standings.id, person.id, venue)

    async def due_posts(self, guild_id: int | None = None) -> AsyncIterator[tuple[Post, DailyPost]]:
        """Yield the daily posts to try now, with what each shows. For one server, a wait after a failure is skipped."""
        for post in await self._database.read(days.due_posts, self._shards, self._clock(), guild_id):
            yield post, await self._database.read(_read_post, post)

    async def posted_as(self, message_id: int) -> DailyPost | None:
        """Read what a daily post should show now, or nothing if its record has been deleted."""
        post = await self._database.read(days.post_in, message_id)
        return await self._database.read(_read_post, post) if post else None


def _rules_on(connection: Connection, guild_id: int | None, day: int, settings: ServerSettings) -> str:
    """Give a server's default rule set, unless it has already begun that date's deal under another."""
    return days.rules_played(connection, guild_id, day) or settings.rules


def _read_post(connection: Connection, post: Post) -> DailyPost:
    guild_id, day = post.guild_id, post.number
    settings = servers.load(connection, guild_id)
    leaders, finished = contests.leaders_of_day(connection, guild_id, day)
    streaks = days.server_streaks(connection, guild_id)
    last_week = Winners()
    if days.is_first_post_of_week(connection, guild_id, day):
        last_week = totals.winners(connection, totals.week_ranking(guild_id, monday_of(day) - 7))
    return DailyPost(
        guild_id,
        post.channel_id,
        day,
        ends_at=time_on(day + 1, settings.zone),
        rules=_rules_on(connection, guild_id, day, settings),
        language=settings.post_language,
        players_role=settings.players_role,
        leaders=leaders,
        finished=finished,
        streak=streaks.by_day.get(day) or streaks.before(day),
        yesterday=contests.winners_of_day(connection, guild_id, day - 1),
        last_week=last_week,
    )
