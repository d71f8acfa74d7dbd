"""Reading and writing contests, their entries and their standings."""

import json
from dataclasses import asdict
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Update, func, or_, select, update
from sqlalchemy.exc import IntegrityError

from bot.engine.shuffle import fingerprint
from bot.model.boards import PAGE_SIZE
from bot.model.contest import Contest
from bot.model.standings import ContestScore, DailyNews, Finisher, Standings, widest_split
from bot.model.table import Table
from bot.storage.database import ConflictError, upsert
from bot.storage.ranking import Ranking
from bot.storage.schema.contests import contests, entries, scores, tournament_wins, weeks
from bot.storage.schema.games import games
from bot.storage.shards import Shards

_THURSDAY = 3  # 1 January 1970, from Monday


def load(connection: Connection, contest_id: int) -> Contest | None:
    return _one(connection, contests.c.id == contest_id)


def of_day(connection: Connection, day: int) -> Contest | None:
    return _one(connection, contests.c.day == day)


def add(connection: Connection, contest: Contest) -> None:
    """The database allows a day one contest, whichever process comes first."""
    row = asdict(contest) | {"secret": contest.secret.hex()}
    del row["id"]
    try:
        made = connection.execute(contests.insert(), row).inserted_primary_key
    except IntegrityError as error:
        raise ConflictError from error
    assert made
    contest.id = made[0]


def needing_work(connection: Connection, shards: Shards, time: int) -> list[Contest]:
    """Those of these shards that have no par yet, or close by a time."""
    due = or_(contests.c.par.is_(None), contests.c.closes_at <= time)
    query = select(contests).where(contests.c.closed.is_(False), due, shards.owns(contests.c.guild_id))
    return [_read(row) for row in connection.execute(query)]


def tournaments_since(connection: Connection, shards: Shards, time: int) -> list[int]:
    since = or_(contests.c.closed.is_(False), contests.c.closes_at >= time)
    query = select(contests.c.id).where(contests.c.day.is_(None), since, shards.owns(contests.c.guild_id))
    return list(connection.scalars(query))


def set_par(connection: Connection, contest_id: int, par: ContestScore) -> None:
    connection.execute(_changed(contest_id).values(par=json.dumps(par)))


def close(connection: Connection, contest: Contest) -> None:
    """Close it unless someone has entered or finished since it was read. A win takes at least one rival."""
    closing = _changed(contest.id).where(contests.c.version == contest.version)
    if not connection.execute(closing.values(closed=True, closes_at=contest.closes_at)).rowcount:
        raise ConflictError
    if board_id := contest.board_id:
        ranking = _ranking(contest.id, board_id)
        field = ranking.page(connection, ranking.count(connection))
        if len(field) > 1:
            won = {"board_id": board_id, "contest_id": contest.id}
            winners = [won | {"user_id": row.user_id} for place, row in field if place == 1]
            connection.execute(tournament_wins.insert(), winners)


def game_of(connection: Connection, contest_id: int, user_id: int) -> int | None:
    return connection.execute(select(entries.c.game_id).where(*_entry(contest_id, user_id))).scalar()


def latest_games_of(connection: Connection, user_id: int, channel_id: int, at_most: int) -> list[int]:
    """A person's games in daily deals, and in this channel's tournaments."""
    query = select(entries.c.game_id).join(contests).where(entries.c.user_id == user_id)
    here = or_(contests.c.day.is_not(None), contests.c.channel_id == channel_id)
    return list(connection.scalars(query.where(here).order_by(entries.c.game_id.desc()).limit(at_most)))


def count_unfinished(connection: Connection, contest_id: int) -> int:
    playing = select(func.count()).select_from(entries.join(games, games.c.id == entries.c.game_id))
    return connection.execute(
        playing.where(entries.c.contest_id == contest_id, games.c.closed_at.is_(None))
    ).scalar_one()


def count_finished_by(connection: Connection, user_id: int) -> int:
    finished = select(func.count()).where(entries.c.user_id == user_id, entries.c.score.is_not(None))
    return connection.execute(finished).scalar_one()


def count_wins(connection: Connection, board_id: int, user_id: int) -> int:
    theirs = tournament_wins.c.user_id == user_id, tournament_wins.c.board_id == board_id
    return connection.execute(select(func.count()).where(*theirs)).scalar_one()


def enter(connection: Connection, table: Table) -> None:
    assert table.entry and table.seats[0].user_id
    contest_id, user_id = table.entry.contest_id, table.seats[0].user_id
    if not _touch_if_open(connection, contest_id, table.timed_from):
        raise ConflictError
    connection.execute(entries.insert(), {"contest_id": contest_id, "user_id": user_id, "game_id": table.id})
    count_on(connection, contest_id, table.board_id, user_id, table.seats[0].name)


def finish(connection: Connection, table: Table) -> None:
    """Put a game's score on every board where it counts, if the contest is still open."""
    assert table.entry and table.closed_at is not None
    (contest_id, day, _), user_id = table.entry, table.seats[0].user_id
    if not (table.score and user_id and _touch_if_open(connection, contest_id, table.closed_at)):
        return
    before = (
        select(entries.c.streak).join(contests).where(entries.c.user_id == user_id, contests.c.day == (day or 0) - 1)
    )
    outcome = {"score": json.dumps(table.score), "streak": (connection.scalar(before) or 0) + 1 if day else None}
    connection.execute(update(entries).where(*_entry(contest_id, user_id)).values(outcome))
    _score(connection, contest_id, user_id)


def count_on(connection: Connection, contest_id: int, board_id: int, user_id: int, name: str) -> None:
    """Make an entry count on a board, now or when it is finished."""
    connection.execute(select(entries.c.game_id).where(*_entry(contest_id, user_id)).with_for_update())
    adding = upsert(connection, scores).values(contest_id=contest_id, user_id=user_id, board_id=board_id, name=name)
    connection.execute(adding.on_conflict_do_update(index_elements=scores.primary_key, set_={"name": name}))
    _score(connection, contest_id, user_id)


def standings(connection: Connection, contest_id: int, board_id: int | None, reader: int | None) -> Standings | None:
    """On one board; a tournament has only its own."""
    contest = load(connection, contest_id)
    if contest is None:
        return None
    ranking = _ranking(contest_id, contest.board_id or board_id or 0)
    own = ranking.find(connection, reader) if reader else None
    entry = connection.execute(select(entries).where(*_entry(contest_id, reader))).first() if reader else None
    everyone = select(entries.c.score).where(entries.c.contest_id == contest_id)
    field = [] if contest.day else list(connection.scalars(everyone))
    return Standings(
        id=contest.id,
        version=contest.version,
        day=contest.day,
        rules=contest.rules,
        opener=contest.opener,
        language=contest.language,
        channel_id=contest.channel_id,
        fingerprint=fingerprint(contest.secret),
        closes_at=contest.closes_at,
        closed=contest.closed,
        par=contest.par,
        entered=len(field),
        finished=ranking.count(connection),
        leaders=tuple(_placing(*each) for each in ranking.page(connection, PAGE_SIZE)),
        own=_placing(*own)._replace(score=_read_score(entry.score)) if own and entry else None,
        streak=entry.streak or 0 if entry else 0,
        split=widest_split([_read_score(each) for each in field if each]) if contest.closed else None,
    )


def daily_news(connection: Connection, board_id: int, today: int, week_of: int) -> DailyNews:
    yesterday = of_day(connection, today - 1)
    leaders = _ranking(yesterday.id, board_id).page(connection, PAGE_SIZE) if yesterday else []
    in_week = [weeks.c.board_id == board_id, weeks.c.monday == monday_of(week_of)]
    week = Ranking(weeks, in_week, (weeks.c.chips, weeks.c.taken)).page(connection, PAGE_SIZE)
    return DailyNews(
        tuple(_placing(*each) for each in leaders if each[0] == 1), tuple(_placing(*each) for each in week)
    )


def monday_of(day: int) -> int:
    return day - (day + _THURSDAY) % 7


def _score(connection: Connection, contest_id: int, user_id: int) -> None:
    """Copy a finished entry's score to the boards that lack it, and add it to their weeks."""
    query = select(entries.c.score, contests.c.day).join(contests).where(*_entry(contest_id, user_id))
    entry = connection.execute(query).one()
    if entry.score is None:
        return
    chips, taken, _ = _read_score(entry.score)
    lacking = scores.c.contest_id == contest_id, scores.c.user_id == user_id, scores.c.chips.is_(None)
    boards = connection.execute(select(scores.c.board_id, scores.c.name).where(*lacking)).all()
    connection.execute(update(scores).where(*lacking).values(chips=chips, taken=taken))
    for board_id, name in boards if entry.day else ():
        week = {"board_id": board_id, "monday": monday_of(entry.day), "user_id": user_id}
        sums = {"name": name, "chips": weeks.c.chips + chips, "taken": weeks.c.taken + taken}
        adding = upsert(connection, weeks).values(**week, name=name, chips=chips, taken=taken)
        connection.execute(adding.on_conflict_do_update(index_elements=weeks.primary_key, set_=sums))


def _changed(contest_id: int) -> Update:
    return update(contests).where(contests.c.id == contest_id).values(version=contests.c.version + 1)


def _touch_if_open(connection: Connection, contest_id: int, now: int) -> bool:
    """The write also holds off a close until this transaction ends."""
    still_open = _changed(contest_id).where(contests.c.closed.is_(False), contests.c.closes_at > now)
    return bool(connection.execute(still_open).rowcount)


def _entry(contest_id: int, user_id: int | None) -> tuple[ColumnElement[bool], ...]:
    return entries.c.contest_id == contest_id, entries.c.user_id == user_id


def _ranking(contest_id: int, board_id: int) -> Ranking:
    finished = [scores.c.board_id == board_id, scores.c.contest_id == contest_id, scores.c.chips.is_not(None)]
    return Ranking(scores, finished, (scores.c.chips, scores.c.taken))


def _placing(place: int, row: Row[Any]) -> Finisher:
    return Finisher(place, row.user_id, row.name, ContestScore(row.chips, row.taken))


def _read_score(text: str) -> ContestScore:
    chips, taken, losses = json.loads(text)
    return ContestScore(chips, taken, tuple(losses))


def _one(connection: Connection, condition: ColumnElement[bool]) -> Contest | None:
    row = connection.execute(select(contests).where(condition)).first()
    return _read(row) if row else None


def _read(row: Row[Any]) -> Contest:
    decoded: dict[str, Any] = {"secret": bytes.fromhex(row.secret), "par": row.par and _read_score(row.par)}
    return Contest(**row._asdict() | decoded)
