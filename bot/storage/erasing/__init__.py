"""Every way that data is deleted: on request, and when it has grown old.

Contests always come before boards, so that a title that another process is just awarding for them goes too.
"""

from sqlalchemy import Connection, delete

from bot.storage.erasing import boards, contests, copies, games, settings
from bot.storage.schema.processes import outages


def forget(connection: Connection, user_id: int) -> None:
    """Remove a person's results and own games, and take their id and name off what others can still see."""
    for part in (contests, boards, copies, settings, games):
        part.forget(connection, user_id)


def reset_board(connection: Connection, board_id: int) -> None:
    """Delete every result on a server's boards."""
    contests.reset(connection, board_id)
    boards.reset(connection, board_id)


def remove_person(connection: Connection, board_id: int, user_id: int) -> None:
    """Delete one person's results from a server's boards."""
    contests.remove_person(connection, board_id, user_id)
    boards.remove_person(connection, board_id, user_id)


def drop_server(connection: Connection, guild_id: int) -> None:
    """Delete everything that is stored about a server."""
    games.drop_server(connection, guild_id)
    contests.drop_server(connection, guild_id)
    reset_board(connection, guild_id)
    boards.drop_server(connection, guild_id)
    settings.drop_server(connection, guild_id)


def drop_older_than(connection: Connection, time: int, at_most: int) -> None:
    """Delete old games and contests with all their parts. Results and tournament wins stay."""
    games.drop_older_than(connection, time, at_most)
    contests.drop_older_than(connection, time, at_most)
    connection.execute(delete(outages).where(outages.c.ended_at < time))
