"""Results, and the totals and ratings that follow from them."""

import json
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, delete, func, select, update

from bot.model.boards import PERIODS, Tab
from bot.model.rating import Rating, Rival, points, rated, rivals_in
from bot.model.results import NewResult, Result
from bot.storage import boards
from bot.storage.database import put, upsert
from bot.storage.schema.boards import names, ratings, results, standings

_RESULTS = select(*(results.c[name] for name in Result._fields))
_TOTALS = ("banked", "wins", "games")


def record(connection: Connection, game_id: int, board_id: int, new: Sequence[NewResult]) -> list[Result]:
    """Store results that came about together. Each comes back with the rank, streak and rating that they left."""
    # In a fixed order, so that two tables that end together cannot deadlock on the same people.
    new = sorted(new, key=lambda each: each.result.user_id)
    for each in new:
        put(connection, names, board_id=board_id, user_id=each.result.user_id, name=each.name)
    ranked = [each for each in new if each.result.ranked]
    rows: dict[int, dict[str, Any]] = {each.result.user_id: each.result._asdict() | {"rivals": None} for each in new}
    people = {user for each in ranked for user in (each.result.user_id, *each.ahead, *each.behind) if user is not None}
    before = _ratings(connection, board_id, people) if ranked else {}
    for each in ranked:
        user_id, rivals = each.result.user_id, rivals_in(each, before)
        _add_to_totals(connection, board_id, each.result)
        after = rated(old := before.get(user_id, Rating()), rivals)
        put(connection, ratings, **_rating_row(board_id, user_id, after))
        streak = _streak(connection, board_id, user_id) + 1 if each.result.won else 0
        rows[user_id] |= {"rivals": json.dumps(rivals), "streak": streak, **_change(old, after)}
    for each in ranked:  # only now that all of them are on the board
        own = boards.standing(connection, board_id, Tab.ALL, 0, each.result.user_id)
        rows[each.result.user_id]["rank"] = own.rank if own and own.banked else None
    connection.execute(results.insert(), [{"game_id": game_id, "board_id": board_id, **row} for row in rows.values()])
    return [Result(**{name: row[name] for name in Result._fields}) for row in rows.values()]


def of_game(connection: Connection, game_id: int) -> list[Result]:
    query = _RESULTS.where(results.c.game_id == game_id).order_by(results.c.id)
    return [Result(**row) for row in connection.execute(query).mappings()]


def of_person(connection: Connection, board_id: int, user_id: int) -> list[Result]:
    """Oldest first."""
    query = _RESULTS.where(results.c.board_id == board_id, results.c.user_id == user_id).order_by(results.c.id)
    return [Result(**row) for row in connection.execute(query).mappings()]


def count_anywhere(connection: Connection, user_id: int, at_most: int) -> int:
    their_boards = select(names.c.board_id).where(names.c.user_id == user_id)
    some = select(results.c.id).where(results.c.board_id.in_(their_boards), results.c.user_id == user_id)
    return connection.execute(select(func.count()).select_from(some.limit(at_most).subquery())).scalar_one()


def rebuild(connection: Connection) -> int:
    """Work every total and rating out again from the results, and return how many results there were."""
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql("LOCK TABLE names, standings, ratings IN EXCLUSIVE MODE")
    for table in (standings, ratings):
        connection.execute(delete(table))
    return sum(_rebuild(connection, board) for board in list(connection.scalars(select(results.c.board_id).distinct())))


def _rebuild(connection: Connection, board_id: int) -> int:
    totals: defaultdict[tuple[int, str], dict[str, int]] = defaultdict(lambda: dict.fromkeys(_TOTALS, 0))
    latest: dict[int, Rating] = {}
    query = select(results).where(results.c.board_id == board_id, results.c.ranked).order_by(results.c.id)
    found = connection.execute(query).all()
    for row in found:
        for period in PERIODS:
            total = totals[row.user_id, period.key(row.finished_at)]
            total["banked"] += row.banked
            total["wins"] += row.won
            total["games"] += 1
        if row.rivals is not None:
            before = latest.get(row.user_id, Rating())
            latest[row.user_id] = after = rated(before, [Rival(*rival) for rival in json.loads(row.rivals)])
            if row.rating != after.mu:
                connection.execute(update(results).where(results.c.id == row.id).values(_change(before, after)))
    if totals:
        rows = [{"board_id": board_id, "user_id": user, "period": key, **sums} for (user, key), sums in totals.items()]
        connection.execute(standings.insert(), rows)
    if latest:
        connection.execute(ratings.insert(), [_rating_row(board_id, *each) for each in latest.items()])
    return len(found)


def _add_to_totals(connection: Connection, board_id: int, result: Result) -> None:
    person = {"board_id": board_id, "user_id": result.user_id}
    totals = {"banked": result.banked, "wins": int(result.won), "games": 1}
    adding = upsert(connection, standings)
    sums = {total: standings.c[total] + adding.excluded[total] for total in _TOTALS}
    connection.execute(
        adding.on_conflict_do_update(index_elements=standings.primary_key, set_=sums),
        [{**person, **totals, "period": period.key(result.finished_at)} for period in PERIODS],
    )


def _ratings(connection: Connection, board_id: int, user_ids: set[int]) -> dict[int, Rating]:
    query = select(ratings).where(ratings.c.board_id == board_id, ratings.c.user_id.in_(user_ids))
    return {row.user_id: Rating(row.mu, row.sigma, row.games) for row in connection.execute(query)}


def _rating_row(board_id: int, user_id: int, rating: Rating) -> dict[str, Any]:
    order = {"established": int(not rating.provisional), "points": points(rating.mu)}
    return {"board_id": board_id, "user_id": user_id, **rating._asdict(), **order}


def _change(before: Rating, after: Rating) -> dict[str, Any]:
    return {"rating_before": before.mu, "rating": after.mu, "rated_games": after.games}


def _streak(connection: Connection, board_id: int, user_id: int) -> int:
    latest = select(results.c.streak).where(results.c.board_id == board_id, results.c.user_id == user_id)
    return connection.scalar(latest.where(results.c.ranked).order_by(results.c.id.desc()).limit(1)) or 0
