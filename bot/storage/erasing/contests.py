"""Deleting contests, and people's entries in them."""

from sqlalchemy import Connection, delete, select, update

from bot.model.standings import DAY
from bot.storage.erasing.copies import drop_with_copies
from bot.storage.schema.contests import contests, entries, scores, tournament_wins, weeks


def forget(connection: Connection, user_id: int) -> None:
    for table in (entries, scores, weeks, tournament_wins):
        connection.execute(delete(table).where(table.c.user_id == user_id))
    connection.execute(update(contests).where(contests.c.opener_id == user_id).values(opener_id=None, opener=""))


def reset(connection: Connection, board_id: int) -> None:
    """Take every contest's results off a board. A tournament that is still being played goes on."""
    for table in (weeks, tournament_wins):
        connection.execute(delete(table).where(table.c.board_id == board_id))
    running = select(contests.c.id).where(contests.c.closed.is_(False), contests.c.day.is_(None))
    connection.execute(delete(scores).where(scores.c.board_id == board_id, scores.c.contest_id.not_in(running)))


def drop_server(connection: Connection, guild_id: int) -> None:
    drop_with_copies(connection, contests, contests.c.guild_id == guild_id)


def drop_older_than(connection: Connection, time: int, at_most: int) -> None:
    drop_with_copies(connection, contests, contests.c.closes_at < time, 1)
    connection.execute(delete(weeks).where(weeks.c.monday < time // DAY))
