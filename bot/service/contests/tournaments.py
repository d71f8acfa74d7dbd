"""Tournaments: opening, entering and closing them."""

from contextlib import suppress

from bot.model.contests.contest import UNPLAYED_COUNT_FOR, Contest, check_new_tournament
from bot.model.contests.standings import Standings
from bot.model.options import DEFAULTS
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.service.contests.contests import Contests
from bot.service.servers import Servers
from bot.service.store import TableStore, retried
from bot.storage.contests import contests
from bot.storage.database.connections import ConflictError


class Tournaments:
    def __init__(self, store: TableStore, servers: Servers, any_contest: Contests) -> None:
        self._database = store.database
        self._clock = store.clock
        self._servers = servers
        self._contests = any_contest

    async def open(
        self, venue: Venue, opener: Person, rules: str | None, minutes: int, language: str = "en"
    ) -> Standings:
        settings = await self._servers.settings(venue.guild_id)
        self._servers.check_channel(settings, venue)
        venue.need_may_post()
        await self._contests.refuse_if_barred(venue, opener)
        rule_set = rules or settings.defaults.get("rules", DEFAULTS["rules"])

        async def attempt() -> Contest:
            open_here = await self._open_on(venue.board_id)
            unplayed = await self._database.read(contests.count_unplayed, opener.id, self._clock() - UNPLAYED_COUNT_FOR)
            check_new_tournament(venue, opener, open_here, unplayed)
            deal, closes_at = await self._contests.stock.next_deal(rule_set), self._clock() + 60 * minutes
            contest = Contest.tournament(deal, venue, opener, rule_set, closes_at, settings.language or language)
            await self._contests.add(contest)
            return contest

        return await self._standings((await retried(attempt)).id)

    async def enter(self, contest_id: int, venue: Venue, person: Person) -> Table:
        """Begin the person's game in a tournament, or return it as it stands."""

        async def attempt() -> Table:
            return await self._contests.enter(await self._tournament(contest_id, venue), venue, person)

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
            await self._database.write(contests.close, contest)

        await retried(attempt)
        return await self._standings(contest_id)

    async def open_in(self, guild_id: int) -> list[Standings]:
        return [await self._standings(contest.id) for contest in await self._open_on(guild_id)]

    async def close_as_moderator(self, contest_id: int, guild_id: int, *, by: int | None = None) -> Standings:
        """Close one of a server's tournaments at once. A moderator who has entered may cut no game short."""

        async def attempt() -> None:
            contest = await self._database.read(contests.load, contest_id)
            if contest is None or contest.guild_id != guild_id:
                raise RefusedError(Reason.CONTEST_CLOSED)
            own_game = await self._database.read(contests.game_of, contest_id, by) if by else None
            unfinished = await self._database.read(contests.last_presses, contest_id)
            if own_game and unfinished:
                raise RefusedError(Reason.OWN_GAME)
            contest.close_early(self._clock())
            await self._database.write(contests.close, contest)

        await retried(attempt)
        return await self._standings(contest_id)

    async def _open_on(self, board_id: int) -> list[Contest]:
        """A board's open tournaments. One whose time is just up is closed here, without waiting for the timer."""
        found, now = await self._database.read(contests.unclosed_tournaments, board_id), self._clock()
        for contest in found:
            if not contest.is_open(now):
                with suppress(ConflictError):  # the timer was quicker
                    await self._database.write(contests.close, contest)
        return [contest for contest in found if contest.is_open(now)]

    async def _check_early_close(self, contest: Contest, person: Person) -> None:
        last_presses = await self._database.read(contests.last_presses, contest.id)
        contest.check_early_close(person, last_presses, self._clock())

    async def _tournament(self, contest_id: int, venue: Venue) -> Contest:
        contest = await self._database.read(contests.load, contest_id)
        if contest is None or contest.channel_id != venue.channel_id:
            raise RefusedError(Reason.CONTEST_CLOSED)
        return contest

    async def _standings(self, contest_id: int) -> Standings:
        standings = await self._contests.standings(contest_id)
        assert standings
        return standings
