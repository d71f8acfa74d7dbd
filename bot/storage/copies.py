"""Where a game or a contest is shown, so that a timer, another person's move or a restart can show it again."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, select

from bot.storage.database import put
from bot.storage.schema.copies import copies


class Subject(NamedTuple):
    kind: str
    id: int

    @classmethod
    def game(cls, game_id: int) -> "Subject":
        return cls("game", game_id)

    @classmethod
    def contest(cls, contest_id: int) -> "Subject":
        return cls("contest", contest_id)


class Role(StrEnum):
    PUBLIC = "public"
    PRIVATE = "private"
    PING = "ping"
    ASIDE = "aside"  # a hint, a review or the like, which goes with its reader's next press


class Copy(NamedTuple):
    """One message, and the way to it. A subject has one for each role and person."""

    role: Role
    user_id: int  # 0 for the channel's
    message_id: int
    token: str | None = None
    expires_at: int | None = None
    original: bool = False
    pictures: bool = True
    language: str = "en"


def load(connection: Connection, subject: Subject) -> list[Copy]:
    rows = connection.execute(select(*copies.c[Copy._fields]).where(*_of(subject))).mappings()
    return [Copy(**{**row, "role": Role(row["role"])}) for row in rows]


def save(connection: Connection, subject: Subject, kept: Sequence[Copy], dropped: Sequence[Copy]) -> None:
    for copy in dropped:
        connection.execute(delete(copies).where(*_of(subject), copies.c.message_id == copy.message_id))
    for copy in kept:
        row = copy._asdict() | {"role": copy.role.value}
        put(connection, copies, subject=subject.kind, subject_id=subject.id, **row)


def _of(subject: Subject) -> tuple[ColumnElement[bool], ...]:
    return copies.c.subject == subject.kind, copies.c.subject_id == subject.id
