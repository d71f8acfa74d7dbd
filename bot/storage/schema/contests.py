"""The daily deal and tournaments."""

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text, UniqueConstraint

from bot.storage.schema.columns import Serial, counts, flag, id_key, metadata, part_of, partial_index


def _username() -> Column[str]:
    return Column("username", Text, nullable=False, server_default="")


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
    flag("closed"),
    Column("par", Text),  # JSON
    Column("decks", Text),  # "12 345 ...": each round's deck number. Without them, round n has deck n.
    Column("claim", BigInteger),  # an open tournament's board, where its opener may have no other
    Column("weekend", Integer),  # the Friday of a server's weekend tournament, in days since 1970
    Column("opener_digest", Text),  # a keyed hash of an opener who has been forgotten, while a limit needs it
    UniqueConstraint("day", "rules"),
    Index(None, "closed"),
    partial_index("uq_contests_claim", "claim", "opener_id", unique=True),
    partial_index("uq_contests_weekend", "weekend", "guild_id", unique=True),
    partial_index("ix_contests_opener_digest", "opener_digest"),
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

# Keyed hashes of the entrants who have been forgotten, kept until the contest closes.
used_tries = Table("used_tries", metadata, part_of("contest"), Column("digest", Text, primary_key=True))

# The boards from which a moderator has removed a result, kept until the contest closes so that it stays off.
removals = Table("removals", metadata, part_of("contest"), id_key("user_id", index=True), id_key("board_id"))

# The channels in which a result has been shared.
shares = Table(
    "shares",
    metadata,
    part_of("contest"),
    id_key("user_id", index=True),
    id_key("channel_id"),
    Column("board_id", BigInteger, nullable=False, index=True),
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
    _username(),
    Column("closes_at", BigInteger),  # when a daily deal's date ends on this board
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
    _username(),
    Index(None, "board_id", "monday", "chips", "taken", "user_id"),
    sqlite_with_rowid=False,
)

# Totals of one month's daily deals, such as those of "2027-01".
months = Table(
    "months",
    metadata,
    id_key("board_id"),
    Column("month", Text, primary_key=True),
    id_key("user_id", index=True),
    Column("name", Text, nullable=False),
    *counts("chips", "taken", "days"),
    _username(),
    Index(None, "board_id", "month", "chips", "taken", "user_id"),
    sqlite_with_rowid=False,
)

tournament_counts = Table(
    "tournament_counts", metadata, id_key("user_id"), id_key("board_id", index=True), *counts("finished")
)

tournament_wins = Table(
    "tournament_wins", metadata, id_key("user_id"), id_key("board_id", index=True), id_key("contest_id")
)

# What a server did on each of its dates. A row is kept as long as that date's deal.
server_days = Table(
    "server_days",
    metadata,
    id_key("guild_id"),
    Column("day", Integer, primary_key=True, autoincrement=False, index=True),
    Column("rules", Text),  # of its daily deal, from when the first person begins it
    Column("streak", Integer),  # the dates in a row, up to this one, on which somebody played there
    flag("cut_short"),  # a change of time zone ended or skipped this date, so missing it breaks no streak
)

# The posts that the bot has made, or is making, by itself.
posts = Table(
    "posts",
    metadata,
    id_key("guild_id"),
    Column("kind", Text, primary_key=True),
    id_key("number"),
    Column("channel_id", BigInteger, nullable=False),
    Column("due_at", BigInteger, nullable=False, index=True),
    Column("retry_at", BigInteger),  # none once it has been posted
    Column("message_id", BigInteger, index=True),
    partial_index("ix_posts_retry_at", "retry_at"),
)
