"""Reading and writing games."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, bindparam, delete, func, or_, select, update

from bot.model.table.events import PlayedRound
from bot.model.table.guests import GuestState
from bot.model.table.seats import MOST_RANKED_GAMES, Eligibility, GameLink, Unranked
from bot.model.table.status import Status
from bot.model.table.table import Table
from bot.storage import copies, servers
from bot.storage.boards import results
from bot.storage.changes import Subject, announce
from bot.storage.contests import contests
from bot.storage.database.connections import ConflictError, racing
from bot.storage.ids import new_id
from bot.storage.schema import contests as contest_rows
from bot.storage.schema import games, rounds, scores, seats
from bot.storage.table.rows import (
    Columns,
    UnreadableGameError,
    game_row,
    read_round,
    read_table,
    round_row,
    seat_rows,
    slot_name,
)

# A daily deal can be played until its date has ended on every board where it counts.
_DATE_ENDS_AT = select(func.max(scores.c.closes_at)).where(
    scores.c.contest_id == games.c.contest_id, scores.c.user_id == seats.c.user_id
)
_CLOSES_AT = func.coalesce(_DATE_ENDS_AT.scalar_subquery(), contest_rows.c.closes_at)
_BY_ID = (
    select(games, seats, contest_rows.c.day, _CLOSES_AT.label("closes_at"), contest_rows.c.decks)
    .select_from(games.outerjoin(seats).outerjoin(contest_rows, contest_rows.c.id == games.c.contest_id))
    .where(games.c.id == bindparam("game"))
    .order_by(seats.c.seat)
)
_OPEN = games.c.status.in_([Status.LOBBY.value, Status.PLAYING.value])
_COMPARE_AND_SET = update(games).where(games.c.id == bindparam("game"), games.c.version == bindparam("seen"))
_UPDATE_SEAT = update(seats).where(seats.c.game_id == bindparam("game"), seats.c.seat == bindparam("number"))
_INSERT_GAME, _INSERT_SEAT, _INSERT_ROUND = games.insert(), seats.insert(), rounds.insert()
_SLOTS = (
    select(seats.c.user_id, seats.c.slot, games.c.id, games.c.channel_id)
    .join_from(seats, games)
    .where(seats.c.slot.is_not(None), seats.c.slot.in_(bindparam("slots", expanding=True)))
    .where(seats.c.user_id.in_(bindparam("people", expanding=True)))
)


class Stored(NamedTuple):
    """A table, and the rows that it was read from. A new one has none."""

    table: Table
    row: Columns | None = None
    seats: Sequence[Columns] = ()


class Changes(NamedTuple):
    """What has to be written for a table."""

    stored: Stored
    columns: dict[str, Any]
    seats: list[dict[str, Any]]  # the rows that are new or different
    renumbered: bool  # a row has gone or passed to another person, so all are written again

    @classmethod
    def of(cls, stored: Stored) -> "Changes":
        """Compare a table with its rows, and keep only what differs, since writing a column rewrites its indexes."""
        row, old = game_row(stored.table), stored.row
        columns = {name: value for name, value in row.items() if old is None or old[name] != value}
        rows, before = seat_rows(stored.table), stored.seats
        if _holders(rows[: len(before)]) != _holders(before):
            return cls(stored, columns, rows, renumbered=True)
        kept = zip(rows, before, strict=False)
        changed = [new for new, was in kept if any(was[name] != value for name, value in new.items())]
        return cls(stored, columns, changed + rows[len(before) :], renumbered=False)

    @property
    def one_row(self) -> bool:
        table = self.stored.table
        results_or_rounds = table.outcome.new_results or table.outcome.score or (table.rounds and table.rounds.ended)
        return not (self.seats or self.renumbered or results_or_rounds or "closed_at" in self.columns)


def load(connection: Connection, game_id: int) -> Stored | None:
    rows = connection.execute(_BY_ID, {"game": game_id}).mappings().all()
    if not rows:
        return None
    seated = [row for row in rows if row["seat"] is not None]
    table = read_table(rows[0], seated)
    if table.status.closed or table.guests.unseated or any(seat.settled for seat in table.seats):
        _read_outcome(connection, table)
    _read_open_games(connection, table)
    _read_players_role(connection, table)
    return Stored(table, rows[0], seated)


def save(connection: Connection, *tables: Changes) -> None:
    """Write each table if its version is still the one that was read, and nobody in it is seated twice."""
    with racing():
        for changes in tables:
            _write(connection, changes)


def eligibility(connection: Connection, guild_id: int, user_ids: Sequence[int]) -> dict[int, Eligibility]:
    """Whether each person is barred in a server, and the slots of their open ranked games there."""
    held = _slots(connection, guild_id, user_ids)
    return {
        user_id: Eligibility(
            servers.is_barred(connection, guild_id, user_id),
            frozenset(int(row.slot.split()[1]) for row in held if row.user_id == user_id),
        )
        for user_id in user_ids
    }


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
    return list(connection.scalars(query.where(_OPEN).order_by(games.c.id.desc())))


def closed_in(connection: Connection, channel_id: int, user_id: int | None, at_most: int) -> list[int]:
    """List a channel's latest closed games that were dealt, or one person's among them."""
    query = _in_channel(channel_id, user_id).where(games.c.closed_at.is_not(None), games.c.round.is_not(None))
    latest = query.where(games.c.contest_id.is_(None)).order_by(games.c.closed_at.desc(), games.c.id.desc())
    return list(connection.scalars(latest.limit(at_most)))


def was_invited(connection: Connection, user_id: int, channel_id: int, since: int) -> bool:
    """Whether a person has an unanswered invitation to a table that was opened in a channel since a time."""
    invited = (
        select(games.c.id)
        .join(seats)
        .where(seats.c.user_id == user_id, seats.c.guest_state == GuestState.INVITED.value)
    )
    return connection.scalar(invited.where(games.c.channel_id == channel_id, games.c.opened_at > since)) is not None


def latest_rematch(connection: Connection, game_id: int) -> int | None:
    """Follow a game's rematches to the one that is open, or else to the last."""
    chain = select(games.c.id).where(games.c.rematch_of == game_id).cte(recursive=True)
    chain = chain.union_all(select(games.c.id).join(chain, games.c.rematch_of == chain.c.id))
    readable = select(games.c.id).where(games.c.id.in_(select(chain)), games.c.status != Status.UNREADABLE.value)
    return connection.execute(readable.order_by(_OPEN.desc(), games.c.id.desc()).limit(1)).scalar()


def unfinished_of(connection: Connection, user_id: int) -> list[int]:
    """List the unfinished games, in any channel, at which a person has a seat or is a guest."""
    seated = select(games.c.id).distinct().join(seats).where(seats.c.user_id == user_id)
    return list(connection.scalars(seated.where(_OPEN)))


def count_open(connection: Connection) -> int:
    return connection.execute(select(func.count()).where(games.c.due_at.is_not(None))).scalar_one()


def stop_timing(connection: Connection, game_id: int) -> None:
    connection.execute(update(games).where(games.c.id == game_id).values(due_at=None))


def end_unreadable(connection: Connection, game_id: int) -> None:
    """Close a game that cannot be read, and free its people. It gets no closing time, so its rows are kept."""
    connection.execute(update(games).where(games.c.id == game_id).values(due_at=None, status=Status.UNREADABLE.value))
    connection.execute(update(seats).where(seats.c.game_id == game_id).values(claim=None, slot=None))


def _in_channel(channel_id: int, user_id: int | None) -> Select[Any]:
    query = select(games.c.id).where(games.c.channel_id == channel_id)
    taking_part = or_(
        seats.c.guest_state.is_(None), seats.c.guest_state.in_([GuestState.WAITING.value, GuestState.PROMISED.value])
    )
    theirs = select(seats.c.seat).where(seats.c.game_id == games.c.id, seats.c.user_id == user_id, taking_part)
    return query if user_id is None else query.where(theirs.exists())


def _holders(rows: Sequence[Columns]) -> list[tuple[int, int | None]]:
    return [(row["seat"], row["user_id"]) for row in rows]


def _slots(connection: Connection, guild_id: int, user_ids: Sequence[int]) -> Sequence[Row[Any, Any, Any, Any]]:
    names = [slot_name(guild_id, slot) for slot in range(MOST_RANKED_GAMES)]
    return connection.execute(_SLOTS, {"slots": names, "people": list(user_ids)}).all()


def _read_open_games(connection: Connection, table: Table) -> None:
    """Add links to a person's other ranked games to each seat that is unranked because of them."""

    def public_message(game_id: int) -> int | None:
        shown = copies.load(connection, Subject.game(game_id))
        return next((copy.id for copy in shown if copy.role is copies.Role.PUBLIC), None)

    for seat in table.seats:
        if seat.unranked is Unranked.TOO_MANY_GAMES and seat.user_id and table.guild_id:
            held = sorted(_slots(connection, table.guild_id, [seat.user_id]), key=lambda row: row.id)
            seat.open_games = tuple(GameLink(table.guild_id, row.channel_id, public_message(row.id)) for row in held)


def _read_players_role(connection: Connection, table: Table) -> None:
    if table.status is Status.LOBBY and table.guild_id:
        table.can_call = servers.has_players_role(connection, table.guild_id)


def _read_outcome(connection: Connection, table: Table) -> None:
    if table.entry:
        entrant = table.seats[0].user_id
        table.outcome.standings = contests.standings(connection, table.entry.contest_id, table.board_id, entrant)
    else:
        table.outcome.results = results.of_game(connection, table.id)


def _write(connection: Connection, changes: Changes) -> None:
    (table, old, _), columns = changes.stored, changes.columns
    if old is None:
        table.id = new_id(table.clock.opened_at)
        connection.execute(_INSERT_GAME, {"id": table.id, **columns})
        _read_players_role(connection, table)
    elif not connection.execute(_COMPARE_AND_SET, {"game": table.id, "seen": old["version"], **columns}).rowcount:
        raise ConflictError
    announce(connection, Subject.game(table.id), table.guild_id, table)
    _write_seats(connection, changes)
    if table.rounds and table.rounds.ended:
        connection.execute(_INSERT_ROUND, [{"game_id": table.id, **round_row(each)} for each in table.rounds.ended])
    if table.outcome.new_results:
        table.outcome.results += results.record(connection, table.id, table.board_id, table.outcome.new_results)
    if "status" in columns:
        _read_open_games(connection, table)
    if table.entry and old is None:
        contests.enter(connection, table)
    if table.entry and table.status.closed and "closed_at" in columns:
        contests.finish(connection, table)
        _read_outcome(connection, table)


def _write_seats(connection: Connection, changes: Changes) -> None:
    game_id = changes.stored.table.id
    if changes.renumbered:  # moved one by one, a person could be at the table twice in between
        connection.execute(delete(seats).where(seats.c.game_id == game_id))
    stored = set() if changes.renumbered else {row["seat"] for row in changes.stored.seats}
    if kept := [{"game": game_id, "number": row["seat"], **row} for row in changes.seats if row["seat"] in stored]:
        connection.execute(_UPDATE_SEAT, kept)
    if new := [{"game_id": game_id, **row} for row in changes.seats if row["seat"] not in stored]:
        connection.execute(_INSERT_SEAT, new)
