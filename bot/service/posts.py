"""The posts that the bot makes by itself: which are due, what the daily one says, and whose turn it is to try."""

from sqlalchemy import Connection

from bot.model.contests.standings import DAY, DailyNews, Winners, week_ended_on
from bot.service.store import Clock
from bot.storage import posts
from bot.storage.contests import contest_totals, contests
from bot.storage.database.connections import Database
from bot.storage.posts import DAILY, Claim, Post
from bot.storage.shards import Shards

__all__ = ["DAILY", "Claim", "Post", "Posts"]

_RESERVED_FOR = 2 * 60  # longer than a send with all of discord.py's own retries
_AFTER_A_FAILURE = 30
_AFTER_A_REFUSAL = 60 * 60  # Discord bans a host that is refused too often


class Posts:
    def __init__(self, database: Database, clock: Clock, shards: Shards) -> None:
        self._database = database
        self._clock = clock
        self._shards = shards

    async def awaiting_daily(self) -> list[int]:
        """The servers in which today's post should be tried now."""
        now = self._clock()
        return await self._database.read(posts.awaiting_daily, self._shards, now // DAY, now)

    async def daily_news(self, guild_id: int, day: int) -> DailyNews:
        def read(connection: Connection) -> DailyNews:
            monday = week_ended_on(day)
            week = contest_totals.winners(connection, contest_totals.week_ranking(guild_id, monday)) if monday else None
            return DailyNews(contests.winners_of_day(connection, guild_id, day - 1), week or Winners())

        return await self._database.read(read)

    async def claim(self, post: Post) -> Claim | None:
        """Reserve a post for this process. If the process dies, the reservation runs out and it is tried again."""
        now = self._clock()
        return await self._database.write(posts.claim, post, now, now + _RESERVED_FOR)

    async def is_made(self, post: Post) -> bool:
        return await self._database.read(posts.is_made, post)

    async def mark_made(self, post: Post) -> None:
        await self._database.write_one(posts.mark_made, post)

    async def hasten(self, post: Post) -> None:
        """Let a post that has been put off be claimed at once."""
        await self._database.write_one(posts.set_retry, post, self._clock())

    async def put_off(self, post: Post, *, refused: bool) -> None:
        wait = _AFTER_A_REFUSAL if refused else _AFTER_A_FAILURE
        await self._database.write_one(posts.set_retry, post, self._clock() + wait)
