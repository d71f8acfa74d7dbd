"""Deleting what is stored about messages: their ids and their tokens."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, select, update

from bot.storage.changes import Subject
from bot.storage.copies import Role
from bot.storage.schema.copies import copies
from bot.storage.schema.games import games

_IDS_IN_A_STATEMENT = 500


def forget(connection: Connection, user_id: int) -> None:
    connection.execute(delete(copies).where(copies.c.user_id == user_id))


def drop_expired_tokens(connection: Connection, now: int) -> None:
    """Delete expired tokens, and with them the private copies, which nothing else can reach."""
    in_channel = copies.c.role.in_([Role.PUBLIC.value, Role.PING.value])
    connection.execute(delete(copies).where(copies.c.expires_at <= now, ~in_channel))
    connection.execute(update(copies).where(copies.c.expires_at <= now).values(token=None, expires_at=None))


def drop_with_copies(
    connection: Connection, table: Table, condition: ColumnElement[Any], at_most: int | None = None
) -> None:
    """Delete games or contests, and their copies, which no foreign key ties to them."""
    ids = list(connection.scalars(select(table.c.id).where(condition).limit(at_most)))
    kind = (Subject.game if table is games else Subject.contest)(0).kind
    for start in range(0, len(ids), _IDS_IN_A_STATEMENT):
        some = ids[start : start + _IDS_IN_A_STATEMENT]
        connection.execute(delete(copies).where(copies.c.subject == kind, copies.c.subject_id.in_(some)))
        connection.execute(delete(table).where(table.c.id.in_(some)))
