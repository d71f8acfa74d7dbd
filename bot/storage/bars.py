"""The people whom a server has barred from ranked play."""

from sqlalchemy import Connection, bindparam, delete, select

from bot.model.people import Person
from bot.storage.database.connections import put
from bot.storage.schema.settings import bars

_ONE = select(bars.c.user_id).where(bars.c.guild_id == bindparam("guild"), bars.c.user_id == bindparam("user"))


def is_barred(connection: Connection, guild_id: int, user_id: int) -> bool:
    return connection.scalar(_ONE, {"guild": guild_id, "user": user_id}) is not None


def is_barred_anywhere(connection: Connection, user_id: int) -> bool:
    return connection.scalar(select(bars.c.guild_id).where(bars.c.user_id == user_id).limit(1)) is not None


def everyone(connection: Connection, guild_id: int) -> list[Person]:
    query = select(bars.c.user_id, bars.c.name).where(bars.c.guild_id == guild_id)
    return [Person(*row) for row in connection.execute(query.order_by(bars.c.name, bars.c.user_id))]


def add(connection: Connection, guild_id: int, person: Person) -> None:
    put(connection, bars, guild_id=guild_id, user_id=person.id, name=person.name)


def lift(connection: Connection, guild_id: int, user_id: int) -> None:
    connection.execute(delete(bars).where(bars.c.guild_id == guild_id, bars.c.user_id == user_id))
