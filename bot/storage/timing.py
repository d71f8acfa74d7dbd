"""Deadlines, and the record of when the bot was down."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, select, update

from bot.storage.database import upsert
from bot.storage.schema import games, heartbeats, outages
from bot.storage.table import Table


@dataclass(frozen=True, slots=True)
class Shards:
    """The share of the servers that one process looks after. With no ids, it is all of them."""

    count: int | None = None
    ids: tuple[int, ...] = ()

    def __str__(self) -> str:
        return f"{','.join(map(str, self.ids))}/{self.count}" if self.ids else "all"

    @property
    def has_first(self) -> bool:
        return not self.ids or 0 in self.ids


def due_by(connection: Connection, shards: Shards, time: int, at_most: int) -> list[tuple[int, int]]:
    """Games and their deadlines, earliest first."""
    query = select(games.c.id, games.c.due_at).where(games.c.due_at <= time)
    if shards.ids:
        query = query.where((func.coalesce(games.c.guild_id, 0) // (1 << 22) % shards.count).in_(shards.ids))
    return [(row.id, row.due_at) for row in connection.execute(query.order_by(games.c.due_at).limit(at_most))]


def postpone(connection: Connection, table: Table) -> bool:
    """Store a later deadline. The version stays, so the buttons already posted still count."""
    unchanged = (games.c.id == table.id) & (games.c.version == table.version) & (games.c.timed_from < table.timed_from)
    later = update(games).where(unchanged).values(due_at=table.due_at, timed_from=table.timed_from)
    return bool(connection.execute(later).rowcount)


def put_off(connection: Connection, game_id: int, now: int, seconds: int) -> None:
    still_due = (games.c.id == game_id) & (games.c.due_at <= now)
    connection.execute(update(games).where(still_due).values(due_at=now + seconds, timed_from=now))


def beat(connection: Connection, shards: Shards, now: int, longest_gap: int) -> None:
    """Note that the process is up, and count a longer gap since it last said so as an outage."""
    latest = select(func.max(heartbeats.c.seen_at))
    # After a change of shards there is no beat under the new name, and the last under any name stands in.
    seen_at = connection.scalar(latest.where(heartbeats.c.shards == str(shards))) or connection.scalar(latest)
    if seen_at and now - seen_at > longest_gap:
        outage = upsert(connection, outages).values(shards=str(shards), began_at=seen_at, ended_at=now)
        connection.execute(outage.on_conflict_do_nothing())
    alive = upsert(connection, heartbeats).values(shards=str(shards), seen_at=now)
    connection.execute(alive.on_conflict_do_update(index_elements=heartbeats.primary_key, set_={"seen_at": now}))


def downtime_since(connection: Connection, shards: Shards, time: int) -> int:
    query = select(outages.c.began_at, outages.c.ended_at).where(outages.c.shards == str(shards))
    return sum(ended - max(began, time) for began, ended in connection.execute(query.where(outages.c.ended_at > time)))


def drop_outages_before(connection: Connection, time: int) -> None:
    connection.execute(delete(outages).where(outages.c.ended_at < time))
