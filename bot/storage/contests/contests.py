"""Reading and writing contests, their entries and their standings."""

import json
from dataclasses import fields
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, and_, delete, func, or_, select, update

from bot.model.boards.pages import PAGE_SIZE, last_page
from bot.model.contests.contest import Contest
from bot.model.contests.standings import (
    Finisher,
    Standings,
    Winners,
    told_apart,
    widest_split,
)
from bot.model.options import DEFAULTS
from bot.model.people import Person, Venue
from bot.model.table.table import Table
from bot.storage import copies, posts
from bot.storage.changes import Subject, announce
from bot.storage.contests import days, deals, totals
from bot.storage.contests.deals import read_score
from bot.storage.database.connections import ConflictError, put, racing, upsert
from bot.storage.ids import new_id
from bot.storage.ranking import Ranking
from bot.storage.schema import contests, entries, games, removals, scores, shares, used_tries
from bot.storage.shards import Shards

RESULT = "result"  # the kind of the post that announces a tournament's winners
_AS_THEY_ARE = tuple(field.name for field in fields(Contest) if field.name != "deal")
_OPEN = contests.c.closed.is_(False)
_SCORE_OF_ENTRY = and_(scores.c.contest_id == entries.c.contest_id, scores.c.user_id == entries.c.user_id)

# Contests


def load_all(connection: Connection, *conditions: ColumnElement[bool]) -> list[Contest]:
    return [_read(row) for row in connection.execute(select(contests).where(*conditions).order_by(contests.c.id))]


def load(connection: Connection, contest_id: int) -> Contest | None:
    return next(iter(load_all(connection, contests.c.id == contest_id)), None)


def of_day(connection: Connection, day: int, rules: str) -> Contest | None:
    return next(iter(load_all(connection, contests.c.day == day, contests.c.rules == rules)), None)


def unclosed_entered_by(connection: Connection, user_id: int) -> list[Contest]:
    return load_all(
        connection, _OPEN, contests.c.id.in_(select(entries.c.contest_id).where(entries.c.user_id == user_id))
    )


def closing_by(connection: Connection, shards: Shards, time: int) -> list[Contest]:
    return load_all(connection, _OPEN, contests.c.closes_at <= time, shards.owns(contests.c.guild_id))


def tournaments_since(connection: Connection, shards: Shards, time: int) -> list[int]:
    """The tournaments that are open, or closed at that time or later."""
    since = or_(_OPEN, contests.c.closes_at >= time)
    query = select(contests.c.id).where(contests.c.day.is_(None), since, shards.owns(contests.c.guild_id))
    return list(connection.scalars(query))


def add(connection: Connection, contest: Contest, now: int) -> None:
    """Store a new contest and take its deal out of the stock.

    It is a conflict if the deal is gone, its date or weekend has one already, or the opener has one open on this board.
    """
    deals.take(connection, contest.deal)
    contest.id = new_id(now)
    row = {name: getattr(contest, name) for name in _AS_THEY_ARE} | deals.deal_columns(contest.deal)
    with racing():
        connection.execute(contests.insert(), row | {"claim": contest.board_id})


def close(connection: Connection, contest: Contest) -> None:
    """Close a contest and count its results. It is a conflict if the contest has changed since it was read."""
    unchanged = contests.c.id == contest.id, contests.c.version == contest.version
    if not touch(connection, *unchanged, closed=True, closes_at=contest.closes_at, claim=None):
        raise ConflictError
    copies.announce_games(connection, games.c.id.in_(select(entries.c.game_id).filter_by(contest_id=contest.id)))
    for table in (used_tries, removals):
        connection.execute(delete(table).where(table.c.contest_id == contest.id))
    if board_id := contest.board_id:
        totals.add_tournament(connection, contest.id, board_id, field_of(connection, contest.id, board_id))
    if contest.guild_id and contest.channel_id:
        posts.plan(connection, posts.Post(contest.guild_id, RESULT, contest.id, contest.channel_id, contest.closes_at))


def announce_dates_ended(connection: Connection, shards: Shards, time: int) -> None:
    """Announce the games of daily deals whose date ends on some board at exactly this time."""
    running = (
        select(entries.c.game_id)
        .select_from(entries.join(contests).join(scores, _SCORE_OF_ENTRY))
        .where(_OPEN, contests.c.day.is_not(None))
    )
    ended = running.where(scores.c.closes_at == time)
    copies.announce_games(connection, and_(games.c.id.in_(ended), shards.owns(games.c.guild_id)))


def touch(connection: Connection, *conditions: ColumnElement[bool], **values: object) -> bool:
    """Raise the version of these contests, set any values, and announce them. Returns whether there was one."""
    touching = update(contests).where(*conditions).values(version=contests.c.version + 1, **values)
    touched = connection.execute(touching.returning(contests.c.id, contests.c.guild_id, contests.c.day)).all()
    for contest in touched:
        if contest.day is None:  # a daily deal has no card
            announce(connection, Subject.contest(contest.id), contest.guild_id)
    return bool(touched)


# Entries


def game_of(connection: Connection, contest_id: int, user_id: int) -> int | None:
    return connection.execute(select(entries.c.game_id).where(*_entry(contest_id, user_id))).scalar()


def latest_games_of(connection: Connection, user_id: int, channel_id: int, at_most: int) -> list[int]:
    """A person's games in daily deals, and in this channel's tournaments, newest first."""
    return list(connection.scalars(_games_of(user_id, channel_id).limit(at_most)))


def unfinished_games_of(connection: Connection, user_id: int, channel_id: int, now: int) -> list[int]:
    """The games that a person is still playing in today's deal and in this channel's open tournaments."""
    query = _games_of(user_id, channel_id).join(games, games.c.id == entries.c.game_id)
    in_time = select(scores.c.board_id).where(_SCORE_OF_ENTRY, _date_lasts(now)).exists()
    return list(connection.scalars(query.where(contests.c.closes_at > now, in_time, games.c.closed_at.is_(None))))


def last_presses(connection: Connection, contest_id: int) -> list[int]:
    """The time of the latest press in each of a contest's unfinished games."""
    query = select(games.c.timed_from).join(entries, entries.c.game_id == games.c.id)
    return list(connection.scalars(query.where(entries.c.contest_id == contest_id, games.c.closed_at.is_(None))))


def count_finished_by(connection: Connection, user_id: int, rules: str) -> int:
    """Count the contests of one rule set whose game a person has finished."""
    theirs = select(func.count()).select_from(entries.join(contests)).where(entries.c.user_id == user_id)
    return connection.execute(theirs.where(entries.c.score.is_not(None), contests.c.rules == rules)).scalar_one()


def has_used_try(connection: Connection, contest: Contest, user_id: int) -> bool:
    """Whether the person entered and was then forgotten."""
    theirs = used_tries.c.contest_id == contest.id, used_tries.c.digest == contest.try_digest(user_id)
    return connection.scalar(select(used_tries.c.digest).where(*theirs)) is not None


def enter(connection: Connection, table: Table) -> None:
    """Record a new table as its person's try. It is a conflict if they have one, or the contest has just closed."""
    entry, seat = table.entry, table.seats[0]
    assert entry and seat.user_id
    if not _touch_if_open(connection, entry.contest_id, table.clock.timed_from):
        raise ConflictError
    row = {"contest_id": entry.contest_id, "user_id": seat.user_id, "game_id": table.id}
    with racing():
        connection.execute(entries.insert(), row)
    if entry.day:
        days.lengthen_streak(connection, seat.user_id, table.board_id, entry.day)
    venue, person = Venue(table.channel_id, table.guild_id), Person(seat.user_id, seat.name, seat.username)
    count_on(connection, entry.contest_id, venue, person, table.clock.timed_from)


def finish(connection: Connection, table: Table) -> None:
    """Put a game's score on every board where it counts, if the contest is still open."""
    assert table.entry and table.outcome.closed_at is not None
    contest_id, user_id = table.entry.contest_id, table.seats[0].user_id
    if table.outcome.score and user_id and _touch_if_open(connection, contest_id, table.outcome.closed_at):
        connection.execute(
            update(entries).where(*_entry(contest_id, user_id)).values(score=json.dumps(table.outcome.score))
        )
        _copy_score(connection, contest_id, user_id, table.outcome.closed_at)


def count_on(connection: Connection, contest_id: int, venue: Venue, person: Person, now: int) -> None:
    """Make an entry count on a board, now or when it is finished, unless a moderator has removed it from there."""
    theirs = select(entries.c.game_id).where(*_entry(contest_id, person.id)).with_for_update()
    if connection.scalar(theirs) is None or (contest := load(connection, contest_id)) is None:
        raise ConflictError  # the person has just been forgotten
    key = {"contest_id": contest_id, "user_id": person.id, "board_id": venue.board_id}
    if connection.execute(select(removals).filter_by(**key)).first():
        return
    if contest.day and venue.guild_id:
        days.note_played(connection, venue.guild_id, contest.day, contest.rules)
    closes_at = contest.ends_in(days.zone_of(connection, venue.guild_id)) if contest.day else None
    put(connection, scores, **key, name=person.name, username=person.username, closes_at=closes_at)
    _copy_score(connection, contest_id, person.id, now)


def claim_share(connection: Connection, contest_id: int, user_id: int, venue: Venue) -> bool:
    """Record that a result is shared in a channel. Returns false if it has been already."""
    row = {"contest_id": contest_id, "user_id": user_id, "channel_id": venue.channel_id, "board_id": venue.board_id}
    adding = upsert(connection, shares).values(row).on_conflict_do_nothing()
    return connection.scalar(adding.returning(shares.c.user_id)) is not None


def release_share(connection: Connection, contest_id: int, user_id: int, venue: Venue) -> None:
    connection.execute(delete(shares).filter_by(contest_id=contest_id, user_id=user_id, channel_id=venue.channel_id))


# Standings


def standings(
    connection: Connection, contest_id: int, board_id: int | None, reader: int | None, page: int = 0
) -> Standings | None:
    """Read a contest's standings on one board. A tournament is always read on its own, and has pages."""
    contest = load(connection, contest_id)
    if contest is None:
        return None
    board_id = contest.board_id or board_id or 0
    ranking = _ranking(contest_id, board_id)
    if contest.is_tournament:  # its field is small enough to read whole
        everyone = list(connection.scalars(select(entries.c.score).where(entries.c.contest_id == contest_id)))
        field = field_of(connection, contest_id, board_id)
        page = min(page, last_page(len(field)))
        leaders = field[page * PAGE_SIZE :][:PAGE_SIZE]
        own = next((each for each in field if each.user_id == reader), None)
    else:
        everyone = []
        leaders, own = totals.leaders_and_own(connection, ranking, reader)
    entry = connection.execute(select(entries).where(*_entry(contest_id, reader))).first() if reader else None
    own_score = read_score(entry.score) if entry else None
    return Standings(
        id=contest.id,
        version=contest.version,
        day=contest.day,
        rules=contest.rules,
        opener=contest.opener,
        language=contest.language,
        channel_id=contest.channel_id,
        closes_at=contest.ends_in(days.zone_of(connection, board_id)),
        closed=contest.closed,
        par=contest.deal.par,
        entered=len(everyone),
        finished=ranking.count(connection),
        leaders=leaders,
        tied_first=totals.count_first(connection, ranking, leaders),
        own=own._replace(score=own_score) if own and own_score else None,
        removed=own_score is not None and own is None and not _counts_on(connection, contest_id, board_id, reader),
        streak=entry.streak or 0 if entry else 0,
        split=widest_split([score for each in everyone if (score := read_score(each))]) if contest.closed else None,
        unfinished=len(last_presses(connection, contest_id)) if contest.is_tournament and not contest.closed else 0,
        page=page,
        weekend=contest.weekend,
    )


def winners_of_day(connection: Connection, board_id: int, day: int) -> Winners:
    contest = _played_on(connection, board_id, day)
    return totals.winners(connection, _ranking(contest.id, board_id)) if contest else Winners()


def leaders_of_day(connection: Connection, board_id: int, day: int) -> tuple[tuple[Finisher, ...], int]:
    """Read a date's first page on a board, with each leader's losses by round, and how many have finished."""
    if (contest := _played_on(connection, board_id, day)) is None:
        return (), 0
    ranking = _ranking(contest.id, board_id)
    leaders, _ = totals.leaders_and_own(connection, ranking, None)
    theirs = select(entries).filter_by(contest_id=contest.id).where(entries.c.user_id.in_([e.user_id for e in leaders]))
    whole = {row.user_id: read_score(row.score) for row in connection.execute(theirs)}
    with_losses = (each._replace(score=whole.get(each.user_id) or each.score) for each in leaders)
    return tuple(with_losses), ranking.count(connection)


def _played_on(connection: Connection, board_id: int, day: int) -> Contest | None:
    return of_day(connection, day, days.rules_played(connection, board_id, day) or DEFAULTS["rules"])


def _counts_on(connection: Connection, contest_id: int, board_id: int, user_id: int | None) -> bool:
    theirs = select(scores.c.user_id).filter_by(contest_id=contest_id, board_id=board_id, user_id=user_id)
    return connection.scalar(theirs) is not None


def field_of(connection: Connection, contest_id: int, board_id: int) -> tuple[Finisher, ...]:
    """Everyone who has finished, in order."""
    field = [totals.finisher(*each) for each in _ranking(contest_id, board_id).whole(connection)]
    return told_apart(field)


def _copy_score(connection: Connection, contest_id: int, user_id: int, now: int) -> None:
    """Copy a finished entry's score to the boards that lack it, unless a daily deal's date has ended there."""
    query = select(entries.c.score, contests.c.day).join(contests).where(*_entry(contest_id, user_id))
    entry = connection.execute(query).one()
    if (score := read_score(entry.score)) is None:
        return
    lacking = scores.c.contest_id == contest_id, scores.c.user_id == user_id, scores.c.chips.is_(None)
    filling = update(scores).where(*lacking, _date_lasts(now)).values(chips=score.chips, taken=score.taken)
    for counted in connection.execute(filling.returning(scores)).all():
        if entry.day:
            totals.add_daily(connection, entry.day, counted, score)


def _date_lasts(now: int) -> ColumnElement[bool]:
    """Select the scores of tournaments, and those of daily deals whose date has not ended on their board."""
    return or_(scores.c.closes_at.is_(None), scores.c.closes_at > now)


def _touch_if_open(connection: Connection, contest_id: int, now: int) -> bool:
    """Raise an open contest's version, and say whether it was open. A close then waits for this transaction."""
    return touch(connection, contests.c.id == contest_id, _OPEN, contests.c.closes_at > now)


def _entry(contest_id: int, user_id: int | None) -> tuple[ColumnElement[bool], ...]:
    return entries.c.contest_id == contest_id, entries.c.user_id == user_id


def _games_of(user_id: int, channel_id: int) -> Select[Any]:
    here = or_(contests.c.day.is_not(None), contests.c.channel_id == channel_id)
    theirs = select(entries.c.game_id).join(contests).where(entries.c.user_id == user_id, here)
    return theirs.order_by(entries.c.game_id.desc())


def _ranking(contest_id: int, board_id: int) -> Ranking:
    finished = [scores.c.board_id == board_id, scores.c.contest_id == contest_id, scores.c.chips.is_not(None)]
    return Ranking(scores, finished, (scores.c.chips, scores.c.taken))


def _read(row: Row[Any]) -> Contest:
    return Contest(deals.read_deal(row), **{name: getattr(row, name) for name in _AS_THEY_ARE})
