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

Serial = BigInteger().with_variant(Integer, "sqlite")


def _partial_index(name: str, *columns: str, where: object = None, unique: bool = False) -> Index:
    """Index only the rows that meet a condition: by default, that the first column has a value."""
    condition = text(f"{columns[0]} IS NOT NULL") if where is None else where
    return Index(name, *columns, unique=unique, sqlite_where=condition, postgresql_where=condition)


def _id_key(name: str, *, index: bool = False) -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False, index=index)


def _part_of(parent: str) -> Column[int]:
    return Column(f"{parent}_id", ForeignKey(f"{parent}s.id", ondelete="CASCADE"), primary_key=True)


def _counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


def _username() -> Column[str]:
    return Column("username", Text, nullable=False, server_default="")


def _round_columns(*, nullable: bool) -> list[Column[Any]]:
    return [
        Column("leader", Integer, nullable=nullable),
        Column("lives", Text, nullable=nullable),  # "5 4 0 5" at the deal; a free ride counts as one more
        Column("tells", Text, nullable=nullable),  # JSON: what the table saw in earlier rounds
        Column("deck", Text, nullable=nullable),  # "7D AS ...", top first
        Column("moves", Text, nullable=nullable),  # "draw,discard 7D,knock"
        Column("events", Text),  # "p0 p0 b1 L2": a kind and a seat.
    ]


# Games, their seats and their ended rounds

FIRST_GUEST = 100  # guests are stored with the seats, numbered from here, so that a claim or an erasure covers both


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
    _flag("locked"),
    Column("opened_at", BigInteger, nullable=False, server_default="0"),
    Column("timed_from", BigInteger, nullable=False),
    Column("due_at", BigInteger),
    _flag("stalled"),
    Column("winner", Integer),
    Column("closed_at", BigInteger),
    Column("closer_id", BigInteger),
    Column("closer", Text),
    Column("moments", Text),  # JSON
    _partial_index("uq_games_rematch_of", "rematch_of", where=text("status = 'lobby'"), unique=True),
    _partial_index("ix_games_rematch_of", "rematch_of"),
    _partial_index("ix_games_due_at", "due_at"),
    _partial_index("ix_games_closed_at", "closed_at"),
    _partial_index("ix_games_closer_id", "closer_id"),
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
    _username(),
    *_counts("chips", "missed", "thirty_ones", "knocks", "backfires"),
    _flag("novice"),
    _flag("settled"),  # of a guest: they left a seat that someone else has taken
    Column("joined_in", Integer),
    Column("left_in", Integer),
    Column("left_at", Integer),
    Column("out_at", Integer),
    Column("former_left_at", Integer),
    _flag("carried"),
    Column("claim", Text),  # "own <channel>" or "friends <channel>", while the person is in the game
    Column("slot", Text),  # "<server> <0 to 2>", while the person is in a ranked game
    Column("unranked", Text),
    Column("guest_state", Text),  # a guest has one, and a seat none
    Column("wins", Integer, nullable=False, server_default="0"),  # a guest's, in the table's earlier games
    _partial_index("uq_seats_slot", "slot", "user_id", unique=True),
    _partial_index("uq_seats_claim", "claim", "user_id", unique=True),
    _partial_index("ix_seats_user_id", "user_id"),
    sqlite_with_rowid=False,
)

rounds = Table(
    "rounds",
    metadata,
    _part_of("game"),
    Column("round", Integer, primary_key=True),
    *_round_columns(nullable=False),
)

# The daily deal and tournaments


# The stock: deals whose decks have been chosen, and which no contest has used yet.
deals = Table(
    "deals",
    metadata,
    Column("secret", Text, primary_key=True),
    Column("shelf", Text, nullable=False),  # a rule set, with "daily " before it for the daily deal
    Column("decks", Text, nullable=False),
    Column("par", Text, nullable=False),  # JSON
)

contests = Table(
    "contests",
    metadata,
    Column("id", Serial, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("day", Integer),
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
    Column("decks", Text),  # "12 345 ...": each round's deck number. Without them, round n has deck n.
    Column("claim", BigInteger),  # an open tournament's board, where its opener may have no other
    Column("weekend", Integer),  # the Friday of a server's weekend tournament, in days since 1970
    Column("opener_digest", Text),  # a keyed hash of an opener who has been forgotten, while a limit needs it
    UniqueConstraint("day", "rules"),
    Index(None, "closed"),
    _partial_index("uq_contests_claim", "claim", "opener_id", unique=True),
    _partial_index("uq_contests_weekend", "weekend", "guild_id", unique=True),
    _partial_index("ix_contests_opener_digest", "opener_digest"),
    sqlite_autoincrement=True,
)

# A person's one try. It has a score if it was finished in time.
entries = Table(
    "entries",
    metadata,
    _part_of("contest"),
    _id_key("user_id", index=True),
    Column("game_id", BigInteger, nullable=False),
    Column("score", Text),  # JSON
    Column("streak", Integer),
)

# Keyed hashes of the entrants who have been forgotten, kept until the contest closes.
used_tries = Table("used_tries", metadata, _part_of("contest"), Column("digest", Text, primary_key=True))

# The boards from which a moderator has removed a result, kept until the contest closes so that it stays off.
removals = Table("removals", metadata, _part_of("contest"), _id_key("user_id", index=True), _id_key("board_id"))

# The channels in which a result has been shared.
shares = Table(
    "shares",
    metadata,
    _part_of("contest"),
    _id_key("user_id", index=True),
    _id_key("channel_id"),
    Column("board_id", BigInteger, nullable=False, index=True),
)

# Each board on which an entry counts.
scores = Table(
    "scores",
    metadata,
    _part_of("contest"),
    _id_key("user_id", index=True),
    _id_key("board_id"),
    Column("name", Text, nullable=False),
    Column("chips", Integer),
    Column("taken", Integer),
    _username(),
    Column("closes_at", BigInteger),  # when a daily deal's date ends on this board
    Index(None, "board_id", "contest_id", "chips", "taken", "user_id"),
    sqlite_with_rowid=False,
)

# Totals of the daily deals from one Monday, in days since 1970.
weeks = Table(
    "weeks",
    metadata,
    _id_key("board_id"),
    Column("monday", Integer, primary_key=True, index=True),
    _id_key("user_id", index=True),
    Column("name", Text, nullable=False),
    *_counts("chips", "taken"),
    _username(),
    Index(None, "board_id", "monday", "chips", "taken", "user_id"),
    sqlite_with_rowid=False,
)

# Totals of one month's daily deals, such as those of "2027-01".
months = Table(
    "months",
    metadata,
    _id_key("board_id"),
    Column("month", Text, primary_key=True),
    _id_key("user_id", index=True),
    Column("name", Text, nullable=False),
    *_counts("chips", "taken", "days"),
    _username(),
    Index(None, "board_id", "month", "chips", "taken", "user_id"),
    sqlite_with_rowid=False,
)

tournament_counts = Table(
    "tournament_counts", metadata, _id_key("user_id"), _id_key("board_id", index=True), *_counts("finished")
)

tournament_wins = Table(
    "tournament_wins", metadata, _id_key("user_id"), _id_key("board_id", index=True), _id_key("contest_id")
)

# What a server did on each of its dates. A row is kept as long as that date's deal.
server_days = Table(
    "server_days",
    metadata,
    _id_key("guild_id"),
    Column("day", Integer, primary_key=True, autoincrement=False, index=True),
    Column("rules", Text),  # of its daily deal, from when the first person begins it
    Column("streak", Integer),  # the dates in a row, up to this one, on which somebody played there
    _flag("cut_short"),  # a change of time zone ended or skipped this date, so missing it breaks no streak
)

# The posts that the bot has made, or is making, by itself.
posts = Table(
    "posts",
    metadata,
    _id_key("guild_id"),
    Column("kind", Text, primary_key=True),
    _id_key("number"),
    Column("channel_id", BigInteger, nullable=False),
    Column("due_at", BigInteger, nullable=False, index=True),
    Column("retry_at", BigInteger),  # none once it has been posted
    Column("message_id", BigInteger, index=True),
    _partial_index("ix_posts_retry_at", "retry_at"),
)

# Results, the totals and ratings that follow from them, and champions

# A board is a server's id, or a DM's channel id. Results outlive their games, so they have no foreign key.
results = Table(
    "results",
    metadata,
    Column("id", Serial, primary_key=True),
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
    Column("utc_offset", Integer, nullable=False, server_default="0"),  # of the board's time zone then, in seconds
    UniqueConstraint("game_id", "user_id"),
    Index(None, "board_id", "user_id", "id"),
)

# Totals of the ranked results. A period is "all", a month such as "2026-12", or a week such as "2026-W52".
standings = Table(
    "standings",
    metadata,
    _id_key("board_id"),
    _id_key("user_id"),
    Column("period", Text, primary_key=True),
    *_counts("banked", "wins", "games"),
    Index(None, "board_id", "period", "banked", "wins", "user_id"),
    sqlite_with_rowid=False,
)

ratings = Table(
    "ratings",
    metadata,
    _id_key("board_id"),
    _id_key("user_id"),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    *_counts("games", "established", "points"),  # the last two are what the board is sorted by
    Index(None, "board_id", "established", "points", "user_id"),
    sqlite_with_rowid=False,
)

names = Table(
    "names",
    metadata,
    _id_key("board_id"),
    _id_key("user_id", index=True),
    Column("name", Text, nullable=False),
    _username(),  # shown when two on a page have one name
    sqlite_with_rowid=False,
)

# A month in which someone played on a board. It is decided once it is over, and then announced.
seasons = Table(
    "seasons",
    metadata,
    _id_key("board_id"),
    Column("month", Text, primary_key=True),
    _flag("decided"),
    _flag("announced"),
    Index(None, "decided", "month"),
    sqlite_with_rowid=False,
)

champions = Table(
    "champions",
    metadata,
    _id_key("board_id"),
    Column("month", Text, primary_key=True),
    Column("title", Text, primary_key=True),  # the tab that they led
    _id_key("user_id", index=True),
    Column("name", Text, nullable=False),
    *_counts("chips"),
    sqlite_with_rowid=False,
)

# Whom the bot has given a champions' role, or is trying to. Without the members intent it cannot ask Discord.
wearers = Table(
    "wearers",
    metadata,
    _id_key("guild_id"),
    _id_key("role_id"),
    _id_key("user_id", index=True),
    Column("worn", Text, nullable=False),
    Column("obstacle", Text),
    Column("try_at", BigInteger, nullable=False, server_default="0"),
    _flag("forgotten"),
)

# What people and servers have chosen

preferences = Table(
    "preferences", metadata, _id_key("user_id"), _flag("pings"), _flag("pictures"), Column("language", Text)
)

servers = Table(
    "servers",
    metadata,
    _id_key("guild_id"),
    Column("defaults", Text, nullable=False, server_default="{}"),  # JSON
    Column("language", Text),
    Column("daily_channel", BigInteger),
    Column("daily_language", Text),
    _flag("member"),  # the bot is in it
    Column("removed_at", BigInteger),
    Column("champions_role", BigInteger),
    Column("players_role", BigInteger),
    Column("created_roles", Text, nullable=False, server_default="[]"),  # JSON
    Column("called_at", BigInteger),  # when a lobby last called the players' role
    Column("time_zone", Text, nullable=False, server_default="UTC"),
    Column("daily_hour", Integer, nullable=False, server_default="0"),
    _flag("weekend_tournament"),
    _partial_index("ix_servers_removed_at", "removed_at"),
)

allowed_channels = Table("allowed_channels", metadata, _id_key("guild_id"), _id_key("channel_id"))

# The people whom a server's moderators have barred from ranked play.
bars = Table(
    "bars", metadata, _id_key("guild_id"), _id_key("user_id", index=True), Column("name", Text, nullable=False)
)

# What the bot's processes keep for their own work

# The messages that show a game, a contest or a daily post, and a game's pings and pop-ups.
copies = Table(
    "copies",
    metadata,
    Column("subject", Text, primary_key=True),
    _id_key("subject_id"),
    Column("role", Text, primary_key=True),
    _id_key("user_id", index=True),  # 0 for the channel's
    Column("message_id", BigInteger, nullable=False),
    Column("token", Text),
    Column("expires_at", BigInteger),  # of the token
    _flag("original"),  # the message is the token's own response, not a follow-up
    Column("language", Text, nullable=False),
    _partial_index("ix_copies_expires_at", "expires_at"),
)

# The subjects that one process has changed and another one shows.
outdated = Table(
    "outdated",
    metadata,
    Column("subject", Text, primary_key=True),
    _id_key("subject_id"),
    Column("guild_id", BigInteger),
)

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
    _id_key("began_at"),
    Column("ended_at", BigInteger, nullable=False),
)

# When each of Discord's login buckets is next free.
logins = Table("logins", metadata, _id_key("bucket"), Column("free_at", BigInteger, nullable=False))
