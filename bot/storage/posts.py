"""The posts that the bot makes by itself in a server, recorded so that each is made once."""

from typing import NamedTuple

from sqlalchemy import Connection, and_, or_, select, update

from bot.storage.database.connections import upsert
from bot.storage.schema.contests import posts
from bot.storage.schema.settings import servers
from bot.storage.shards import Shards

DAILY = "daily"


class Post(NamedTuple):
    """One post. Its number rises from each post of a kind to the next."""

    guild_id: int
    kind: str
    number: int
    channel_id: int


class Claim(NamedTuple):
    """The right to make a post."""

    begun_at: int  # the first attempt's time; if that was before this claim, the post may be in the channel already
    new_channel: bool  # the last post of this kind went to another channel, or there was none


def claim(connection: Connection, post: Post, now: int, until: int) -> Claim | None:
    """Reserve a post until a time, unless it has been made, or is reserved or put off."""
    attempt = {"number": post.number, "channel_id": post.channel_id, "begun_at": now, "retry_at": until}
    adding = upsert(connection, posts).values(guild_id=post.guild_id, kind=post.kind, **attempt)
    is_new = or_(
        posts.c.number < post.number, and_(posts.c.number == post.number, posts.c.channel_id != post.channel_id)
    )
    first = adding.on_conflict_do_update(index_elements=posts.primary_key, set_=attempt, where=is_new)
    again = update(posts).filter_by(**post._asdict()).where(posts.c.retry_at <= now).values(retry_at=until)
    for statement in (first, again):
        if row := connection.execute(statement.returning(posts.c.begun_at, posts.c.posted_in)).first():
            return Claim(row.begun_at, row.posted_in != post.channel_id)
    return None


def set_retry(connection: Connection, post: Post, time: int) -> None:
    """Set when a post that has not been made may next be claimed."""
    unmade = update(posts).filter_by(**post._asdict()).where(posts.c.retry_at.is_not(None))
    connection.execute(unmade.values(retry_at=time))


def mark_made(connection: Connection, post: Post) -> None:
    connection.execute(update(posts).filter_by(**post._asdict()).values(retry_at=None, posted_in=post.channel_id))


def is_made(connection: Connection, post: Post) -> bool:
    """Whether this post has been made, or a later one of its kind has taken its place."""
    row = connection.execute(select(posts).filter_by(guild_id=post.guild_id, kind=post.kind)).first()
    return row is not None and (row.number > post.number or (row.number == post.number and row.retry_at is None))


def awaiting_daily(connection: Connection, shards: Shards, day: int, now: int) -> list[int]:
    """The servers whose daily post can be claimed."""
    latest = servers.outerjoin(posts, and_(posts.c.guild_id == servers.c.guild_id, posts.c.kind == DAILY))
    unbegun = or_(posts.c.number.is_(None), posts.c.number < day, posts.c.channel_id != servers.c.daily_channel)
    wanted = servers.c.daily_channel.is_not(None), servers.c.removed_at.is_(None), shards.owns(servers.c.guild_id)
    query = select(servers.c.guild_id).select_from(latest).where(*wanted, or_(unbegun, posts.c.retry_at <= now))
    return list(connection.scalars(query))
