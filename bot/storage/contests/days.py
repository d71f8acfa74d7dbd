"""Each server's own dates: its time zone, which deal it plays, its streak and its daily posts."""

from zoneinfo import ZoneInfo

from sqlalchemy import Connection, and_, func, select

from bot.model.calendar import day_at, monday_of, time_on
from bot.storage.posts import Post
from bot.storage.schema.contests import posts
from bot.storage.schema.settings import servers
from bot.storage.shards import Shards

DAILY = "daily"  # the kind of a daily post


def due_posts(connection: Connection, shards: Shards, now: int, guild_id: int | None = None) -> list[Post]:
    """List the daily posts that should be tried now. One server's is listed even if it has been put off."""
    others = posts.alias()
    newest = select(func.max(others.c.number)).where(others.c.guild_id == servers.c.guild_id, others.c.kind == DAILY)
    is_newest = and_(
        posts.c.guild_id == servers.c.guild_id,
        posts.c.kind == DAILY,
        posts.c.number == newest.correlate(servers).scalar_subquery(),
    )
    query = select(*servers.c["guild_id", "time_zone", "daily_hour", "daily_channel"])
    query = query.add_columns(*posts.c["number", "channel_id", "retry_at"]).select_from(
        servers.outerjoin(posts, is_newest)
    )
    whose = servers.c.guild_id == guild_id if guild_id else shards.owns(servers.c.guild_id)
    due = []
    for row in connection.execute(
        query.where(whose, servers.c.daily_channel.is_not(None), servers.c.removed_at.is_(None))
    ):
        zone = ZoneInfo(row.time_zone)
        day = day_at(now, zone)
        post = Post(row.guild_id, DAILY, day, row.daily_channel, time_on(day, zone, row.daily_hour))
        may_retry = row.retry_at is not None and (guild_id is not None or row.retry_at <= now)
        is_unmade = row.number == day and (may_retry or row.channel_id != post.channel_id)
        if post.due_at <= now and ((row.number or 0) < day or is_unmade):
            due.append(post)
    return due


def is_first_post_of_week(connection: Connection, guild_id: int, day: int) -> bool:
    """Whether no daily post was made on an earlier date of this week."""
    earlier = select(posts.c.number).where(posts.c.number.between(monday_of(day), day - 1), posts.c.retry_at.is_(None))
    return connection.scalar(earlier.where(posts.c.guild_id == guild_id, posts.c.kind == DAILY).limit(1)) is None
