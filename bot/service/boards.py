"""The leaderboards and a person's stats, and each month's champions."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable

from sqlalchemy import Connection

from bot.model.boards.pages import Page, Stats, Tab
from bot.model.boards.seasons import (
    MONTHS_A_PAGE,
    TITLES,
    Announcement,
    HallPage,
    RoleTrouble,
    Wearer,
    Worn,
    champions_among,
    trouble_among,
)
from bot.model.calendar import day_at, first_of_month, time_on
from bot.model.people import Person, Venue
from bot.service.store import TableStore
from bot.storage import servers
from bot.storage.boards import boards, results, seasons, wearers
from bot.storage.contests import days, totals
from bot.storage.posts import Post
from bot.storage.shards import Shards

ChangeRole = Callable[[Wearer], Awaitable[object]]
Announce = Callable[[Post, Announcement], Awaitable[bool]]  # returns whether the channel has the post now
_BOARDS_AT_A_TIME = 100
_KIND_OF_POST = "season"


class Boards:
    def __init__(self, store: TableStore) -> None:
        self._database = store.database
        self._clock = store.clock

    async def page(self, venue: Venue, reader: Person, tab: Tab = Tab.ALL, number: int = 0) -> Page:
        await self._note_name(venue, reader)
        return await self._database.read(boards.page, venue.board_id, tab, number, reader.id, self._clock())

    async def stats(self, venue: Venue, person: Person) -> Stats:
        def read(connection: Connection) -> Stats:
            whose = venue.board_id, person.id
            contests = totals.record_of(connection, *whose, days.today(connection, venue.board_id, self._clock()))
            return Stats.of(results.of_person(connection, *whose), contests, seasons.count_titles(connection, *whose))

        await self._note_name(venue, person)
        return await self._database.read(read)

    async def _note_name(self, venue: Venue, person: Person) -> None:
        """Update the person's name on the boards. Nothing is stored about someone who is not on them."""
        if await self._database.read(boards.has_other_name, venue.board_id, person.id, person.name):
            await self._database.write(boards.rename, venue.board_id, person.id, person.name)


class Seasons:
    def __init__(self, store: TableStore, shards: Shards) -> None:
        self._database = store.database
        self._clock = store.clock
        self._shards = shards
        self._tending = asyncio.Lock()
        self._roles: dict[tuple[int, int], int] | None = None  # of the champions, by server and person

    async def decide(self) -> None:
        """Crown the champions of every month that is over in its board's time zone.

        Each board has a transaction of its own, so that no move waits behind all of them.
        """
        now = self._clock()
        while waiting := await self._database.read(seasons.undecided, self._shards, now, _BOARDS_AT_A_TIME):
            for board_id, month in waiting:
                await self._database.write(_crown, board_id, month)

    async def hall_of_fame(self, board_id: int, number: int = 0) -> HallPage:
        """Read a page of a board's champions. A number past the end gives the last page."""

        def read(connection: Connection) -> HallPage:
            months = seasons.months_with_champions(connection, board_id)
            last = max(len(months) - 1, 0) // MONTHS_A_PAGE
            page = min(number, last)
            shown = months[page * MONTHS_A_PAGE :][:MONTHS_A_PAGE]
            return HallPage(page, last, [seasons.load(connection, board_id, month) for month in shown])

        return await self._database.read(read)

    async def tend(self, change_role: ChangeRole, announce: Announce) -> None:
        """Crown the champions, move their role and announce them, wherever that is due.

        One server is done at a time, which leaves most of Discord's global limit to tables. Its role comes before its
        announcement, so that the announcement can say what the bot lacks.
        """
        async with self._tending:
            if self._roles is None:
                self._roles = await self._database.read(wearers.settled, self._shards)
            await self.decide()
            changes: defaultdict[int, list[Wearer]] = defaultdict(list)
            for wearer in await self._database.read(wearers.due, self._shards, self._clock()):
                changes[wearer.guild_id].append(wearer)
            unannounced = await self._database.read(seasons.unannounced, self._shards, self._clock())
            for guild_id in changes.keys() | unannounced.keys():
                for wearer in changes[guild_id]:
                    await change_role(wearer)
                if guild_id in unannounced:
                    await self._announce(guild_id, unannounced[guild_id], announce)

    def role_of(self, guild_id: int, user_id: int) -> int | None:
        """Return the role that a champion should be wearing. Every press asks, so the answer comes from memory."""
        return self._roles.get((guild_id, user_id)) if self._roles else None

    async def note_missing_role(self, guild_id: int, user_id: int) -> None:
        """Note that a champion has lost the role, so that it is given again. Until then, `role_of` returns none."""
        if self._roles and (role_id := self._roles.pop((guild_id, user_id), None)):
            await self._database.write_one(wearers.doubt, guild_id, role_id, user_id)

    async def note_wearer(self, wearer: Wearer, wait: int = 0) -> None:
        """Record how giving or taking a role went, and the seconds to wait before it is tried again."""
        if wearer.is_free_to_go:
            await self._database.write_one(wearers.drop, wearer)
        else:
            await self._database.write_one(wearers.save, wearer, self._clock() + wait)
        key = wearer.guild_id, wearer.user_id
        if self._roles is not None and wearer.deserves and wearer.obstacle is None and wearer.worn is not Worn.PERHAPS:
            self._roles[key] = wearer.role_id
        elif self._roles and self.role_of(*key) == wearer.role_id:
            del self._roles[key]

    async def role_trouble(self, guild_id: int) -> RoleTrouble | None:
        """Say what last kept the bot from giving or taking the champions' role, if it still has to."""
        return trouble_among(await self._database.read(wearers.hindered, guild_id, self._clock()))

    async def _announce(self, guild_id: int, month: str, announce: Announce) -> None:
        """Announce a month as it stands now. There is nothing to say without a champion or a daily post."""
        settings = await self._database.read(servers.load, guild_id)
        season = await self._database.read(seasons.load, guild_id, month)
        if settings.daily_channel and season.champions:
            ended_at = time_on(first_of_month(day_at(self._clock(), settings.zone)), settings.zone)
            post = Post(guild_id, _KIND_OF_POST, season.number, settings.daily_channel, ended_at)
            news = Announcement(settings.post_language, season, await self.role_trouble(guild_id))
            if not await announce(post, news):
                return
        await self._database.write_one(seasons.mark_announced, guild_id, month)


def _crown(connection: Connection, board_id: int, month: str) -> None:
    if seasons.claim_decision(connection, board_id, month):
        for title in TITLES:
            leaders = boards.leaders(connection, board_id, title, month)
            seasons.add_champions(connection, board_id, month, champions_among(title, leaders))
