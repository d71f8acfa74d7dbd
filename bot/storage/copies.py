"""Where a game or a contest is shown, so that a timer, another person's move or a restart can show it again."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, select

from bot.storage.changes import Subject, announce
from bot.storage.database.connections import put
from bot.storage.schema.contests import entries
from bot.storage.schema.copies import copies
from bot.storage.schema.games import games
from bot.storage.shards import Shards


class Role(StrEnum):
    PUBLIC = "public"
    PRIVATE = "private"
    PING = "ping"
    ASIDE = "aside"  # a hint, a review or the like, which goes with its reader's next press
    QUESTION = "question"  # loses its buttons when it no longer applies; never stored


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

    @property
    def slot(self) -> tuple[Role, int]:
        return self.role, self.user_id


_PRIVATE_COPY_OF_GAME = and_(
    copies.c.subject == Subject.game(0).kind, copies.c.subject_id == games.c.id, copies.c.role == Role.PRIVATE.value
)


def load(connection: Connection, subject: Subject) -> list[Copy]:
    rows = connection.execute(select(*copies.c[Copy._fields]).where(*_of(subject))).mappings()
    return [Copy(**{**row, "role": Role(row["role"])}) for row in rows]


def save(connection: Connection, subject: Subject, kept: Sequence[Copy], dropped: Sequence[Copy]) -> None:
    for copy in dropped:
        connection.execute(delete(copies).where(*_of(subject), copies.c.message_id == copy.message_id))
    for copy in kept:
        row = copy._asdict() | {"role": copy.role.value}
        put(connection, copies, subject=subject.kind, subject_id=subject.id, **row)


def announce_games(connection: Connection, condition: ColumnElement[bool]) -> None:
    """Announce the games that meet a condition and are shown in some message."""
    shown = select(copies.c.role).where(copies.c.subject == Subject.game(0).kind, copies.c.subject_id == games.c.id)
    for game in connection.execute(select(games.c.id, games.c.guild_id).where(condition, shown.exists())):
        announce(connection, Subject.game(game.id), game.guild_id)


def open_games_watched_by(connection: Connection, user_id: int) -> list[int]:
    """The unfinished games of which a person has a private copy."""
    watched = select(games.c.id).join(copies, _PRIVATE_COPY_OF_GAME).where(copies.c.user_id == user_id)
    return list(connection.scalars(watched.where(games.c.closed_at.is_(None))))


def finished_entries(connection: Connection, shards: Shards, now: int) -> list[int]:
    """The finished games of contests whose private copy can still be edited."""
    entry = (entries.c.user_id == copies.c.user_id) & (entries.c.game_id == copies.c.subject_id)
    query = select(games.c.id).select_from(copies).join(games, _PRIVATE_COPY_OF_GAME).join(entries, entry)
    wanted = copies.c.expires_at > now, games.c.closed_at.is_not(None), shards.owns(games.c.guild_id)
    return list(connection.scalars(query.where(*wanted)))


def _of(subject: Subject) -> tuple[ColumnElement[bool], ...]:
    return copies.c.subject == subject.kind, copies.c.subject_id == subject.id
