"""A server's settings, whether the bot is still in it, and whom it has barred from ranked play."""

import json
from collections.abc import Callable, Collection

from sqlalchemy import Connection, bindparam, delete, or_, select, update

from bot.model.calendar import day_at
from bot.model.people import Person
from bot.model.servers import ServerSettings
from bot.model.table.seats import Unranked
from bot.model.table.status import Status
from bot.storage.contests import days
from bot.storage.copies import announce_games
from bot.storage.database.connections import put, upsert
from bot.storage.schema import FIRST_GUEST, allowed_channels, bars, contests, games, removals, scores, seats, servers
from bot.storage.shards import Shards

_BAR = select(bars.c.user_id).where(bars.c.guild_id == bindparam("guild"), bars.c.user_id == bindparam("user"))
_AS_THEY_ARE = (
    "language",
    "daily_channel",
    "daily_language",
    "champions_role",
    "players_role",
    "time_zone",
    "daily_hour",
    "weekend_tournament",
)


def load(connection: Connection, guild_id: int) -> ServerSettings:
    row = connection.execute(select(servers).where(servers.c.guild_id == guild_id)).mappings().first()
    if row is None:
        return ServerSettings()
    channels = connection.scalars(select(allowed_channels.c.channel_id).where(allowed_channels.c.guild_id == guild_id))
    return ServerSettings(
        json.loads(row["defaults"]),
        frozenset(channels),
        created_roles=frozenset(json.loads(row["created_roles"])),
        **{name: row[name] for name in _AS_THEY_ARE},
    )


def change(
    connection: Connection, guild_id: int, edit: Callable[[ServerSettings], ServerSettings], now: int
) -> ServerSettings:
    """Edit the settings as they now stand. The server's row is locked first, so edits made at once all count."""
    adding = upsert(connection, servers).values(guild_id=guild_id)
    connection.execute(adding.on_conflict_do_update(index_elements=servers.primary_key, set_={"guild_id": guild_id}))
    old = load(connection, guild_id)
    new = edit(old)
    plain = {name: getattr(new, name) for name in _AS_THEY_ARE}
    as_json = {"defaults": json.dumps(dict(new.defaults)), "created_roles": json.dumps(sorted(new.created_roles))}
    put(connection, servers, guild_id=guild_id, **plain, **as_json)
    dropped = allowed_channels.c.channel_id.in_(old.channels - new.channels)
    connection.execute(delete(allowed_channels).where(allowed_channels.c.guild_id == guild_id, dropped))
    for channel_id in new.channels - old.channels:
        connection.execute(allowed_channels.insert(), {"guild_id": guild_id, "channel_id": channel_id})
    days.cut_short(connection, guild_id, range(day_at(now, old.zone), day_at(now, new.zone)))
    days.announce_posts(connection, [guild_id])
    return new


def members(connection: Connection, shards: Shards) -> set[int]:
    return set(connection.scalars(select(servers.c.guild_id).where(servers.c.member, shards.owns(servers.c.guild_id))))


def removed(connection: Connection) -> dict[int, int]:
    """Return the servers that the bot was removed from, each with the time."""
    query = select(servers.c.guild_id, servers.c.removed_at).where(servers.c.removed_at.is_not(None))
    return {row.guild_id: row.removed_at for row in connection.execute(query)}


def set_membership(connection: Connection, guild_ids: Collection[int], *, member: bool, removed_at: int | None) -> None:
    for guild_id in guild_ids:
        put(connection, servers, guild_id=guild_id, member=member, removed_at=removed_at)


def keep(connection: Connection, guild_id: int) -> None:
    """Call off the deletion of a server's data."""
    connection.execute(update(servers).where(servers.c.guild_id == guild_id).values(removed_at=None))


def has_players_role(connection: Connection, guild_id: int) -> bool:
    return connection.scalar(select(servers.c.players_role).where(servers.c.guild_id == guild_id)) is not None


def claim_call(connection: Connection, guild_id: int, now: int, pause: int) -> int | None:
    """Note a call of the players' role. If the last was under `pause` seconds ago, return when the next may be."""
    is_rested = or_(servers.c.called_at.is_(None), servers.c.called_at <= now - pause)
    if connection.execute(
        update(servers).where(servers.c.guild_id == guild_id, is_rested).values(called_at=now)
    ).rowcount:
        return None
    return int(connection.scalars(select(servers.c.called_at + pause).where(servers.c.guild_id == guild_id)).one())


def is_barred(connection: Connection, guild_id: int, user_id: int) -> bool:
    return connection.scalar(_BAR, {"guild": guild_id, "user": user_id}) is not None


def barred(connection: Connection, guild_id: int) -> list[Person]:
    query = select(bars.c.user_id, bars.c.name).where(bars.c.guild_id == guild_id)
    return [Person(*row) for row in connection.execute(query.order_by(bars.c.name, bars.c.user_id))]


def bar(connection: Connection, guild_id: int, person: Person) -> None:
    """Bar a person, and unrank their seats in the server's games that have not yet given them a result."""
    put(connection, bars, guild_id=guild_id, user_id=person.id, name=person.name)
    theirs = seats.c.user_id == person.id, seats.c.settled.is_(False), seats.c.unranked.is_(None)
    here = games.c.guild_id == guild_id, games.c.contest_id.is_(None), games.c.closed_at.is_(None)
    # A new version, so that an action that read the seat before now, a lobby's deal included, starts again.
    raising = update(games).where(games.c.id.in_(select(seats.c.game_id).where(*theirs)), *here)
    rows = connection.execute(raising.values(version=games.c.version + 1).returning(games.c.id, games.c.status))
    dealt = [row.id for row in rows if row.status == Status.PLAYING]
    unranking = update(seats).where(seats.c.game_id.in_(dealt), seats.c.seat < FIRST_GUEST, *theirs)
    connection.execute(unranking.values(unranked=Unranked.BARRED.value, slot=None))
    announce_games(connection, games.c.id.in_(dealt))
    _keep_out_of_contests(connection, guild_id, person.id)


def _keep_out_of_contests(connection: Connection, board_id: int, user_id: int) -> None:
    """Keep a person's unfinished games in open contests from ever counting on a board."""
    is_open = scores.c.contest_id.in_(select(contests.c.id).where(contests.c.closed.is_(False)))
    theirs = scores.c.board_id == board_id, scores.c.user_id == user_id, scores.c.chips.is_(None), is_open
    removed = select(scores.c.contest_id, scores.c.user_id, scores.c.board_id).where(*theirs)
    connection.execute(upsert(connection, removals).from_select(removals.c.keys(), removed).on_conflict_do_nothing())
    connection.execute(delete(scores).where(*theirs))


def lift_bar(connection: Connection, guild_id: int, user_id: int) -> None:
    connection.execute(delete(bars).where(bars.c.guild_id == guild_id, bars.c.user_id == user_id))
