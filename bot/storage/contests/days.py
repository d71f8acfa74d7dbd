"""Each server's own dates: its time zone, which deal it plays, its streak and its daily posts."""

from collections.abc import Iterable
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Column, ColumnElement, Connection, Select, and_, func, select, update

from bot.model.calendar import day_at, monday_of, time_on
from bot.model.contests.daily import Streaks
from bot.storage import copies
from bot.storage.changes import Subject, announce
from bot.storage.database.connections import ConflictError, put, upsert
from bot.storage.posts import Post
from bot.storage.schema import contests, entries, posts, server_days, servers
from bot.storage.shards import Shards

DAILY = "daily"  # the kind of a daily post


def zone_of(connection: Connection, board_id: int | None) -> ZoneInfo:
    """Read a board's time zone. It is UTC unless a server has set another."""
    return ZoneInfo(connection.scalar(select(servers.c.time_zone).where(servers.c.guild_id == board_id)) or "UTC")


def today(connection: Connection, board_id: int, now: int) -> int:
    return day_at(now, zone_of(connection, board_id))


def rules_played(connection: Connection, guild_id: int | None, day: int) -> str | None:
    """Read the rule set of the deal that a server has begun on a date, if it has begun one."""
    return connection.execute(select(server_days.c.rules).filter_by(guild_id=guild_id, day=day)).scalar()


def note_played(connection: Connection, guild_id: int, day: int, rules: str) -> None:
    """Make a deal the server's own for a date, and lengthen its streak. It is a conflict if it has another."""
    adding = upsert(connection, server_days).values(guild_id=guild_id, day=day, rules=rules)
    is_first = server_days.c.rules.is_(None)
    first = adding.on_conflict_do_update(index_elements=server_days.primary_key, set_={"rules": rules}, where=is_first)
    if connection.scalar(first.returning(server_days.c.day)):
        for each, streak in server_streaks(connection, guild_id).after_playing(day).items():
            connection.execute(update(server_days).filter_by(guild_id=guild_id, day=each).values(streak=streak))
        announce_posts(connection, [guild_id])
    elif rules_played(connection, guild_id, day) != rules:
        raise ConflictError


def cut_short(connection: Connection, guild_id: int, days: Iterable[int]) -> None:
    """Note the dates that a change of time zone has ended early, or skipped."""
    for day in days:
        put(connection, server_days, guild_id=guild_id, day=day, cut_short=True)


# Streaks


def server_streaks(connection: Connection, guild_id: int) -> Streaks:
    rows = connection.execute(select(server_days).filter_by(guild_id=guild_id)).all()
    return Streaks({row.day: row.streak for row in rows if row.streak}, {row.day for row in rows if row.cut_short})


def streaks_of(connection: Connection, user_id: int, board_id: int) -> Streaks:
    """Read a person's streaks, on whichever boards they played, with the dates that this board cut short."""
    theirs = select(contests.c.day, entries.c.streak).join(contests).where(entries.c.user_id == user_id)
    by_day = {row.day: row.streak for row in connection.execute(theirs.where(entries.c.streak.is_not(None)))}
    return server_streaks(connection, board_id)._replace(by_day=by_day)


def lengthen_streak(connection: Connection, user_id: int, board_id: int, day: int) -> None:
    """Count a date whose deal a person has just begun."""
    for each, streak in streaks_of(connection, user_id, board_id).after_playing(day).items():
        that_day = entries.c.contest_id.in_(select(contests.c.id).where(contests.c.day == each))
        connection.execute(update(entries).where(entries.c.user_id == user_id, that_day).values(streak=streak))


# Daily posts


def due_posts(connection: Connection, shards: Shards, now: int, guild_id: int | None = None) -> list[Post]:
    """List the daily posts that should be tried now. One server's is listed even if it has been put off."""
    is_theirs = and_(posts.c.guild_id == servers.c.guild_id, posts.c.kind == DAILY)
    is_newest = and_(is_theirs, posts.c.number == _newest_post(servers.c.guild_id))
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


def post_in(connection: Connection, message_id: int) -> Post | None:
    """Read which daily post a message is."""
    row = connection.execute(select(*posts.c[Post._fields]).filter_by(kind=DAILY, message_id=message_id)).first()
    return Post(*row) if row else None


def keep_current(connection: Connection, post: Post, message_id: int) -> None:
    """Hand a daily post that has just been made, or found, to the publisher."""
    subject = Subject.daily_post(message_id)
    copies.save(connection, subject, copies.Message(copies.Role.PUBLIC, 0, message_id))
    if rules_played(connection, post.guild_id, post.number):  # somebody may have finished since it was drawn
        announce(connection, subject, post.guild_id)


def posts_with_players(connection: Connection, shards: Shards, since: int) -> list[Subject]:
    """List the daily posts that have been due since a time, and on whose date somebody has played."""
    same_day = and_(server_days.c.guild_id == posts.c.guild_id, server_days.c.day == posts.c.number)
    query = select(posts.c.message_id).join(server_days, same_day).where(server_days.c.rules.is_not(None))
    recent = posts.c.kind == DAILY, posts.c.message_id.is_not(None), posts.c.due_at >= since
    return [
        Subject.daily_post(each) for each in connection.scalars(query.where(*recent, shards.owns(posts.c.guild_id)))
    ]


def announce_posts(connection: Connection, guild_ids: Iterable[int] | Select[Any]) -> None:
    """Announce the last two daily posts of these servers. Older ones stay as they were left."""
    made = select(posts).where(posts.c.kind == DAILY, posts.c.message_id.is_not(None), posts.c.guild_id.in_(guild_ids))
    for row in connection.execute(made.where(posts.c.number >= _newest_post(posts.c.guild_id) - 1)):
        announce(connection, Subject.daily_post(row.message_id), row.guild_id)


def _newest_post(guild_id: Column[int]) -> ColumnElement[int]:
    others = posts.alias()
    newest = select(func.max(others.c.number)).where(others.c.guild_id == guild_id, others.c.kind == DAILY)
    return newest.correlate(guild_id.table).scalar_subquery()
