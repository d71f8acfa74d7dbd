"""The messages that the publisher keeps up to date."""

from sqlalchemy import (
    BigInteger,
    Column,
    Table,
    Text,
)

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
