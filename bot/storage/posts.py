"""The posts that the bot makes by itself, recorded so that each is made once."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, or_, select, update

from bot.storage.database.connections import upsert
from bot.storage.schema import posts


class Post(NamedTuple):
    """A message that is to appear once in a channel."""

    guild_id: int
    kind: str
    number: int  # tells the posts of one kind apart: a day, a month or a tournament
    channel_id: int
    due_at: int  # it cannot have been posted before this time


def plan(connection: Connection, post: Post) -> None:
    """Record that a post is to be made."""
    connection.execute(
        upsert(connection, posts).values(**post._asdict(), retry_at=post.due_at).on_conflict_do_nothing()
    )


def claim(connection: Connection, post: Post, now: int, until: int, *, at_once: bool) -> bool:
    """Reserve a post until a time, unless its channel has it, or it is reserved or put off and not wanted `at_once`."""
    attempt = {"channel_id": post.channel_id, "due_at": post.due_at, "retry_at": until, "message_id": None}
    is_due = posts.c.retry_at.is_not(None) if at_once else posts.c.retry_at <= now
    adding = upsert(connection, posts).values(post._asdict() | attempt)
    claiming = adding.on_conflict_do_update(
        index_elements=posts.primary_key, set_=attempt, where=or_(is_due, posts.c.channel_id != post.channel_id)
    )
    return connection.scalar(claiming.returning(posts.c.number)) is not None


def put_off(connection: Connection, post: Post, until: int) -> None:
    connection.execute(update(posts).where(*_row(post), posts.c.retry_at.is_not(None)).values(retry_at=until))


def mark_made(connection: Connection, post: Post, message_id: int) -> None:
    connection.execute(update(posts).where(*_row(post)).values(retry_at=None, message_id=message_id))


def is_made(connection: Connection, post: Post) -> bool:
    return connection.scalar(select(posts.c.number).where(*_row(post), posts.c.retry_at.is_(None))) is not None


def _row(post: Post) -> list[ColumnElement[bool]]:
    return [posts.c[name] == getattr(post, name) for name in ("guild_id", "kind", "number", "channel_id")]
