"""The daily deal and tournaments."""

from sqlalchemy import (
    BigInteger,
    Column,
    Index,
    Integer,
    Table,
    Text,
)

from bot.storage.schema.columns import Serial, counts, flag, id_key, metadata, part_of

contests = Table(
    "contests",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("day", Integer, unique=True),
    Column("guild_id", BigInteger),
    Column("channel_id", BigInteger),
    Column("opener_id", BigInteger),
    Column("opener", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("closes_at", BigInteger, nullable=False, index=True),
    flag("closed"),
    Column("par", Text),  # JSON
    Index(None, "closed"),
    sqlite_autoincrement=True,
)

# A person's one try. It has a score if it was finished in time.
entries = Table(
    "entries",
    metadata,
    part_of("contest"),
    id_key("user_id", index=True),
    Column("game_id", BigInteger, nullable=False),
    Column("score", Text),  # JSON
    Column("streak", Integer),
)

# Each board on which an entry counts.
scores = Table(
    "scores",
    metadata,
    part_of("contest"),
    id_key("user_id", index=True),
    id_key("board_id"),
    Column("name", Text, nullable=False),
    Column("chips", Integer),
    Column("taken", Integer),
    Index(None, "board_id", "contest_id", "chips", "taken", "user_id"),
    sqlite_with_rowid=False,
)

# Totals of the daily deals from one Monday, in days since 1970.
weeks = Table(
    "weeks",
    metadata,
    id_key("board_id"),
    Column("monday", Integer, primary_key=True, index=True),
    id_key("user_id", index=True),
    Column("name", Text, nullable=False),
    *counts("chips", "taken"),
    Index(None, "board_id", "monday", "chips", "taken", "user_id"),
    sqlite_with_rowid=False,
)

tournament_wins = Table(
    "tournament_wins", metadata, id_key("user_id"), id_key("board_id", index=True), id_key("contest_id")
)
