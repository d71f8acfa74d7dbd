"""What a write has changed. The query notes it, and the database tells its listener after the commit."""

from typing import NamedTuple

from sqlalchemy import Connection

from bot.model.table.table import Table

GAME, CONTEST, DAILY_POST = "game", "contest", "daily"  # the kinds of subject, as they are stored


class Subject(NamedTuple):
    """Something that messages show, such as a game or a contest."""

    kind: str
    id: int

    @classmethod
    def game(cls, game_id: int) -> "Subject":
        return cls(GAME, game_id)

    @classmethod
    def contest(cls, contest_id: int) -> "Subject":
        return cls(CONTEST, contest_id)

    @classmethod
    def daily_post(cls, message_id: int) -> "Subject":
        return cls(DAILY_POST, message_id)

    @property
    def is_game(self) -> bool:
        return self.kind == GAME


class Change(NamedTuple):
    """A subject whose messages may be out of date."""

    subject: Subject
    guild_id: int | None  # decides which process shows it
    table: Table | None = None  # as it was written, which spares reading it again


def announce(connection: Connection, subject: Subject, guild_id: int | None, table: Table | None = None) -> None:
    """Note that the running write changes a subject. Nobody hears of it unless the write is committed."""
    connection.info.setdefault(Change, []).append(Change(subject, guild_id, table))


def collect_changes(connection: Connection) -> list[Change]:
    """Start a new list, to which the connection's next write adds what it announces."""
    changes: list[Change] = []
    connection.info[Change] = changes
    return changes
