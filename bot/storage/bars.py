"""The people whom a server has barred from ranked play."""

from sqlalchemy import Connection, bindparam, select

from bot.storage.schema.settings import bars

_ONE = select(bars.c.user_id).where(bars.c.guild_id == bindparam("guild"), bars.c.user_id == bindparam("user"))


def is_barred(connection: Connection, guild_id: int, user_id: int) -> bool:
    return connection.scalar(_ONE, {"guild": guild_id, "user": user_id}) is not None
