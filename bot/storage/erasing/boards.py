"""Deleting results, and the totals and ratings that follow from them."""

from sqlalchemy import Connection, delete, select

from bot.storage.schema.boards import names, ratings, results, standings

_UNDER_A_NAME = (results, standings, ratings)  # each row's person has a name on its board


def forget(connection: Connection, user_id: int) -> None:
    boards = select(names.c.board_id).where(names.c.user_id == user_id)
    for table in _UNDER_A_NAME:
        connection.execute(delete(table).where(table.c.board_id.in_(boards), table.c.user_id == user_id))
    connection.execute(delete(names).where(names.c.user_id == user_id))


def remove_person(connection: Connection, board_id: int, user_id: int) -> None:
    """Delete one person's results, totals, rating and name from one server's boards."""
    for table in (*_UNDER_A_NAME, names):
        connection.execute(delete(table).where(table.c.board_id == board_id, table.c.user_id == user_id))


def reset(connection: Connection, board_id: int) -> None:
    for table in (*_UNDER_A_NAME, names):
        connection.execute(delete(table).where(table.c.board_id == board_id))
