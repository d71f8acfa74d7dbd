"""Every deletion of data: of a person, of results, of a server, and of what has grown old.

Contests always come before boards, so that a title that another process is just awarding for them goes too.
The record of who wears a champions' role outlasts a title, so that the bot can still take the role off.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, func, or_, select, update

from bot.model.calendar import DAY
from bot.model.table.guests import GuestState
from bot.model.table.status import Status
from bot.storage.changes import CONTEST, DAILY_POST, GAME
from bot.storage.contests import days
from bot.storage.contests.contests import touch, unclosed_entered_by
from bot.storage.copies import Role, announce_games
from bot.storage.database.connections import ConflictError, upsert
from bot.storage.schema import (
    allowed_channels,
    bars,
    champions,
    contests,
    copies,
    entries,
    games,
    months,
    names,
    outages,
    posts,
    preferences,
    ratings,
    removals,
    results,
    scores,
    seasons,
    seats,
    server_days,
    servers,
    shares,
    standings,
    tournament_counts,
    tournament_wins,
    used_tries,
    wearers,
    weeks,
)

_CONTEST_TOTALS = (weeks, months, tournament_counts, tournament_wins)
_UNDER_A_NAME = (results, standings, ratings)  # each row's person has a name on its board
_REMOVED = [state.value for state in GuestState if state.is_removed]
_NEVER_LEFT = 1_000_000  # as a seat's `left_in`: it was a person's in every round
_IDS_IN_A_STATEMENT = 500


# A person


def forget(connection: Connection, user_id: int) -> bool:
    """Remove a person's results and own games, and take their id and name off what others can still see.

    A bar loses its name but stays, or being forgotten would lift it. Returns whether there is one.
    """
    _forget_in_contests(connection, user_id)
    on_boards = select(names.c.board_id).where(names.c.user_id == user_id)
    for table in _UNDER_A_NAME:
        connection.execute(delete(table).where(table.c.board_id.in_(on_boards), table.c.user_id == user_id))
    _delete_from(connection, (names, champions, copies, preferences), user_id=user_id)
    connection.execute(update(wearers).where(wearers.c.user_id == user_id).values(forgotten=True, try_at=0))
    _forget_in_games(connection, user_id)
    return bool(connection.execute(update(bars).where(bars.c.user_id == user_id).values(name="")).rowcount)


def _forget_in_contests(connection: Connection, user_id: int) -> None:
    """Delete all that names a person. Each open contest that they entered keeps a keyed hash, against a second try."""
    entered = select(entries.c.contest_id).where(entries.c.user_id == user_id)
    # A new version, so that a close that read the contest before now cannot count what is deleted.
    touch(connection, or_(contests.c.id.in_(entered), contests.c.opener_id == user_id))
    for contest in unclosed_entered_by(connection, user_id):
        used = upsert(connection, used_tries).values(contest_id=contest.id, digest=contest.try_digest(user_id))
        connection.execute(used.on_conflict_do_nothing())
    days.announce_posts(connection, select(months.c.board_id).where(months.c.user_id == user_id))
    _delete_from(connection, (entries, scores, removals, shares, *_CONTEST_TOTALS), user_id=user_id)
    connection.execute(update(contests).where(contests.c.opener_id == user_id).values(opener_id=None, opener=""))


def _forget_in_games(connection: Connection, user_id: int) -> None:
    """Erase a person who has left every table. If they have sat down again since, raise `ConflictError`."""
    theirs = games.c.id.in_(select(seats.c.game_id).where(seats.c.user_id == user_id))
    running = games.c.status.in_([Status.LOBBY.value, Status.PLAYING.value])
    company = select(seats.c.seat).where(seats.c.game_id == games.c.id, seats.c.user_id != user_id).exists()
    unseen_by_others = or_(games.c.guild_id.is_(None), games.c.contest_id.is_not(None)) & ~company
    _drop_with_copies(connection, games, theirs & unseen_by_others & ~running)
    # A new version, so that an action that read the seat before now cannot write it back.
    connection.execute(update(games).where(theirs).values(version=games.c.version + 1))
    announce_games(connection, theirs | (games.c.closer_id == user_id))
    # A table that had removed the person can no longer tell them from a newcomer, so its rematch is locked.
    removed = select(seats.c.game_id).where(seats.c.user_id == user_id, seats.c.guest_state.in_(_REMOVED))
    connection.execute(update(games).where(games.c.id.in_(removed)).values(locked=True))
    connection.execute(delete(seats).where(seats.c.user_id == user_id, seats.c.guest_state.is_not(None)))
    playing = seats.c.left_in.is_(None) & select(games.c.id).where(games.c.id == seats.c.game_id, running).exists()
    nameless = {"user_id": None, "name": "", "username": "", "left_in": func.coalesce(seats.c.left_in, _NEVER_LEFT)}
    connection.execute(update(seats).where(seats.c.user_id == user_id, ~playing).values(nameless))
    connection.execute(update(games).where(games.c.closer_id == user_id).values(closer_id=None, closer=""))
    if connection.scalar(select(seats.c.game_id).where(seats.c.user_id == user_id).limit(1)):
        raise ConflictError


# Results


def reset_board(connection: Connection, board_id: int) -> None:
    """Delete every result on a server's boards. An open tournament, and a game that is unfinished, still count."""
    days.announce_posts(connection, [board_id])
    running = select(contests.c.id).where(contests.c.closed.is_(False), contests.c.day.is_(None))
    _remove_scores(connection, scores.c.board_id == board_id, scores.c.contest_id.not_in(running))
    _delete_from(connection, (*_CONTEST_TOTALS, *_UNDER_A_NAME, names, seasons, champions), board_id=board_id)


def remove_person(connection: Connection, board_id: int, user_id: int) -> None:
    """Delete one person's results, totals, rating, titles and name from a server's boards."""
    days.announce_posts(connection, [board_id])
    _remove_scores(connection, scores.c.board_id == board_id, scores.c.user_id == user_id)
    _delete_from(connection, (*_CONTEST_TOTALS, *_UNDER_A_NAME, names, champions), board_id=board_id, user_id=user_id)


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


# A server, and what has grown old


def drop_server(connection: Connection, guild_id: int) -> None:
    """Delete everything that is stored about a server."""
    for table in (games, contests):
        _drop_with_copies(connection, table, table.c.guild_id == guild_id)
    _delete_from(connection, (scores, removals, shares), board_id=guild_id)
    _drop_posts(connection, posts.c.guild_id == guild_id)
    reset_board(connection, guild_id)
    _delete_from(connection, (server_days, wearers, allowed_channels, bars, servers), guild_id=guild_id)


def drop_older_than(connection: Connection, time: int, at_most: int) -> None:
    """Delete old games, contests, weeks and posts with all their parts. Results, months and tournament wins stay."""
    _drop_with_copies(connection, games, games.c.closed_at < time, at_most)
    _drop_with_copies(connection, contests, contests.c.closes_at < time, at_most)
    connection.execute(delete(weeks).where(weeks.c.monday < time // DAY))
    connection.execute(delete(server_days).where(server_days.c.day < time // DAY))
    _drop_posts(connection, posts.c.due_at < time - 2 * DAY)  # a month's champions are due for 31 days
    connection.execute(delete(outages).where(outages.c.ended_at < time))


def drop_expired_tokens(connection: Connection, now: int) -> None:
    """Delete expired tokens, and with them the private copies, which nothing else can reach."""
    in_channel = copies.c.role.in_([Role.PUBLIC.value, Role.PING.value])
    connection.execute(delete(copies).where(copies.c.expires_at <= now, ~in_channel))
    connection.execute(update(copies).where(copies.c.expires_at <= now).values(token=None, expires_at=None))


def _drop_posts(connection: Connection, condition: ColumnElement[bool]) -> None:
    """Delete the records of posts, and with them every daily post's copy that is left without one."""
    if connection.execute(delete(posts).where(condition)).rowcount:
        recorded = select(posts.c.number).where(posts.c.message_id == copies.c.subject_id).exists()
        connection.execute(delete(copies).where(copies.c.subject == DAILY_POST, ~recorded))


def _drop_with_copies(
    connection: Connection, table: Table, condition: ColumnElement[Any], at_most: int | None = None
) -> None:
    """Delete games or contests, and their copies, which no foreign key ties to them."""
    ids = list(connection.scalars(select(table.c.id).where(condition).limit(at_most)))
    kind = GAME if table is games else CONTEST
    for start in range(0, len(ids), _IDS_IN_A_STATEMENT):
        some = ids[start : start + _IDS_IN_A_STATEMENT]
        connection.execute(delete(copies).where(copies.c.subject == kind, copies.c.subject_id.in_(some)))
        connection.execute(delete(table).where(table.c.id.in_(some)))


def _delete_from(connection: Connection, tables: Sequence[Table], **key: int) -> None:
    for table in tables:
        connection.execute(delete(table).filter_by(**key))
