"""What the bot's processes note about themselves."""

from sqlalchemy import (
    BigInteger,
    Column,
    Table,
    Text,
)

from bot.storage.schema.columns import id_key, metadata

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
