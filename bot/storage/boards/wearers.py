"""Who wears a champions' role and who should: reading, comparing and recording the two."""

import json

from sqlalchemy import ColumnElement, Connection, RowMapping, and_, delete, or_, select, update

from bot.model.boards.seasons import Wearer, Worn
from bot.model.servers import Obstacle
from bot.storage.boards.seasons import reigning_season
from bot.storage.database.connections import put
from bot.storage.schema import champions, servers, wearers
from bot.storage.shards import Shards

_WITH_CHAMPIONS = servers.join(champions, champions.c.board_id == servers.c.guild_id)
_SAME_PERSON_AND_ROLE = and_(
    wearers.c.guild_id == servers.c.guild_id,
    wearers.c.role_id == servers.c.champions_role,
    wearers.c.user_id == champions.c.user_id,
)


def due(connection: Connection, shards: Shards, now: int) -> list[Wearer]:
    """List the reigning champions who lack their server's role, then those who have a role and should not."""
    month = reigning_season(connection, now)
    lacking = or_(wearers.c.worn != Worn.YES.value, wearers.c.obstacle.is_not(None))
    key = servers.c.guild_id, servers.c.champions_role.label("role_id"), champions.c.user_id
    to_give = (
        select(*key, wearers.c.worn, wearers.c.obstacle, wearers.c.forgotten, servers.c.created_roles)
        .distinct()
        .select_from(_WITH_CHAMPIONS.outerjoin(wearers, _SAME_PERSON_AND_ROLE))
        .where(servers.c.champions_role.is_not(None), champions.c.month == month, shards.owns(servers.c.guild_id))
        .where(or_(wearers.c.worn.is_(None), and_(lacking, wearers.c.try_at <= now)))
    )
    to_take = select(wearers).where(~_deserves(month), wearers.c.try_at <= now, shards.owns(wearers.c.guild_id))
    return [
        *(_read(row, deserves=True) for row in connection.execute(to_give).mappings()),
        *(_read(row, deserves=False) for row in connection.execute(to_take).mappings()),
    ]


def hindered(connection: Connection, guild_id: int, now: int) -> list[Wearer]:
    """List those in a server whom the bot could not give a role, or could not take it from."""
    query = select(wearers, _deserves(reigning_season(connection, now)).label("deserves"))
    rows = connection.execute(query.where(wearers.c.guild_id == guild_id, wearers.c.obstacle.is_not(None)))
    return [_read(row, deserves=row["deserves"]) for row in rows.mappings()]


def settled(connection: Connection, shards: Shards) -> dict[tuple[int, int], int]:
    """Return each wearer's role by server and person, leaving out those with an obstacle or a call in progress."""
    query = select(wearers).where(wearers.c.obstacle.is_(None), wearers.c.worn != Worn.PERHAPS.value)
    rows = connection.execute(query.where(shards.owns(wearers.c.guild_id)))
    return {(row.guild_id, row.user_id): row.role_id for row in rows}


def doubt(connection: Connection, guild_id: int, role_id: int, user_id: int) -> None:
    """Note that someone may have lost their role, which makes it due at once."""
    theirs = update(wearers).filter_by(guild_id=guild_id, role_id=role_id, user_id=user_id)
    connection.execute(theirs.values(worn=Worn.PERHAPS.value, try_at=0))


def save(connection: Connection, wearer: Wearer, try_at: int) -> None:
    key = {"guild_id": wearer.guild_id, "role_id": wearer.role_id, "user_id": wearer.user_id}
    obstacle = wearer.obstacle.value if wearer.obstacle else None
    put(connection, wearers, **key, worn=wearer.worn.value, obstacle=obstacle, try_at=try_at)


def drop(connection: Connection, wearer: Wearer) -> None:
    theirs = wearers.c.guild_id == wearer.guild_id, wearers.c.user_id == wearer.user_id
    connection.execute(delete(wearers).where(*theirs, wearers.c.role_id == wearer.role_id))


def _deserves(month: ColumnElement[str]) -> ColumnElement[bool]:
    query = select(champions.c.user_id).select_from(_WITH_CHAMPIONS)
    return query.where(_SAME_PERSON_AND_ROLE, champions.c.month == month).exists()


def _read(row: RowMapping, *, deserves: bool) -> Wearer:
    worn, obstacle = Worn(row["worn"] or Worn.NO), Obstacle(row["obstacle"]) if row["obstacle"] else None
    key, created = (row["guild_id"], row["role_id"], row["user_id"]), json.loads(row.get("created_roles", "[]"))
    return Wearer(*key, deserves, worn, obstacle, bool(row["forgotten"]), row["role_id"] in created)
