"""The tables of the database. Times are Unix seconds; Discord's ids are 64-bit."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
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
IN_LOBBY = text("status = 'lobby'")


def _partial(name: str, *columns: str, where: object = None, unique: bool = False) -> Index:
    """Unless told otherwise, an index of the rows that have a value in its first column."""
    condition = text(f"{columns[0]} IS NOT NULL") if where is None else where
    return Index(name, *columns, unique=unique, sqlite_where=condition, postgresql_where=condition)


def _key(name: str, *, index: bool = False) -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False, index=index)


def _part_of(parent: str) -> Column[int]:
    return Column(f"{parent}_id", ForeignKey(f"{parent}s.id", ondelete="CASCADE"), primary_key=True)


def _counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


def _round_columns(*, nullable: bool) -> list[Column[Any]]:
    return [
        Column("leader", Integer, nullable=nullable),
        Column("lives", Text, nullable=nullable),  # "5 4 0 5" at the deal; a free ride counts as one more
        Column("tells", Text, nullable=nullable),  # JSON: what the table saw in earlier rounds
        Column("deck", Text, nullable=nullable),  # "7D AS ...", top first
        Column("moves", Text, nullable=nullable),  # "draw,discard 7D,knock"
        Column("events", Text),  # "p0 p0 b1 L2": a kind and a seat. Format 0001 kept none.
    ]


# The round on the table is in the game's own row, so that a usual press reads one row and writes one.
games = Table(
    "games",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("guild_id", BigInteger, index=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("options", Text, nullable=False, server_default="{}"),  # JSON: those that were chosen
    Column("secret", Text, nullable=False),
    Column("language", Text, nullable=False, server_default="en"),
    Column("contest_id", BigInteger),
    Column("rematch_of", BigInteger),
    Column("round", Integer),
    *_round_columns(nullable=True),
    Column("recap", Text),  # JSON
    Column("steps", Text),
    Column("timed_from", BigInteger, nullable=False),
    Column("due_at", BigInteger),
    _flag("stalled"),
    Column("winner", Integer),
    Column("closed_at", BigInteger),
    Column("closer_id", BigInteger),
    Column("closer", Text),
    Column("digest", Text),
    Column("moments", Text),  # JSON
    _partial("uq_games_rematch_of", "rematch_of", where=IN_LOBBY, unique=True),
    _partial("ix_games_due_at", "due_at"),
    _partial("ix_games_closed_at", "closed_at"),
    _partial("ix_games_closer_id", "closer_id"),
    Index(None, "channel_id", "closed_at"),
    sqlite_autoincrement=True,  # an old button must never name a new game
)

seats = Table(
    "seats",
    metadata,
    _part_of("game"),
    Column("seat", Integer, primary_key=True),
    Column("user_id", BigInteger),
    Column("name", Text, nullable=False),
    Column("username", Text, nullable=False, server_default=""),
    *_counts("chips", "missed", "thirty_ones", "knocks", "backfires"),
    _flag("novice"),
    _flag("settled"),
    Column("left_in", Integer),
    Column("left_at", Integer),
    Column("out_at", Integer),
    Column("claim", Text),  # "own <channel>" or "friends <channel>", while the person is in the game
    _partial("uq_seats_claim", "claim", "user_id", unique=True),
    _partial("ix_seats_user_id", "user_id"),
    sqlite_with_rowid=False,
)

rounds = Table(
    "rounds",
    metadata,
    _part_of("game"),
    Column("round", Integer, primary_key=True),
    *_round_columns(nullable=False),
)

# The messages that show a game or a contest, or hang on one.
copies = Table(
    "copies",
    metadata,
    Column("subject", Text, primary_key=True),
    _key("subject_id"),
    Column("role", Text, primary_key=True),
    _key("user_id", index=True),  # 0 for the channel's
    Column("message_id", BigInteger, nullable=False),
    Column("token", Text),
    Column("expires_at", BigInteger),  # of the token
    _flag("original"),  # the message is the token's own response, not a follow-up
    _flag("pictures"),
    Column("language", Text, nullable=False),
    _partial("ix_copies_expires_at", "expires_at"),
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
    Column("ranked", Boolean, nullable=False),
    Column("won", Boolean, nullable=False),
    *_counts("seats", "banked", "thirty_ones", "knocks", "backfires"),
    Column("place", Integer),
    Column("rank", Integer),
    Column("streak", Integer),
    Column("rivals", Text),  # JSON: their ratings then, and who was ahead. A result with none is not rated.
    Column("rating_before", Double),
    Column("rating", Double),
    Column("rated_games", Integer),
    UniqueConstraint("game_id", "user_id"),
    Index(None, "board_id", "user_id", "id"),
)

# Totals of the ranked results. A period is "all", a month such as "2026-12", or a week such as "2026-W52".
standings = Table(
    "standings",
    metadata,
    _key("board_id"),
    _key("user_id"),
    Column("period", Text, primary_key=True),
    *_counts("banked", "wins", "games"),
    Index(None, "board_id", "period", "banked", "wins", "user_id"),
    sqlite_with_rowid=False,
)

ratings = Table(
    "ratings",
    metadata,
    _key("board_id"),
    _key("user_id"),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    *_counts("games", "established", "points"),  # the last two are what the board is sorted by
    Index(None, "board_id", "established", "points", "user_id"),
    sqlite_with_rowid=False,
)

names = Table(
    "names",
    metadata,
    _key("board_id"),
    _key("user_id", index=True),
    Column("name", Text, nullable=False),
    sqlite_with_rowid=False,
)

contests = Table(
    "contests",
    metadata,
    Column("id", _Serial, primary_key=True),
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
    _flag("closed"),
    Column("par", Text),  # JSON
    Index(None, "closed"),
    sqlite_autoincrement=True,
)

# A person's one try. It has a score if it was finished in time.
entries = Table(
    "entries",
    metadata,
    _part_of("contest"),
    _key("user_id", index=True),
    Column("game_id", BigInteger, nullable=False),
    Column("score", Text),  # JSON
    Column("streak", Integer),
)

# Each board on which an entry counts.
scores = Table(
    "scores",
    metadata,
    _part_of("contest"),
    _key("user_id", index=True),
    _key("board_id"),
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
    _key("board_id"),
    Column("monday", Integer, primary_key=True, index=True),
    _key("user_id", index=True),
    Column("name", Text, nullable=False),
    *_counts("chips", "taken"),
    Index(None, "board_id", "monday", "chips", "taken", "user_id"),
    sqlite_with_rowid=False,
)

tournament_wins = Table("tournament_wins", metadata, _key("user_id"), _key("board_id", index=True), _key("contest_id"))

preferences = Table(
    "preferences", metadata, _key("user_id"), _flag("pings"), _flag("pictures"), Column("language", Text)
)

servers = Table(
    "servers",
    metadata,
    _key("guild_id"),
    Column("defaults", Text, nullable=False, server_default="{}"),  # JSON
    Column("language", Text),
    Column("daily_channel", BigInteger),
    Column("daily_language", Text),
    Column("posted_day", Integer, nullable=False, server_default="0"),
    _flag("member"),  # the bot is in it
    Column("removed_at", BigInteger),
    _partial("ix_servers_posted_day", "posted_day", where=text("daily_channel IS NOT NULL")),
    _partial("ix_servers_removed_at", "removed_at"),
)

allowed_channels = Table("allowed_channels", metadata, _key("guild_id"), _key("channel_id"))

# `shards` names the process: "all", or such as "0,1/4".
heartbeats = Table(
    "heartbeats",
    metadata,
    Column("shards", Text, primary_key=True),
    Column("seen_at", BigInteger, nullable=False),
    Column("shown_until", BigInteger),  # every change before this has reached Discord
)

outages = Table(
    "outages",
    metadata,
    Column("shards", Text, primary_key=True),
    _key("began_at"),
    Column("ended_at", BigInteger, nullable=False),
)

# When each of Discord's login buckets is next free.
logins = Table("logins", metadata, _key("bucket"), Column("free_at", BigInteger, nullable=False))
