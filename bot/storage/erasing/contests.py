"""Deleting contests, and people's entries and results in them."""

from sqlalchemy import ColumnElement, Connection, delete, or_, select, update

from bot.model.calendar import DAY
from bot.storage.changes import Subject
from bot.storage.contests import days
from bot.storage.contests.contests import touch, unclosed_entered_by
from bot.storage.database.connections import upsert
from bot.storage.erasing.copies import drop_with_copies
from bot.storage.schema.contests import (
    contests,
    entries,
    months,
    posts,
    removals,
    scores,
    server_days,
    shares,
    tournament_counts,
    tournament_wins,
    used_tries,
    weeks,
)
from bot.storage.schema.copies import copies

_TOTALS = (weeks, months, tournament_counts, tournament_wins)


def forget(connection: Connection, user_id: int) -> None:
    """Delete all that names a person. Each open contest that they entered keeps a keyed hash, against a second try."""
    entered = select(entries.c.contest_id).where(entries.c.user_id == user_id)
    # A new version, so that a close that read the contest before now cannot count what is deleted.
    touch(connection, or_(contests.c.id.in_(entered), contests.c.opener_id == user_id))
    for contest in unclosed_entered_by(connection, user_id):
        used = upsert(connection, used_tries).values(contest_id=contest.id, digest=contest.try_digest(user_id))
        connection.execute(used.on_conflict_do_nothing())
    days.announce_posts(connection, select(months.c.board_id).where(months.c.user_id == user_id))
    for table in (entries, scores, removals, shares, *_TOTALS):
        connection.execute(delete(table).where(table.c.user_id == user_id))
    connection.execute(update(contests).where(contests.c.opener_id == user_id).values(opener_id=None, opener=""))


def reset(connection: Connection, board_id: int) -> None:
    """Take every contest's results off a board. An open tournament, and a game that is unfinished, still count."""
    days.announce_posts(connection, [board_id])
    running = select(contests.c.id).where(contests.c.closed.is_(False), contests.c.day.is_(None))
    _remove_scores(connection, scores.c.board_id == board_id, scores.c.contest_id.not_in(running))
    for table in _TOTALS:
        connection.execute(delete(table).where(table.c.board_id == board_id))


def remove_person(connection: Connection, board_id: int, user_id: int) -> None:
    """Take one person's results off a board."""
    days.announce_posts(connection, [board_id])
    _remove_scores(connection, scores.c.board_id == board_id, scores.c.user_id == user_id)
    for table in _TOTALS:
        connection.execute(delete(table).where(table.c.board_id == board_id, table.c.user_id == user_id))


def drop_server(connection: Connection, guild_id: int) -> None:
    drop_with_copies(connection, contests, contests.c.guild_id == guild_id)
    for table in (scores, removals, shares):
        connection.execute(delete(table).where(table.c.board_id == guild_id))
    connection.execute(delete(server_days).where(server_days.c.guild_id == guild_id))
    _drop_posts(connection, posts.c.guild_id == guild_id)


def drop_older_than(connection: Connection, time: int, at_most: int) -> None:
    """Delete the contests, weeks, dates and posts from before a time. Months stay."""
    drop_with_copies(connection, contests, contests.c.closes_at < time, at_most)
    connection.execute(delete(weeks).where(weeks.c.monday < time // DAY))
    connection.execute(delete(server_days).where(server_days.c.day < time // DAY))
    _drop_posts(connection, posts.c.due_at < time - 2 * DAY)  # a month's champions are due for 31 days


def _drop_posts(connection: Connection, condition: ColumnElement[bool]) -> None:
    """Delete the records of posts, and with them every daily post's copy that is left without one."""
    if connection.execute(delete(posts).where(condition)).rowcount:
        recorded = select(posts.c.number).where(posts.c.message_id == copies.c.subject_id).exists()
        connection.execute(delete(copies).where(copies.c.subject == Subject.daily_post(0).kind, ~recorded))


def _remove_scores(connection: Connection, *conditions: ColumnElement[bool]) -> None:
    """Delete these scores, except those of games that may yet be finished.

    An open contest remembers each removal, since opening the daily deal again would otherwise bring the score back.
    """
    is_open = scores.c.contest_id.in_(select(contests.c.id).where(contests.c.closed.is_(False)))
    finished = scores.c.chips.is_not(None)
    doomed = (*conditions, or_(finished, ~is_open))
    touch(connection, contests.c.id.in_(select(scores.c.contest_id).where(*doomed)))
    removed = select(scores.c.contest_id, scores.c.user_id, scores.c.board_id).where(*conditions, finished, is_open)
    connection.execute(upsert(connection, removals).from_select(removals.c.keys(), removed).on_conflict_do_nothing())
    connection.execute(delete(scores).where(*doomed))
