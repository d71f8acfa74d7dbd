"""What the bot's processes keep for their own work: the messages that they show, their heartbeats and their logins."""

from sqlalchemy import BigInteger, Column, Table, Text

from bot.storage.schema.columns import flag, id_key, metadata, partial_index

# The messages that show a game or a contest, or hang on one.
copies = Table(
    "copies",
    metadata,
    Column("subject", Text, primary_key=True),
    id_key("subject_id"),
    Column("role", Text, primary_key=True),
    id_key("user_id", index=True),  # 0 for the channel's
    Column("message_id", BigInteger, nullable=False),
    Column("token", Text),
    Column("expires_at", BigInteger),  # of the token
    flag("original"),  # the message is the token's own response, not a follow-up
    Column("language", Text, nullable=False),
    partial_index("ix_copies_expires_at", "expires_at"),
)

# The subjects that one process has changed and another one shows.
outdated = Table(
    "outdated",
    metadata,
    Column("subject", Text, primary_key=True),
    id_key("subject_id"),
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
    id_key("began_at"),
    Column("ended_at", BigInteger, nullable=False),
)

# When each of Discord's login buckets is next free.
logins = Table("logins", metadata, id_key("bucket"), Column("free_at", BigInteger, nullable=False))
