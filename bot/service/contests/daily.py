"""The daily deal: entering it, and sharing a result."""

from dataclasses import replace
from typing import NamedTuple

from bot.model.contests.contest import Contest
from bot.model.contests.standings import DAY, Standings
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.service.contests.contests import Contests
from bot.service.contests.stock import DAILY_SHELF
from bot.service.servers import Servers
from bot.service.store import Press, TableStore, retried
from bot.storage.contests import contests


class Share(NamedTuple):
    """A result that may be shown in a channel."""

    standings: Standings
    public: bool  # false where the server allows no public message
    language: str | None  # the server's


class DailyDeals:
    def __init__(self, store: TableStore, servers: Servers, any_contest: Contests) -> None:
        self._database = store.database
        self._clock = store.clock
        self._servers = servers
        self._contests = any_contest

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
