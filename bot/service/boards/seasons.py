"""Seasons: deciding each month's champions, the hall of fame, and the record of who wears their role."""

from sqlalchemy import Connection

from bot.model.boards.seasons import (
    MONTHS_A_PAGE,
    TITLES,
    Announcement,
    HallPage,
    RoleTrouble,
    Wearer,
    champions_among,
    trouble_among,
)
from bot.model.calendar import day_at, first_of_month, time_on
from bot.service.store import TableStore
from bot.storage import servers
from bot.storage.boards import boards, seasons, wearers
from bot.storage.shards import Shards

_BOARDS_AT_A_TIME = 100


class Seasons:
    def __init__(self, store: TableStore, shards: Shards) -> None:
        self._database = store.database
        self._clock = store.clock
        self._shards = shards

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

    async def unannounced(self) -> dict[int, str]:
        """Return the servers whose reigning champions have yet to be announced, each with their month."""
        return await self._database.read(seasons.unannounced, self._shards, self._clock())

    async def announcement(self, guild_id: int, month: str) -> Announcement | None:
        """Read what to announce as it stands now. There is nothing without a champion or a daily post."""
        settings = await self._database.read(servers.load, guild_id)
        season = await self._database.read(seasons.load, guild_id, month)
        if not (settings.daily_channel and season.champions):
            return None
        language = settings.language or settings.daily_language
        ended_at = time_on(first_of_month(day_at(self._clock(), settings.zone)), settings.zone)
        return Announcement(settings.daily_channel, language, season, await self.role_trouble(guild_id), ended_at)

    async def mark_announced(self, guild_id: int, month: str) -> None:
        await self._database.write_one(seasons.mark_announced, guild_id, month)

    async def role_changes(self) -> list[Wearer]:
        """List those who are to be given a role now, or to lose one."""
        return await self._database.read(wearers.due, self._shards, self._clock())

    async def settled_wearers(self) -> dict[tuple[int, int], int]:
        """Return the role that each champion should be wearing, by server and person."""
        return await self._database.read(wearers.settled, self._shards)

    async def doubt_wearer(self, guild_id: int, role_id: int, user_id: int) -> None:
        """Note that a champion was seen without the role, so that it is among the next `role_changes`."""
        await self._database.write_one(wearers.doubt, guild_id, role_id, user_id)

    async def note_wearer(self, wearer: Wearer, wait: int = 0) -> None:
        """Record how giving or taking a role went, and the seconds to wait before it is tried again."""
        if wearer.is_free_to_go:
            await self._database.write_one(wearers.drop, wearer)
        else:
            await self._database.write_one(wearers.save, wearer, self._clock() + wait)

    async def role_trouble(self, guild_id: int) -> RoleTrouble | None:
        """Say what last kept the bot from giving or taking the champions' role, if it still has to."""
        return trouble_among(await self._database.read(wearers.hindered, guild_id, self._clock()))


def _crown(connection: Connection, board_id: int, month: str) -> None:
    if seasons.claim_decision(connection, board_id, month):
        for title in TITLES:
            leaders = boards.leaders(connection, board_id, title, month)
            seasons.add_champions(connection, board_id, month, champions_among(title, leaders))
