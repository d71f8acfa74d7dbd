"""Reading and writing games."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, func, select, update
from sqlalchemy.exc import IntegrityError

from bot.engine import Game
from bot.storage import results
from bot.storage.rows import UnreadableGameError, changing_columns, fixed_columns, read_round, read_table, round_row
from bot.storage.schema import HOLDS_CHANNEL, games, rounds, seats
from bot.storage.table import Seat, Status, Table

_SELECT = (
    select(games, *(seats.c[name].label("held") if name == "chips" else seats.c[name] for name in Seat._fields))
    .outerjoin(seats)
    .order_by(seats.c.seat)
)
_BY_ID = _SELECT.where(games.c.id == bindparam("game"))
_BY_CHANNEL = _SELECT.where(games.c.channel_id == bindparam("channel"), HOLDS_CHANNEL)
_COMPARE_AND_SET = update(games).where(games.c.id == bindparam("game"), games.c.version == bindparam("seen"))
_UPDATE_SEAT = update(seats).where(seats.c.game_id == bindparam("game"), seats.c.seat == bindparam("number"))
_INSERT_GAME, _INSERT_SEAT, _INSERT_ROUND = games.insert(), seats.insert(), rounds.insert()


class ConflictError(Exception):
    """Another action got there first, and nothing was written."""


def load(connection: Connection, game_id: int) -> Table | None:
    return _table(connection, connection.execute(_BY_ID, {"game": game_id}).all())


def in_channel(connection: Connection, channel_id: int) -> Table | None:
    """The lobby or game that holds a channel."""
    return _table(connection, connection.execute(_BY_CHANNEL, {"channel": channel_id}).all())


def set_aside_for(connection: Connection, channel_id: int, user_id: int) -> Table | None:
    waiting = select(games.c.id).where(
        games.c.channel_id == channel_id,
        games.c.closed_at.is_(None),
        games.c.status == Status.ASIDE.value,
        select(seats).where(seats.c.game_id == games.c.id, seats.c.user_id == user_id).exists(),
    )
    game_id = connection.scalar(waiting.order_by(games.c.active_at.desc()).limit(1))
    return load(connection, game_id) if game_id else None


def last_closed(connection: Connection, channel_id: int) -> Table | None:
    """The channel's latest game that was dealt and can never go on."""
    closed = select(games.c.id).where(
        games.c.channel_id == channel_id, games.c.closed_at.is_not(None), games.c.round.is_not(None)
    )
    game_id = connection.scalar(closed.order_by(games.c.closed_at.desc(), games.c.id.desc()).limit(1))
    return load(connection, game_id) if game_id else None


def unfinished_of(connection: Connection, user_id: int) -> list[int]:
    seated = select(games.c.id).join(seats).where(seats.c.user_id == user_id)
    return list(connection.scalars(seated.where(games.c.closed_at.is_(None))))


def count_open(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(games).where(HOLDS_CHANNEL)).scalar_one()


def finished_rounds(connection: Connection, table: Table, number: int | None = None) -> list[Game]:
    """All the game's finished rounds, or the one with that number."""
    query = select(rounds).where(rounds.c.game_id == table.id).order_by(rounds.c.round)
    rows = connection.execute(query if number is None else query.where(rounds.c.round == number)).all()
    try:
        return [read_round(table.options.rules, row) for row in rows]
    except Exception as error:
        raise UnreadableGameError(table.id) from error


def is_one_row(table: Table) -> bool:
    """Whether saving the table is a single statement."""
    return table.stored_seats == tuple(table.seats) and not (table.new_rounds or table.new_results)


def save(connection: Connection, *tables: Table) -> None:
    """Write each table if its version is still the one that was read, and its channel is not taken."""
    for table in tables:
        _write_game(connection, table)
        _write_seats(connection, table)
        if table.new_rounds:
            connection.execute(_INSERT_ROUND, [{"game_id": table.id, **round_row(game)} for game in table.new_rounds])
        # In a fixed order, so that two tables that end together cannot deadlock on the same people's totals.
        for name, result in sorted(table.new_results, key=lambda new: new[1].user_id):
            table.results.append(results.record(connection, table, name, result))
        table.version += 1
        table.stored = table.status, table.game.number if table.game else None
        table.stored_seats, table.new_rounds, table.new_results = tuple(table.seats), [], []


def give_up_on(connection: Connection, game_id: int, *, free_channel: bool) -> None:
    """Stop timing an unreadable game. It gets no closing time, so its rows are kept."""
    status = {"status": Status.UNREADABLE.value} if free_channel else {}
    connection.execute(update(games).where(games.c.id == game_id).values(due_at=None, **status))


def drop_closed_before(connection: Connection, time: int, at_most: int) -> None:
    """Delete old games with their seats and rounds. Their results stay."""
    old = select(games.c.id).where(games.c.closed_at < time).limit(at_most)
    connection.execute(delete(games).where(games.c.id.in_(old)))


def _table(connection: Connection, rows: Sequence[Row[Any]]) -> Table | None:
    if not rows:
        return None
    table = read_table(rows)
    if table.status.closed:
        table.results = results.of_game(connection, table.id)
    return table


def _write_game(connection: Connection, table: Table) -> None:
    columns = changing_columns(table)
    try:
        if not table.id:
            made = connection.execute(_INSERT_GAME, fixed_columns(table) | columns).inserted_primary_key
            assert made
            table.id = made[0]
        elif not connection.execute(_COMPARE_AND_SET, {"game": table.id, "seen": table.version, **columns}).rowcount:
            raise ConflictError
    except IntegrityError as error:
        raise ConflictError from error


def _write_seats(connection: Connection, table: Table) -> None:
    stored = table.stored_seats
    if stored == tuple(table.seats):
        return
    changed = [
        {"game": table.id, "number": number, **seat._asdict()}
        for number, (seat, old) in enumerate(zip(table.seats, stored, strict=False))
        if seat != old
    ]
    added = [{"game_id": table.id, "seat": number, **seat._asdict()} for number, seat in enumerate(table.seats)]
    if changed:
        connection.execute(_UPDATE_SEAT, changed)
    if len(table.seats) > len(stored):
        connection.execute(_INSERT_SEAT, added[len(stored) :])
    if len(table.seats) < len(stored):
        connection.execute(delete(seats).where(seats.c.game_id == table.id, seats.c.seat >= len(table.seats)))
