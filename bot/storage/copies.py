"""Where a game or a contest is shown, so that a timer, another person's move or a restart can show it again."""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, and_, bindparam, delete, select, union

from bot.storage.changes import GAME, Subject, announce
from bot.storage.database.connections import put, upsert
from bot.storage.schema import contests, copies, entries, games, outdated, seats
from bot.storage.shards import Shards


class Role(StrEnum):
    """What a message is for. The values are stored."""

    PUBLIC = "public"
    PRIVATE = "private"
    PING = "ping"
    POPUP = "popup"  # a hint, a review or the like, which goes with its reader's next press

    @property
    def shows_subject(self) -> bool:
        return self in (Role.PUBLIC, Role.PRIVATE)


class Token(NamedTuple):
    """An interaction's token, which can change that interaction's messages for a while."""

    value: str
    expires_at: int
    original: bool = False  # the message is the token's own response, not a follow-up


class Message(NamedTuple):
    """A stored copy: one message, and how to reach it. A subject has one for each role and person."""

    role: Role
    user_id: int  # 0 for the channel's
    id: int
    token: Token | None = None
    language: str = "en"  # of its reader's Discord

    @property
    def slot(self) -> tuple[Role, int]:
        return self.role, self.user_id


_OF_SUBJECT = and_(copies.c.subject == bindparam("kind"), copies.c.subject_id == bindparam("id"))
_LOAD = select(copies).where(_OF_SUBJECT)
_DELETE = delete(copies).where(_OF_SUBJECT, copies.c.message_id == bindparam("message"))
_OF_GAME = and_(copies.c.subject == GAME, copies.c.subject_id == games.c.id)


def load(connection: Connection, subject: Subject) -> list[Message]:
    rows = connection.execute(_LOAD, subject._asdict())
    return [Message(Role(row.role), row.user_id, row.message_id, _token(row), row.language) for row in rows]


def save(connection: Connection, subject: Subject, message: Message) -> None:
    """Store a message in place of any other of its role and person."""
    token, expires_at, original = message.token or (None, None, False)
    key = {"subject": subject.kind, "subject_id": subject.id, "role": message.role.value, "user_id": message.user_id}
    reach = {"message_id": message.id, "token": token, "expires_at": expires_at, "original": original}
    put(connection, copies, **key, **reach, language=message.language)


def drop(connection: Connection, subject: Subject, message_id: int) -> None:
    connection.execute(_DELETE, subject._asdict() | {"message": message_id})


def entrants_tokens(connection: Connection, contest_id: int, channel_id: int, at_most: int) -> list[Token]:
    """The newest tokens of a contest's games in one channel."""
    entered = games.c.id.in_(select(entries.c.game_id).where(entries.c.contest_id == contest_id))
    query = select(copies).join(games, _OF_GAME).where(entered, games.c.channel_id == channel_id)
    newest = query.where(copies.c.expires_at.is_not(None)).order_by(copies.c.expires_at.desc()).limit(at_most)
    return [token for row in connection.execute(newest) if (token := _token(row))]


def games_in_closed_contests(connection: Connection, shards: Shards, now: int) -> list[int]:
    """The games whose entrants have yet to be told that their contest has closed, and still can be."""
    query = select(games.c.id).select_from(copies).join(games, _OF_GAME)
    closed = query.join(contests, contests.c.id == games.c.contest_id).where(contests.c.closed)
    return list(connection.scalars(closed.where(copies.c.expires_at > now, shards.owns(games.c.guild_id))))


def announce_games(connection: Connection, condition: ColumnElement[bool]) -> None:
    """Announce the games that meet a condition and are shown in some message."""
    shown = select(copies.c.role).where(_OF_GAME).exists()
    for game in connection.execute(select(games.c.id, games.c.guild_id).where(condition, shown)):
        announce(connection, Subject.game(game.id), game.guild_id)


def announce_games_read_by(connection: Connection, user_id: int) -> None:
    """Announce the unfinished games at which a person sits, or of which they have a private copy."""
    seated = select(seats.c.game_id).where(seats.c.user_id == user_id)
    watched = select(copies.c.subject_id).where(copies.c.user_id == user_id)
    announce_games(connection, games.c.id.in_(union(seated, watched)) & games.c.closed_at.is_(None))


def mark_outdated(connection: Connection, subject: Subject, guild_id: int | None) -> None:
    """Record that a subject has changed, for the process that has its server."""
    row = {"subject": subject.kind, "subject_id": subject.id, "guild_id": guild_id}
    connection.execute(upsert(connection, outdated).values(row).on_conflict_do_nothing())


def take_outdated(connection: Connection, shards: Shards) -> list[Subject]:
    """Remove and return the subjects of these shards that other processes have changed."""
    taking = delete(outdated).where(shards.owns(outdated.c.guild_id))
    return [Subject(*row) for row in connection.execute(taking.returning(outdated.c.subject, outdated.c.subject_id))]


def _token(row: Row[Any]) -> Token | None:
    return Token(row.token, row.expires_at, row.original) if row.token else None
