"""Games, their seats and their ended rounds."""

from typing import Any

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text, text

from bot.storage.schema.columns import Serial, counts, flag, metadata, part_of, partial_index

FIRST_GUEST = 100  # guests are stored with the seats, numbered from here, so that a claim or an erasure covers both


def _round_columns(*, nullable: bool) -> list[Column[Any]]:
    return [
        Column("leader", Integer, nullable=nullable),
        Column("lives", Text, nullable=nullable),  # "5 4 0 5" at the deal; a free ride counts as one more
        Column("tells", Text, nullable=nullable),  # JSON: what the table saw in earlier rounds
        Column("deck", Text, nullable=nullable),  # "7D AS ...", top first
        Column("moves", Text, nullable=nullable),  # "draw,discard 7D,knock"
        Column("events", Text),  # "p0 p0 b1 L2": a kind and a seat.
    ]


# The round on the table is in the game's own row, so that a usual press reads one row and writes one.
games = Table(
    "games",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("guild_id", BigInteger, index=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("options", Text, nullable=False, server_default="{}"),  # JSON: the value of each
    Column("chosen", Text, nullable=False, server_default="{}"),  # JSON: those that somebody chose
    Column("secret", Text, nullable=False),
    Column("language", Text, nullable=False, server_default="en"),
    Column("contest_id", BigInteger),
    Column("rematch_of", BigInteger),
    Column("round", Integer),
    *_round_columns(nullable=True),
    Column("recap", Text),  # JSON
    Column("since", Integer, nullable=False, server_default="0"),  # the version when a card last moved
    Column("ready", Text, nullable=False, server_default=""),  # "0 2": seats that are done with the showdown
    Column("losses", Text),  # "0 1 0": an entrant's, in each round
    Column("bot_wins", Integer, nullable=False, server_default="0"),
    flag("locked"),
    Column("opened_at", BigInteger, nullable=False, server_default="0"),
    Column("timed_from", BigInteger, nullable=False),
    Column("due_at", BigInteger),
    flag("stalled"),
    Column("winner", Integer),
    Column("closed_at", BigInteger),
    Column("closer_id", BigInteger),
    Column("closer", Text),
    Column("moments", Text),  # JSON
    partial_index("uq_games_rematch_of", "rematch_of", where=text("status = 'lobby'"), unique=True),
    partial_index("ix_games_rematch_of", "rematch_of"),
    partial_index("ix_games_due_at", "due_at"),
    partial_index("ix_games_closed_at", "closed_at"),
    partial_index("ix_games_closer_id", "closer_id"),
    Index(None, "channel_id", "closed_at"),
    sqlite_autoincrement=True,  # an old button must never name a new game
)

seats = Table(
    "seats",
    metadata,
    part_of("game"),
    Column("seat", Integer, primary_key=True),
    Column("user_id", BigInteger),
    Column("name", Text, nullable=False),
    Column("username", Text, nullable=False, server_default=""),
    *counts("chips", "missed", "thirty_ones", "knocks", "backfires"),
    flag("novice"),
    flag("settled"),  # of a guest: they left a seat that someone else has taken
    Column("joined_in", Integer),
    Column("left_in", Integer),
    Column("left_at", Integer),
    Column("out_at", Integer),
    Column("former_left_at", Integer),
    flag("carried"),
    Column("claim", Text),  # "own <channel>" or "friends <channel>", while the person is in the game
    Column("slot", Text),  # "<server> <0 to 2>", while the person is in a ranked game
    Column("unranked", Text),
    Column("guest_state", Text),  # a guest has one, and a seat none
    Column("wins", Integer, nullable=False, server_default="0"),  # a guest's, in the table's earlier games
    partial_index("uq_seats_slot", "slot", "user_id", unique=True),
    partial_index("uq_seats_claim", "claim", "user_id", unique=True),
    partial_index("ix_seats_user_id", "user_id"),
    sqlite_with_rowid=False,
)

rounds = Table(
    "rounds",
    metadata,
    part_of("game"),
    Column("round", Integer, primary_key=True),
    *_round_columns(nullable=False),
)
