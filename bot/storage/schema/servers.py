"""What people and servers have chosen."""

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from bot.storage.schema.columns import flag, id_key, metadata, partial_index

preferences = Table(
    "preferences", metadata, id_key("user_id"), flag("pings"), flag("pictures"), Column("language", Text)
)

servers = Table(
    "servers",
    metadata,
    id_key("guild_id"),
    Column("defaults", Text, nullable=False, server_default="{}"),  # JSON
    Column("language", Text),
    Column("daily_channel", BigInteger),
    Column("daily_language", Text),
    flag("member"),  # the bot is in it
    Column("removed_at", BigInteger),
    Column("champions_role", BigInteger),
    Column("players_role", BigInteger),
    Column("created_roles", Text, nullable=False, server_default="[]"),  # JSON
    Column("called_at", BigInteger),  # when a lobby last called the players' role
    Column("time_zone", Text, nullable=False, server_default="UTC"),
    Column("daily_hour", Integer, nullable=False, server_default="0"),
    flag("weekend_tournament"),
    partial_index("ix_servers_removed_at", "removed_at"),
)

allowed_channels = Table("allowed_channels", metadata, id_key("guild_id"), id_key("channel_id"))

# The people whom a server's moderators have barred from ranked play.
bars = Table("bars", metadata, id_key("guild_id"), id_key("user_id", index=True), Column("name", Text, nullable=False))
