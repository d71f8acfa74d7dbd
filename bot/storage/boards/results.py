"""Reading and writing results, with the totals and ratings that the model works out from them."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, delete, func, select, update

from bot.model.boards import ledger
from bot.model.boards.ledger import Booking, Totals
from bot.model.boards.pages import Tab
from bot.model.boards.rating import Rating, Rival, points
from bot.model.boards.results import NewResult, Result
from bot.storage.boards import boards
from bot.storage.boards.seasons import open_season
from bot.storage.contests import days
from bot.storage.database.connections import put, upsert
from bot.storage.schema import names, ratings, results, standings

_RESULTS = select(*(results.c[name] for name in Result._fields))


def record(connection: Connection, game_id: int, board_id: int, new: Sequence[NewResult]) -> list[Result]:
    """Store results that came about together. Each comes back with the rank, streak and rating that they left."""
    # In a fixed order, so that two tables that end together cannot deadlock on the same people.
    new = sorted(new, key=lambda each: each.result.user_id)
    zone = days.zone_of(connection, board_id)
    new = [each._replace(result=each.result.counted_in(zone)) for each in new]
    for each in new:
        put(connection, names, board_id=board_id, user_id=each.result.user_id, name=each.name, username=each.username)
    before = _ratings(connection, board_id, ledger.people_compared(new))
    bookings = [ledger.book(each, before, _streak(connection, board_id, each.result.user_id)) for each in new]
    for booking in bookings:
        _add_to_board(connection, board_id, booking)
    stored = [_with_rank(connection, board_id, booking.result) for booking in bookings]  # once all are on the board
    rivals = [None if booking.rivals is None else json.dumps(booking.rivals) for booking in bookings]
    game = {"game_id": game_id, "board_id": board_id}
    rows = [{**game, **result._asdict(), "rivals": text} for result, text in zip(stored, rivals, strict=True)]
    connection.execute(results.insert(), rows)
    return stored


def of_game(connection: Connection, game_id: int) -> list[Result]:
    query = _RESULTS.where(results.c.game_id == game_id).order_by(results.c.id)
    return [Result(**row) for row in connection.execute(query).mappings()]


def of_person(connection: Connection, board_id: int, user_id: int) -> list[Result]:
    """Read a person's results on one board, oldest first."""
    query = _RESULTS.where(results.c.board_id == board_id, results.c.user_id == user_id).order_by(results.c.id)
    return [Result(**row) for row in connection.execute(query).mappings()]


def count_anywhere(connection: Connection, user_id: int, rules: str, at_most: int) -> int:
    """Count a person's results of one rule set on all boards, and stop at `at_most`."""
    their_boards = select(names.c.board_id).where(names.c.user_id == user_id)
    some = select(results.c.id).where(results.c.board_id.in_(their_boards), results.c.user_id == user_id)
    some = some.where(results.c.rules == rules).limit(at_most)
    return connection.execute(select(func.count()).select_from(some.subquery())).scalar_one()


def rebuild(connection: Connection) -> int:
    """Work every total and rating out again from the ranked results, and return how many of those there were."""
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql("LOCK TABLE names, standings, ratings IN EXCLUSIVE MODE")
    for table in (standings, ratings):
        connection.execute(delete(table))
    return sum(_rebuild(connection, board) for board in list(connection.scalars(select(results.c.board_id).distinct())))


def _rebuild(connection: Connection, board_id: int) -> int:
    replay = ledger.Replay()
    query = _RESULTS.add_columns(results.c.id, results.c.rivals).where(results.c.board_id == board_id, results.c.ranked)
    found = connection.execute(query.order_by(results.c.id)).all()
    for *columns, result_id, rivals in found:
        old = Result(*columns)
        new = replay.add(old, None if rivals is None else [Rival(*rival) for rival in json.loads(rivals)])
        if new != old:
            connection.execute(update(results).where(results.c.id == result_id).values(new._asdict()))
    if replay.totals:
        rows = [_totals_row(board_id, user_id, period, totals) for (user_id, period), totals in replay.totals.items()]
        connection.execute(standings.insert(), rows)
    if replay.ratings:
        connection.execute(ratings.insert(), [_rating_row(board_id, *each) for each in replay.ratings.items()])
    return len(found)


def _add_to_board(connection: Connection, board_id: int, booking: Booking) -> None:
    result = booking.result
    if added := ledger.totals_in(result):
        adding = upsert(connection, standings)
        sums = {total: standings.c[total] + adding.excluded[total] for total in Totals._fields}
        rows = [_totals_row(board_id, result.user_id, period, totals) for period, totals in added.items()]
        connection.execute(adding.on_conflict_do_update(index_elements=standings.primary_key, set_=sums), rows)
        open_season(connection, board_id, Tab.MONTH.key(result.day))
    if booking.rating:
        put(connection, ratings, **_rating_row(board_id, result.user_id, booking.rating))


def _with_rank(connection: Connection, board_id: int, result: Result) -> Result:
    if not result.ranked:
        return result
    return ledger.with_rank(
        result, boards.line_of(connection, board_id, Tab.ALL, Tab.ALL.key(result.day), result.user_id)
    )


def _ratings(connection: Connection, board_id: int, user_ids: set[int]) -> dict[int, Rating]:
    query = select(ratings).where(ratings.c.board_id == board_id, ratings.c.user_id.in_(user_ids))
    return {row.user_id: Rating(row.mu, row.sigma, row.games) for row in connection.execute(query)}


def _streak(connection: Connection, board_id: int, user_id: int) -> int:
    """Read the last streak that was stored with a result of this person's."""
    theirs = select(results.c.streak).where(results.c.board_id == board_id, results.c.user_id == user_id)
    return connection.scalar(theirs.where(results.c.streak.is_not(None)).order_by(results.c.id.desc()).limit(1)) or 0


def _totals_row(board_id: int, user_id: int, period: str, totals: Totals) -> dict[str, Any]:
    return {"board_id": board_id, "user_id": user_id, "period": period, **totals._asdict()}


def _rating_row(board_id: int, user_id: int, rating: Rating) -> dict[str, Any]:
    order = {"established": 0 if rating.provisional else 1, "points": points(rating.mu)}
    return {"board_id": board_id, "user_id": user_id, **rating._asdict(), **order}
