"""What is stored under a person's id: keeping their name fresh, and removing it all."""

from sqlalchemy import Connection, delete, select, update

from bot.storage.schema import games, hands, names, results, seats, standings

FORGOTTEN = "Someone"


def has_other_name(connection: Connection, board_id: int, user_id: int, name: str) -> bool:
    stored = connection.scalar(select(names.c.name).where(names.c.board_id == board_id, names.c.user_id == user_id))
    return stored not in (None, name)


def rename(connection: Connection, board_id: int, user_id: int, name: str) -> None:
    connection.execute(update(names).where(names.c.board_id == board_id, names.c.user_id == user_id).values(name=name))


def forget(connection: Connection, user_id: int) -> None:
    """Remove a person's results and DM games, and take their id and name off the games that others can still see."""
    boards = select(names.c.board_id).where(names.c.user_id == user_id)
    for table in (results, standings):
        connection.execute(delete(table).where(table.c.board_id.in_(boards), table.c.user_id == user_id))
    for table in (names, hands):
        connection.execute(delete(table).where(table.c.user_id == user_id))
    theirs = games.c.id.in_(select(seats.c.game_id).where(seats.c.user_id == user_id))
    connection.execute(delete(games).where(theirs, games.c.guild_id.is_(None)))
    # A new version, so that an action that read the seat before now cannot write it back.
    connection.execute(update(games).where(theirs).values(version=games.c.version + 1))
    connection.execute(update(seats).where(seats.c.user_id == user_id).values(user_id=None, name=FORGOTTEN))
