"""Reading and writing seasons and their champions."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement, Connection, case, func, literal, select, update

from bot.model.boards.pages import Tab
from bot.model.boards.seasons import Champion, Season, last_season
from bot.model.calendar import DAY
from bot.storage.database.connections import upsert
from bot.storage.schema import champions, months, names, seasons, servers
from bot.storage.shards import Shards


def open_season(connection: Connection, board_id: int, month: str) -> None:
    """Note that someone has played on a board in a month, so that the month is decided once it is over."""
    connection.execute(upsert(connection, seasons).on_conflict_do_nothing(), {"board_id": board_id, "month": month})


def reigning_season(connection: Connection, now: int) -> ColumnElement[str]:
    """Return an expression for the month whose champions reign in a row of `servers`, or null if none is decided.

    A month that has been decided stays over, even if the server then moves to a zone where it has hours left.
    """
    own = seasons.alias()
    # As a condition, `decided` would make SQLite scan that column's index once for each server.
    newest = select(func.max(own.c.month).filter(own.c.decided)).where(own.c.board_id == servers.c.guild_id)
    return newest.where(own.c.month >= _last_season_here(connection, now)).correlate(servers).scalar_subquery()


def _last_season_here(connection: Connection, now: int) -> ColumnElement[str]:
    """Return an expression for the latest month that is over in the time zone of a row of `servers`."""
    in_utc = last_season(now)
    if last_season(now - DAY) == last_season(now + DAY):  # no zone is a whole day from UTC
        return literal(in_utc)
    zones = {"UTC", *connection.scalars(select(servers.c.time_zone).distinct())}
    return case({zone: last_season(now, ZoneInfo(zone)) for zone in zones}, value=servers.c.time_zone, else_=in_utc)


def undecided(connection: Connection, shards: Shards, now: int, at_most: int) -> list[tuple[int, str]]:
    """List the board and month of seasons that are over and have not been decided."""
    query = select(seasons.c.board_id, seasons.c.month).outerjoin(servers, servers.c.guild_id == seasons.c.board_id)
    waiting = seasons.c.decided.is_(False), seasons.c.month <= _last_season_here(connection, now)
    rows = connection.execute(query.where(*waiting, shards.owns(seasons.c.board_id)).limit(at_most))
    return [(row.board_id, row.month) for row in rows]


def claim_decision(connection: Connection, board_id: int, month: str) -> bool:
    """Mark a season as decided, and return whether this call did so. Only one does, across all processes."""
    claim = update(seasons).where(*_season(board_id, month), seasons.c.decided.is_(False))
    return bool(connection.execute(claim.values(decided=True)).rowcount)


def add_champions(connection: Connection, board_id: int, month: str, crowned: Sequence[Champion]) -> None:
    if crowned:
        rows = [
            {"board_id": board_id, "month": month, "title": title, "user_id": user_id, "name": name, "chips": chips}
            for title, user_id, name, chips, _ in crowned
        ]
        connection.execute(champions.insert(), rows)


def load(connection: Connection, board_id: int, month: str) -> Season:
    usernames = (
        select(func.max(table.c.username))
        .where(table.c.board_id == board_id, table.c.user_id == champions.c.user_id, table.c.username != "")
        .scalar_subquery()
        for table in (names, months)
    )
    query = select(*champions.c["title", "user_id", "name", "chips"], func.coalesce(*usernames, ""))
    query = query.where(champions.c.board_id == board_id, champions.c.month == month).order_by(champions.c.user_id)
    return Season(month, tuple(Champion(Tab(title), *rest) for title, *rest in connection.execute(query)))


def months_with_champions(connection: Connection, board_id: int) -> list[str]:
    """List the months in which a board had champions, newest first."""
    query = select(champions.c.month).distinct().where(champions.c.board_id == board_id)
    return list(connection.scalars(query.order_by(champions.c.month.desc())))


def count_titles(connection: Connection, board_id: int, user_id: int) -> int:
    theirs = champions.c.board_id == board_id, champions.c.user_id == user_id
    return connection.execute(select(func.count()).where(*theirs)).scalar_one()


def unannounced(connection: Connection, shards: Shards, now: int) -> dict[int, str]:
    """Read the servers with a daily post whose reigning champions are not yet announced, each with that month."""
    waiting = seasons.c.month == reigning_season(connection, now), seasons.c.announced.is_(False)
    posting = servers.c.daily_channel.is_not(None), servers.c.removed_at.is_(None), shards.owns(servers.c.guild_id)
    query = select(servers.c.guild_id, seasons.c.month).join(seasons, seasons.c.board_id == servers.c.guild_id)
    return {row.guild_id: row.month for row in connection.execute(query.where(*waiting, *posting))}


def mark_announced(connection: Connection, board_id: int, month: str) -> None:
    connection.execute(update(seasons).where(*_season(board_id, month)).values(announced=True))


def _season(board_id: int, month: str) -> tuple[ColumnElement[bool], ...]:
    return seasons.c.board_id == board_id, seasons.c.month == month
