"""Deleting games, and a person's traces in the games of others."""

from sqlalchemy import Connection, delete, func, or_, select, update

from bot.model.table.status import Status
from bot.storage.copies import announce_games
from bot.storage.database.connections import ConflictError
from bot.storage.erasing.copies import drop_with_copies
from bot.storage.schema.games import games, seats

_NEVER_LEFT = 1_000_000  # as a seat's `left_in`: it was a person's in every round


def forget(connection: Connection, user_id: int) -> None:
    """Erase a person who has left every table. If they have sat down again since, raise `ConflictError`."""
    theirs = games.c.id.in_(select(seats.c.game_id).where(seats.c.user_id == user_id))
    running = games.c.status.in_([Status.LOBBY.value, Status.PLAYING.value])
    company = select(seats.c.seat).where(seats.c.game_id == games.c.id, seats.c.user_id != user_id).exists()
    unseen_by_others = or_(games.c.guild_id.is_(None), games.c.contest_id.is_not(None)) & ~company
    drop_with_copies(connection, games, theirs & unseen_by_others & ~running)
    # A new version, so that an action that read the seat before now cannot write it back.
    connection.execute(update(games).where(theirs).values(version=games.c.version + 1))
    announce_games(connection, theirs | (games.c.closer_id == user_id))
    connection.execute(delete(seats).where(seats.c.user_id == user_id, seats.c.guest_state.is_not(None)))
    playing = seats.c.left_in.is_(None) & select(games.c.id).where(games.c.id == seats.c.game_id, running).exists()
    nameless = {"user_id": None, "name": "", "username": "", "left_in": func.coalesce(seats.c.left_in, _NEVER_LEFT)}
    connection.execute(update(seats).where(seats.c.user_id == user_id, ~playing).values(nameless))
    connection.execute(update(games).where(games.c.closer_id == user_id).values(closer_id=None, closer=""))
    if connection.scalar(select(seats.c.game_id).where(seats.c.user_id == user_id).limit(1)):
        raise ConflictError


def drop_server(connection: Connection, guild_id: int) -> None:
    drop_with_copies(connection, games, games.c.guild_id == guild_id)


def drop_older_than(connection: Connection, time: int, at_most: int) -> None:
    drop_with_copies(connection, games, games.c.closed_at < time, at_most)
