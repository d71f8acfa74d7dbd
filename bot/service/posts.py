"""Making a post exactly once, whatever fails or is killed, and however many processes try."""

from collections.abc import Awaitable, Callable
from enum import Enum
from functools import partial

from sqlalchemy import Connection

from bot.service.store import Clock
from bot.storage import posts
from bot.storage.contests import days, tournaments
from bot.storage.database.connections import Database
from bot.storage.posts import Post

__all__ = ["NotPosted", "Post", "Posts"]

_RESERVED_FOR = 2 * 60  # seconds: longer than a send with all of discord.py's own retries


class NotPosted(Enum):
    """Why a post was not made. The value is the seconds to wait before the next attempt."""

    FAILED = 30
    REFUSED = 60 * 60  # Discord bans a host that is refused too often


class Posts:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def once(self, post: Post, send: Callable[[], Awaitable[int | NotPosted]], *, at_once: bool = False) -> bool:
        """Reserve a post, send it, and record its message's id. Return whether it has been made, now or earlier.

        If the process dies in between, the reservation runs out and the post is due again.
        """
        now = self._clock()
        if not await self._database.write_one(partial(posts.claim, at_once=at_once), post, now, now + _RESERVED_FOR):
            return await self._database.read(posts.is_made, post)
        sent = await send()
        if isinstance(sent, NotPosted):
            await self._database.write_one(posts.put_off, post, self._clock() + sent.value)
            return False
        await self._database.write(_record, post, sent)
        return True


def _record(connection: Connection, post: Post, message_id: int) -> None:
    posts.mark_made(connection, post, message_id)
    if post.kind == days.DAILY:
        days.keep_current(connection, post, message_id)
    elif post.kind == tournaments.WEEKEND:
        tournaments.keep_card_current(connection, post, message_id)
