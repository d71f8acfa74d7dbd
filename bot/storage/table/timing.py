"""Deadlines, and the record of when the bot was down."""

from sqlalchemy import Connection, Row, and_, delete, func, or_, select, union, update

from bot.storage.database.connections import put, upsert
from bot.storage.schema import games, heartbeats, logins, outages
from bot.storage.shards import Shards


def has_games(connection: Connection) -> bool:
    return connection.scalar(select(games.c.id).limit(1)) is not None


def due_by(connection: Connection, shards: Shards, time: int, at_most: int) -> list[tuple[int, int]]:
    """Games and their deadlines, earliest first."""
    query = select(games.c.id, games.c.due_at).where(games.c.due_at <= time, shards.owns(games.c.guild_id))
    return [(row.id, row.due_at) for row in connection.execute(query.order_by(games.c.due_at).limit(at_most))]


def changed_or_soon_due(connection: Connection, shards: Shards, since: int, soon: int, longest_wait: int) -> list[int]:
    """List the games that are due soon, or that have closed or been played in since a time.

    A game without a clock is due `longest_wait` after its last press, so each part is one range of an index.
    """
    recent = or_(games.c.due_at <= soon, games.c.due_at >= since + longest_wait)
    ranges = [and_(games.c.due_at.is_not(None), recent), games.c.closed_at >= since]
    return list(
        connection.scalars(union(*(select(games.c.id).where(r, shards.owns(games.c.guild_id)) for r in ranges)))
    )


def put_off(connection: Connection, game_id: int, now: int, seconds: int) -> None:
    still_due = (games.c.id == game_id) & (games.c.due_at <= now)
    connection.execute(update(games).where(still_due).values(due_at=now + seconds, timed_from=now))


def last_beat(connection: Connection, shards: Shards) -> Row[int, int | None] | None:
    """Read these shards' last heartbeat. After a change of shards there is none, so any process's last is used."""
    own_first = (heartbeats.c.shards == str(shards)).desc(), heartbeats.c.seen_at.desc()
    return connection.execute(select(heartbeats.c.seen_at, heartbeats.c.shown_until).order_by(*own_first)).first()


def wait_for_games(connection: Connection) -> None:
    """Wait, as a press would, while anything keeps games from being written. SQLite has one lock for all."""
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql("LOCK TABLE games IN ROW EXCLUSIVE MODE")


def beat(connection: Connection, shards: Shards, now: int, shown_until: int) -> None:
    put(connection, heartbeats, shards=str(shards), seen_at=now, shown_until=shown_until)


def add_outage(connection: Connection, shards: Shards, began_at: int, ended_at: int) -> None:
    outage = upsert(connection, outages).values(shards=str(shards), began_at=began_at, ended_at=ended_at)
    connection.execute(outage.on_conflict_do_nothing())


def set_back(connection: Connection, shards: Shards, now: int, seconds: int) -> None:
    """Move deadlines back by as much as the system's clock was set back, and drop outages that now lie ahead."""
    earlier = {"due_at": games.c.due_at - seconds, "timed_from": games.c.timed_from - seconds}
    timed = games.c.due_at.is_not(None), games.c.timed_from > now, shards.owns(games.c.guild_id)
    connection.execute(update(games).where(*timed).values(earlier))
    connection.execute(delete(outages).where(outages.c.shards == str(shards), outages.c.ended_at > now))


def outages_for(connection: Connection, shards: Shards, game_id: int) -> list[tuple[int, int]]:
    """The start and end of each outage that ended after a game's clock was set."""
    timed_from = select(games.c.timed_from).where(games.c.id == game_id).scalar_subquery()
    query = select(outages).where(outages.c.shards == str(shards), outages.c.ended_at > timed_from)
    return [(row.began_at, row.ended_at) for row in connection.execute(query)]


def book_login(connection: Connection, bucket: int, now: int, seconds: int) -> int:
    """Take a bucket's next free time, and keep it for so many seconds."""
    greatest = func.max if connection.dialect.name == "sqlite" else func.greatest
    booking = upsert(connection, logins).values(bucket=bucket, free_at=now + seconds)
    later = {"free_at": greatest(logins.c.free_at, now) + seconds}
    booked = booking.on_conflict_do_update(index_elements=logins.primary_key, set_=later).returning(logins.c.free_at)
    return int(connection.execute(booked).scalar_one()) - seconds
