"""The daily deal and tournaments."""

import math
from contextlib import suppress

from bot.model.contest import Contest
from bot.model.options import DEFAULTS
from bot.model.people import Person, ServerSettings, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.standings import DAY, DailyNews, Standings
from bot.model.table import Table
from bot.storage import contests, servers
from bot.storage.database import ConflictError
from bot.storage.games import Stored
from bot.storage.shards import Shards
from bot.tables import opening
from bot.tables.deadlines import BEAT
from bot.tables.people import People
from bot.tables.servers import Servers
from bot.tables.store import Press, TableStore, retried

_POSTS_AT_A_TIME = 20


class Contests:
    def __init__(self, store: TableStore, settings: Servers, people: People, shards: Shards) -> None:
        self._store = store
        self._database = store.database
        self._servers = settings
        self._people = people
        self._shards = shards
        self.work_at: float = 0  # when `tend` next has something to do, as far as this process knows

    @property
    def today(self) -> int:
        return self._store.clock() // DAY

    async def daily(self, venue: Venue, person: Person) -> Table:
        """The person's one try at today's deal, begun or as it stands. From now on it counts here too."""

        async def attempt() -> Table:
            contest = await self._database.read(contests.of_day, self.today)
            if contest is None:
                contest = Contest.daily(opening.new_secret(), self._store.clock())
                await self._add(contest)
            return await self._enter(contest, venue, person)

        return await retried(attempt)

    async def news(self, venue: Venue) -> DailyNews:
        return await self._database.read(contests.daily_news, venue.board_id, self.today, self.today)

    async def to_share(self, press: Press) -> tuple[Standings, str | None]:
        """A person's own result in a daily deal, and the language that the server has set."""
        table = await self._store.load(press)
        table.seat_for(press.person)
        if not (table.standings and table.standings.own and table.standings.day):
            raise RefusedError(Reason.NOT_LEGAL)
        return table.standings, (await self._servers.settings(press.venue.guild_id)).language

    async def open_tournament(
        self, venue: Venue, opener: Person, rules: str | None, minutes: int, language: str = "en"
    ) -> Standings:
        settings = await self._servers.settings(venue.guild_id)
        self._servers.check_channel(settings, venue)
        rules, closes_at = (
            rules or settings.defaults.get("rules", DEFAULTS["rules"]),
            self._store.clock() + 60 * minutes,
        )
        contest = Contest.tournament(
            opening.new_secret(), venue, opener, rules, closes_at, settings.language or language
        )
        await self._add(contest)
        return await self._standings(contest.id)

    async def enter(self, contest_id: int, venue: Venue, person: Person) -> Table:
        async def attempt() -> Table:
            return await self._enter(await self._tournament(contest_id, venue), venue, person)

        return await retried(attempt)

    async def close(self, contest_id: int, venue: Venue, person: Person) -> Standings:
        async def attempt() -> None:
            contest = await self._tournament(contest_id, venue)
            unfinished = await self._database.read(contests.count_unfinished, contest_id)
            contest.close_early(person, unfinished, self._store.clock())
            await self._close(contest)

        await retried(attempt)
        return await self._standings(contest_id)

    async def standings(self, contest_id: int) -> Standings | None:
        return await self._database.read(contests.standings, contest_id, None, None)

    async def unsettled(self, since: int) -> list[int]:
        return await self._database.read(contests.tournaments_since, self._shards, since)

    async def tend(self) -> list[int]:
        """Work out par for new contests and close those that are due. Returns the tournaments that closed."""
        self.work_at, closed = math.inf, []
        for contest in await self._database.read(contests.needing_work, self._shards, self._store.clock() + BEAT):
            if not contest.is_open(self._store.clock()):
                with suppress(ConflictError):  # it is still due at the next look
                    await self._close(contest)
                    closed += [contest.id] * (contest.day is None)
                continue
            if contest.par is None:
                await self._give_par(contest)
            self.work_at = min(self.work_at, contest.closes_at)
        return closed

    async def awaiting_post(self) -> list[int]:
        return await self._database.read(servers.awaiting_post, self._shards, self.today, _POSTS_AT_A_TIME)

    async def claim_post(self, guild_id: int) -> tuple[ServerSettings, DailyNews] | None:
        """A server's post for today, unless another process has it or nobody played. Its week is Monday's news only."""
        today, settings = self.today, await self._servers.settings(guild_id)
        news = await self._database.read(contests.daily_news, guild_id, today, today - 1)
        champions = tuple(each for each in news.week if each.place == 1 and contests.monday_of(today) == today)
        claimed = await self._database.write_one(servers.claim_post, guild_id, today)
        return (settings, news._replace(week=champions)) if claimed and (news.winners or champions) else None

    async def _add(self, contest: Contest) -> None:
        await self._database.write_one(contests.add, contest)
        self.work_at = 0

    async def _enter(self, contest: Contest, venue: Venue, person: Person) -> Table:
        game_id = await self._database.read(contests.game_of, contest.id, person.id)
        if game_id is None:
            table = contest.enter(venue, await self._people.with_experience(person), self._store.clock())
            return (await self._store.commit(Stored(table))).table
        if contest.day:
            await self._database.write(contests.count_on, contest.id, venue.board_id, person.id, person.name)
            return (await self._store.change(game_id, lambda table, _: table.carry_to(venue))).table
        return await self._store.load(Press(person, venue, game_id))

    async def _close(self, contest: Contest) -> None:
        if contest.par is None:
            await self._give_par(contest)
        await self._database.write(contests.close, contest)
        if contest.day is None and self._store.listener:
            self._store.listener.contest_changed(contest.id)

    async def _give_par(self, contest: Contest) -> None:
        par = await self._store.thinker.run(contest.work_out_par)
        await self._database.write_one(contests.set_par, contest.id, par)
        contest.version += 1

    async def _tournament(self, contest_id: int, venue: Venue) -> Contest:
        contest = await self._database.read(contests.load, contest_id)
        if contest is None or contest.channel_id != venue.channel_id:
            raise RefusedError(Reason.CONTEST_CLOSED)
        return contest

    async def _standings(self, contest_id: int) -> Standings:
        standings = await self.standings(contest_id)
        assert standings
        return standings
