"""Every way that data is deleted: on request, and when it has grown old."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, func, or_, select, update

from bot.storage import schema
from bot.storage.copies import Role, Subject
from bot.storage.schema import contests, copies, games, names, outages, scores, seats, weeks

_UNDER_A_NAME = (schema.results, schema.standings, schema.ratings)  # each row's person has a name on its board
_NEVER_LEFT = 1_000_000  # as a seat's `left_in`: it was a person's in every round


def forget(connection: Connection, user_id: int) -> None:
    """Remove a person's results and own games, and take their id and name off what others can still see."""
    boards = select(names.c.board_id).where(names.c.user_id == user_id)
    for table in _UNDER_A_NAME:
        connection.execute(delete(table).where(table.c.board_id.in_(boards), table.c.user_id == user_id))
    for table in (names, copies, schema.entries, scores, weeks, schema.tournament_wins, schema.preferences):
        connection.execute(delete(table).where(table.c.user_id == user_id))
    theirs = games.c.id.in_(select(seats.c.game_id).where(seats.c.user_id == user_id))
    company = select(seats.c.seat).where(seats.c.game_id == games.c.id, seats.c.user_id != user_id).exists()
    _drop(connection, games, theirs & or_(games.c.guild_id.is_(None), games.c.contest_id.is_not(None)) & ~company)
    # A new version, so that an action that read the seat before now cannot write it back.
    connection.execute(update(games).where(theirs).values(version=games.c.version + 1))
    nameless = {"user_id": None, "name": "", "username": "", "left_in": func.coalesce(seats.c.left_in, _NEVER_LEFT)}
    connection.execute(update(seats).where(seats.c.user_id == user_id).values(nameless | {"claim": None}))
    connection.execute(update(games).where(games.c.closer_id == user_id).values(closer_id=None, closer=""))
    connection.execute(update(contests).where(contests.c.opener_id == user_id).values(opener_id=None, opener=""))


def reset_board(connection: Connection, board_id: int) -> None:
    """A tournament that is still being played goes on."""
    for table in (*_UNDER_A_NAME, names, weeks, schema.tournament_wins):
        connection.execute(delete(table).where(table.c.board_id == board_id))
    running = select(contests.c.id).where(contests.c.closed.is_(False), contests.c.day.is_(None))
    connection.execute(delete(scores).where(scores.c.board_id == board_id, scores.c.contest_id.not_in(running)))


def drop_server(connection: Connection, guild_id: int) -> None:
    for table in (games, contests):
        _drop(connection, table, table.c.guild_id == guild_id)
    reset_board(connection, guild_id)
    for table in (schema.allowed_channels, schema.servers):
        connection.execute(delete(table).where(table.c.guild_id == guild_id))


def drop_older_than(connection: Connection, time: int, day: int, at_most: int) -> None:
    """Old games and contests go with all their parts. Results and tournament wins stay."""
    _drop(connection, games, games.c.closed_at < time, at_most)
    _drop(connection, contests, contests.c.closes_at < time, 1)
    connection.execute(delete(weeks).where(weeks.c.monday < day))
    connection.execute(delete(outages).where(outages.c.ended_at < time))


def drop_expired_tokens(connection: Connection, now: int) -> None:
    """A private message cannot be reached without its token. The channel's can."""
    in_channel = copies.c.role.in_([Role.PUBLIC.value, Role.PING.value])
    connection.execute(delete(copies).where(copies.c.expires_at <= now, ~in_channel))
    connection.execute(update(copies).where(copies.c.expires_at <= now).values(token=None, expires_at=None))


def _drop(connection: Connection, table: Table, condition: ColumnElement[Any], at_most: int | None = None) -> None:
    chosen = select(table.c.id).where(condition).limit(at_most)
    if ids := list(connection.scalars(chosen)):
        kind = (Subject.game if table is games else Subject.contest)(0).kind
        for start in range(0, len(ids), 500):
            some = ids[start : start + 500]
            connection.execute(delete(copies).where(copies.c.subject == kind, copies.c.subject_id.in_(some)))
            connection.execute(delete(table).where(table.c.id.in_(some)))
