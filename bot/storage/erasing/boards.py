"""Deleting results, and the totals, ratings and titles that follow from them.

The record of who wears a champions' role outlasts a title, so that the bot can still take the role off.
"""

from sqlalchemy import Connection, delete, select, update

from bot.storage.schema.boards import champions, names, ratings, results, seasons, standings, wearers

_UNDER_A_NAME = (results, standings, ratings)  # each row's person has a name on its board


def forget(connection: Connection, user_id: int) -> None:
    boards = select(names.c.board_id).where(names.c.user_id == user_id)
    for table in _UNDER_A_NAME:
        connection.execute(delete(table).where(table.c.board_id.in_(boards), table.c.user_id == user_id))
    for table in (names, champions):
        connection.execute(delete(table).where(table.c.user_id == user_id))
    connection.execute(update(wearers).where(wearers.c.user_id == user_id).values(forgotten=True, try_at=0))


def remove_person(connection: Connection, board_id: int, user_id: int) -> None:
    """Delete one person's results, totals, rating, titles and name from one server's boards."""
    for table in (*_UNDER_A_NAME, names, champions):
        connection.execute(delete(table).where(table.c.board_id == board_id, table.c.user_id == user_id))


def reset(connection: Connection, board_id: int) -> None:
    for table in (*_UNDER_A_NAME, names, seasons, champions):
        connection.execute(delete(table).where(table.c.board_id == board_id))


def drop_server(connection: Connection, guild_id: int) -> None:
    connection.execute(delete(wearers).where(wearers.c.guild_id == guild_id))
