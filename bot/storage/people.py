"""A person's preferences."""

from collections.abc import Mapping
from dataclasses import asdict

from sqlalchemy import Connection, bindparam, select

from bot.model.people import Preferences
from bot.storage.copies import announce_games_read_by
from bot.storage.database.connections import upsert
from bot.storage.schema import preferences

_COLUMNS = preferences.c[Preferences.__slots__]
_OF_PERSON = select(*_COLUMNS).where(preferences.c.user_id == bindparam("user"))


def load(connection: Connection, user_id: int) -> Preferences:
    row = connection.execute(_OF_PERSON, {"user": user_id}).mappings().first()
    return Preferences(**row) if row else Preferences()


def change(connection: Connection, user_id: int, changes: Mapping[str, object]) -> Preferences:
    """Set these preferences and leave the others, in one statement, so that changes made at once all count."""
    adding = upsert(connection, preferences).values({"user_id": user_id, **asdict(Preferences()), **changes})
    setting = adding.on_conflict_do_update(index_elements=preferences.primary_key, set_=changes)
    announce_games_read_by(connection, user_id)
    return Preferences(**connection.execute(setting.returning(*_COLUMNS)).mappings().one())
