"""Reading and writing games."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, delete, func, select, update
from sqlalchemy.exc import IntegrityError

from bot.model.events import PlayedRound
from bot.model.status import Status
from bot.model.table import Table
from bot.storage import contests, results
from bot.storage.database import ConflictError
from bot.storage.rows import Columns, UnreadableGameError, game_row, read_round, read_table, round_row, seat_rows
from bot.storage.schema.contests import contests as contest_rows
from bot.storage.schema.games import IN_LOBBY, games, rounds, seats

_BY_ID = (
    select(games, seats, contest_rows.c.day, contest_rows.c.closes_at)
    .select_from(games.outerjoin(seats).outerjoin(contest_rows, contest_rows.c.id == games.c.contest_id))
    .where(games.c.id == bindparam("game"))
    .order_by(seats.c.seat)
)
_COMPARE_AND_SET = update(games).where(games.c.id == bindparam("game"), games.c.version == bindparam("seen"))
_UPDATE_SEAT = update(seats).where(seats.c.game_id == bindparam("game"), seats.c.seat == bindparam("number"))
_INSERT_GAME, _INSERT_SEAT, _INSERT_ROUND = games.insert(), seats.insert(), rounds.insert()


class Stored(NamedTuple):
    """A table, and the rows that it was read from. A new one has none."""

    table: Table
    row: Columns | None = None
    seats: Sequence[Columns] = ()


class Changes(NamedTuple):
    """What has to be written for a table."""

    stored: Stored
    columns: dict[str, Any]
    seats: list[dict[str, Any]]

    @classmethod
    def of(cls, stored: Stored) -> "Changes":
        """Only the columns that differ: naming an indexed one rewrites its index, changed or not."""
        row, old = game_row(stored.table), stored.row
        columns = {name: value for name, value in row.items() if old is None or old[name] != value}
        kept = list(zip(seat_rows(stored.table), stored.seats, strict=False))
        changed = [new for new, was in kept if any(was[name] != value for name, value in new.items())]
        return cls(stored, columns, changed)

    @property
    def one_row(self) -> bool:
        table = self.stored.table
        same_seats = not self.seats and len(table.seats) == len(self.stored.seats)
        return same_seats and not (table.ended_rounds or table.new_results or table.score)


def load(connection: Connection, game_id: int) -> Stored | None:
    rows = connection.execute(_BY_ID, {"game": game_id}).mappings().all()
    if not rows:
        return None
    seated = [row for row in rows if row["seat"] is not None]
    table = read_table(rows[0], seated)
    if table.status.closed or any(seat.settled for seat in table.seats):
        _read_outcome(connection, table)
    return Stored(table, rows[0], seated)


def save(connection: Connection, changes: Changes) -> None:
    """Write a table if its version is still the one that was read, and nobody in it is seated twice."""
    try:
        _write(connection, changes)
    except IntegrityError as error:
        raise ConflictError from error


def ended_rounds(connection: Connection, table: Table, number: int | None = None) -> list[PlayedRound]:
    """All the game's ended rounds, or the one with that number."""
    query = select(rounds).where(rounds.c.game_id == table.id).order_by(rounds.c.round)
    rows = connection.execute(query if number is None else query.where(rounds.c.round == number)).mappings().all()
    try:
        return [read_round(table, row) for row in rows]
    except Exception as error:
        raise UnreadableGameError(table.id) from error


def open_in(connection: Connection, channel_id: int, user_id: int | None = None) -> list[int]:
    """A channel's unfinished games, or one person's among them, newest first. Contests are apart."""
    query = _in_channel(channel_id, user_id).where(games.c.closed_at.is_(None), games.c.contest_id.is_(None))
    return list(connection.scalars(query.where(games.c.status != Status.UNREADABLE.value).order_by(games.c.id.desc())))


def closed_in(connection: Connection, channel_id: int, user_id: int | None, at_most: int) -> list[int]:
    """The latest games that were dealt here and can never go on."""
    query = _in_channel(channel_id, user_id).where(games.c.closed_at.is_not(None), games.c.round.is_not(None))
    latest = query.where(games.c.contest_id.is_(None)).order_by(games.c.closed_at.desc(), games.c.id.desc())
    return list(connection.scalars(latest.limit(at_most)))


def rematch_lobby(connection: Connection, game_id: int) -> int | None:
    return connection.execute(select(games.c.id).where(games.c.rematch_of == game_id, IN_LOBBY)).scalar()


def unfinished_of(connection: Connection, user_id: int) -> list[int]:
    seated = select(games.c.id).join(seats).where(seats.c.user_id == user_id)
    return list(connection.scalars(seated.where(games.c.closed_at.is_(None))))


def count_open(connection: Connection) -> int:
    return connection.execute(select(func.count()).where(games.c.due_at.is_not(None))).scalar_one()


def stop_timing(connection: Connection, game_id: int) -> None:
    connection.execute(update(games).where(games.c.id == game_id).values(due_at=None))


def end_unreadable(connection: Connection, game_id: int) -> None:
    """Free its people. It gets no closing time, so its rows are kept."""
    connection.execute(update(games).where(games.c.id == game_id).values(due_at=None, status=Status.UNREADABLE.value))
    connection.execute(update(seats).where(seats.c.game_id == game_id).values(claim=None))


def _in_channel(channel_id: int, user_id: int | None) -> Select[Any]:
    query = select(games.c.id).where(games.c.channel_id == channel_id)
    theirs = select(seats.c.seat).where(seats.c.game_id == games.c.id, seats.c.user_id == user_id)
    return query if user_id is None else query.where(theirs.exists())


def _read_outcome(connection: Connection, table: Table) -> None:
    if table.entry:
        table.standings = contests.standings(connection, table.entry.contest_id, table.board_id, table.seats[0].user_id)
    else:
        table.results = results.of_game(connection, table.id)


def _write(connection: Connection, changes: Changes) -> None:
    (table, old, old_seats), columns = changes.stored, changes.columns
    if old is None:
        made = connection.execute(_INSERT_GAME, columns).inserted_primary_key
        assert made
        table.id = made[0]
    elif not connection.execute(_COMPARE_AND_SET, {"game": table.id, "seen": old["version"], **columns}).rowcount:
        raise ConflictError
    if len(table.seats) < len(old_seats):  # a lobby closes up, and nobody may be in it twice on the way
        connection.execute(delete(seats).where(seats.c.game_id == table.id))
        old_seats = ()
    elif changes.seats:
        connection.execute(_UPDATE_SEAT, [{"game": table.id, "number": row["seat"], **row} for row in changes.seats])
    if len(table.seats) > len(old_seats):
        connection.execute(_INSERT_SEAT, [{"game_id": table.id, **row} for row in seat_rows(table)[len(old_seats) :]])
    if table.ended_rounds:
        connection.execute(_INSERT_ROUND, [{"game_id": table.id, **round_row(each)} for each in table.ended_rounds])
    if table.new_results:
        table.results += results.record(connection, table.id, table.board_id, table.new_results)
    if table.entry and old is None:
        contests.enter(connection, table)
    if table.entry and table.status.closed and "closed_at" in columns:
        contests.finish(connection, table)
        _read_outcome(connection, table)
