"""Results, the totals and ratings that follow from them, and the champions of each month."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text, UniqueConstraint

from bot.storage.schema.columns import Serial, counts, flag, id_key, metadata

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
    *counts("seats", "banked", "thirty_ones", "knocks", "backfires"),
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
    id_key("board_id"),
    id_key("user_id"),
    Column("period", Text, primary_key=True),
    *counts("banked", "wins", "games"),
    Index(None, "board_id", "period", "banked", "wins", "user_id"),
    sqlite_with_rowid=False,
)

ratings = Table(
    "ratings",
    metadata,
    id_key("board_id"),
    id_key("user_id"),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    *counts("games", "established", "points"),  # the last two are what the board is sorted by
    Index(None, "board_id", "established", "points", "user_id"),
    sqlite_with_rowid=False,
)

names = Table(
    "names",
    metadata,
    id_key("board_id"),
    id_key("user_id", index=True),
    Column("name", Text, nullable=False),
    Column("username", Text, nullable=False, server_default=""),  # shown when two on a page have one name
    sqlite_with_rowid=False,
)

# A month in which someone played on a board. It is decided once it is over, and then announced.
seasons = Table(
    "seasons",
    metadata,
    id_key("board_id"),
    Column("month", Text, primary_key=True),
    flag("decided"),
    flag("announced"),
    Index(None, "decided", "month"),
    sqlite_with_rowid=False,
)

champions = Table(
    "champions",
    metadata,
    id_key("board_id"),
    Column("month", Text, primary_key=True),
    Column("title", Text, primary_key=True),  # the tab that they led
    id_key("user_id", index=True),
    Column("name", Text, nullable=False),
    *counts("chips"),
    sqlite_with_rowid=False,
)

# Whom the bot has given a champions' role, or is trying to. Without the members intent it cannot ask Discord.
wearers = Table(
    "wearers",
    metadata,
    id_key("guild_id"),
    id_key("role_id"),
    id_key("user_id", index=True),
    Column("worn", Text, nullable=False),
    Column("obstacle", Text),
    Column("try_at", BigInteger, nullable=False, server_default="0"),
    flag("forgotten"),
)
