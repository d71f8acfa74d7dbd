"""A person's preferences."""

from dataclasses import asdict

from sqlalchemy import Connection, bindparam, select

from bot.model.people import Preferences
from bot.storage.database import put
from bot.storage.schema.settings import preferences

_OF_PERSON = select(*preferences.c[Preferences.__slots__]).where(preferences.c.user_id == bindparam("user"))


def load(connection: Connection, user_id: int) -> Preferences:
    row = connection.execute(_OF_PERSON, {"user": user_id}).mappings().first()
    return Preferences(**row) if row else Preferences()


def save(connection: Connection, user_id: int, chosen: Preferences) -> None:
    put(connection, preferences, user_id=user_id, **asdict(chosen))
