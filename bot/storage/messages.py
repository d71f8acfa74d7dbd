"""Where a table is shown: its public message, its turn ping and its private hands. None of it is a move."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select, update

from bot.storage.database import upsert
from bot.storage.schema import games, hands


@dataclass(frozen=True, slots=True)
class HandMessage:
    user_id: int
    token: str
    message_id: int
    expires_at: int


def set_public(connection: Connection, game_id: int, message_id: int, pictures: bool) -> None:
    connection.execute(update(games).where(games.c.id == game_id).values(message_id=message_id, pictures=pictures))


def swap_ping(connection: Connection, game_id: int, ping_id: int | None) -> int | None:
    """Note the new ping and return the one that it replaces."""
    old: int | None = connection.scalar(select(games.c.ping_id).where(games.c.id == game_id).with_for_update())
    connection.execute(update(games).where(games.c.id == game_id).values(ping_id=ping_id))
    return old


def set_hand(connection: Connection, game_id: int, hand: HandMessage) -> None:
    setting = upsert(connection, hands).values(game_id=game_id, **asdict(hand))
    connection.execute(setting.on_conflict_do_update(index_elements=hands.primary_key, set_=asdict(hand)))


def drop_hand(connection: Connection, game_id: int, hand: HandMessage) -> None:
    connection.execute(delete(hands).where(hands.c.game_id == game_id, hands.c.token == hand.token))


def open_hands(connection: Connection, game_id: int, now: int) -> list[HandMessage]:
    query = select(*hands.c[HandMessage.__slots__]).where(hands.c.game_id == game_id, hands.c.expires_at > now)
    return [HandMessage(*row) for row in connection.execute(query)]


def drop_expired_hands(connection: Connection, now: int) -> None:
    connection.execute(delete(hands).where(hands.c.expires_at <= now))
