"""The tables of the database. Times are Unix seconds; Discord's ids are 64-bit."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    text,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

_Serial = BigInteger().with_variant(Integer, "sqlite")
# Spelled out, not bound: SQLite uses a partial index only for a query that repeats its condition.
HOLDS_CHANNEL = text("status IN ('lobby', 'playing')")


def _partial(name: str, column: str, condition: object, *, unique: bool = False) -> Index:
    return Index(name, column, unique=unique, sqlite_where=condition, postgresql_where=condition)


def _game_id() -> Column[int]:
    return Column("game_id", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


def _option_columns(*, nullable: bool) -> list[Column[Any]]:
    return [
        Column("rules", Text, nullable=nullable),
        Column("seats", Integer, nullable=nullable),
        Column("chips", Integer, nullable=nullable),
        Column("three_of_a_kind", Boolean, nullable=nullable),
        Column("free_ride", Boolean, nullable=nullable),
        Column("bots", Text, nullable=nullable),
        Column("clock", Integer, nullable=nullable),
    ]


def _round_columns(*, nullable: bool) -> list[Column[Any]]:
    return [
        Column("leader", Integer, nullable=nullable),
        Column("lives", Text, nullable=nullable),  # "5 4 0 5" at the deal; a free ride counts as one more
        Column("tells", Text, nullable=nullable),  # JSON: what the table saw in earlier rounds
        Column("deck", Text, nullable=nullable),  # "7D AS ...", top first
        Column("moves", Text, nullable=nullable),  # "draw,discard 7D,knock"
    ]


# The round on the table is in the game's own row, so that a usual press reads one row and writes one.
games = Table(
    "games",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("guild_id", BigInteger),
    Column("channel_id", BigInteger, nullable=False),
    *_option_columns(nullable=False),
    Column("friends", Boolean, nullable=False),
    Column("practice", Boolean, nullable=False),
    Column("secret", Text, nullable=False),
    Column("round", Integer),
    *_round_columns(nullable=True),
    Column("winner", Integer),
    Column("active_at", BigInteger, nullable=False),
    Column("timed_from", BigInteger, nullable=False),
    Column("due_at", BigInteger),
    Column("closed_at", BigInteger),
    Column("message_id", BigInteger),
    Column("pictures", Boolean, nullable=False),
    Column("ping_id", BigInteger),
    _partial("uq_games_open_channel", "channel_id", HOLDS_CHANNEL, unique=True),
    _partial("ix_games_due_at", "due_at", text("due_at IS NOT NULL")),
    _partial("ix_games_closed_at", "closed_at", text("closed_at IS NOT NULL")),
    Index(None, "channel_id", "closed_at"),
    sqlite_autoincrement=True,  # an old button must never name a new game
)

seats = Table(
    "seats",
    metadata,
    _game_id(),
    Column("seat", Integer, primary_key=True),
    Column("user_id", BigInteger),
    Column("name", Text, nullable=False),
    Column("chips", Integer, nullable=False),
    Column("missed", Integer, nullable=False),
    Column("thirty_ones", Integer, nullable=False),
    Column("knocks", Integer, nullable=False),
    Column("backfires", Integer, nullable=False),
    _partial("ix_seats_user_id", "user_id", text("user_id IS NOT NULL")),
    sqlite_with_rowid=False,
)

rounds = Table(
    "rounds",
    metadata,
    _game_id(),
    Column("round", Integer, primary_key=True),
    *_round_columns(nullable=False),
)

# The private message that shows a person their cards, for as long as Discord lets it be edited.
hands = Table(
    "hands",
    metadata,
    _game_id(),
    Column("user_id", BigInteger, primary_key=True),
    Column("token", Text, nullable=False),
    Column("message_id", BigInteger, nullable=False),
    Column("expires_at", BigInteger, nullable=False, index=True),
)

# A board is a server's id, or a DM's channel id. Results outlive their games, so they have no foreign key.
results = Table(
    "results",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("game_id", BigInteger, nullable=False),
    Column("board_id", BigInteger, nullable=False),
    Column("user_id", BigInteger, nullable=False),
    Column("finished_at", BigInteger, nullable=False),
    Column("rules", Text, nullable=False),
    Column("bots", Text, nullable=False),
    Column("seats", Integer, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("banked", Integer, nullable=False),
    Column("thirty_ones", Integer, nullable=False),
    Column("knocks", Integer, nullable=False),
    Column("backfires", Integer, nullable=False),
    Column("rank", Integer),
    Column("streak", Integer),
    UniqueConstraint("game_id", "user_id"),
    Index(None, "board_id", "user_id", "id"),
)

# Totals of the ranked results. A period is "all", a month such as "2026-12", or a week such as "2026-W52".
standings = Table(
    "standings",
    metadata,
    Column("board_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("banked", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("games", Integer, nullable=False),
    Index(None, "board_id", "period", "banked", "wins", "user_id"),
    sqlite_with_rowid=False,
)

names = Table(
    "names",
    metadata,
    Column("board_id", BigInteger, primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("name", Text, nullable=False),
    sqlite_with_rowid=False,
)

server_defaults = Table(
    "server_defaults",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    *_option_columns(nullable=True),
)

allowed_channels = Table(
    "allowed_channels",
    metadata,
    Column("guild_id", BigInteger, primary_key=True),
    Column("channel_id", BigInteger, primary_key=True),
)

# `shards` names the process: "all", or such as "0,1/4".
heartbeats = Table(
    "heartbeats",
    metadata,
    Column("shards", Text, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("shards", Text, primary_key=True),
    Column("began_at", BigInteger, primary_key=True),
    Column("ended_at", BigInteger, nullable=False),
)
