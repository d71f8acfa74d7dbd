"""Results, and the leaderboards that are their totals."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from enum import StrEnum

from sqlalchemy import ColumnElement, Connection, delete, func, select, tuple_

from bot.storage.database import upsert
from bot.storage.schema import names, results, standings
from bot.storage.table import Result, Table

PAGE_SIZE = 10
_RESULTS = select(*(results.c[name] for name in Result._fields))
_TOTALS = ("banked", "wins", "games")


class Period(StrEnum):
    ALL = "all"
    MONTH = "month"
    WEEK = "week"

    def key(self, time: int) -> str:
        """The stored name of the period around a time. Weeks start on Monday, UTC."""
        pattern = {Period.ALL: "all", Period.MONTH: "%Y-%m", Period.WEEK: "%G-W%V"}[self]
        return datetime.fromtimestamp(time, UTC).strftime(pattern)


@dataclass(frozen=True, slots=True)
class Standing:
    rank: int
    user_id: int
    name: str
    banked: int
    wins: int
    games: int


@dataclass(frozen=True, slots=True)
class Page:
    period: Period
    number: int  # from 0
    players: int
    standings: list[Standing]
    own: Standing | None

    @property
    def last(self) -> int:
        return max(self.players - 1, 0) // PAGE_SIZE


def record(connection: Connection, table: Table, name: str, result: Result) -> Result:
    """Store a result and add it to the totals. It comes back with the rank and streak that it gave."""
    person = {"board_id": table.board_id, "user_id": result.user_id}
    naming = upsert(connection, names).values(**person, name=name)
    connection.execute(naming.on_conflict_do_update(index_elements=names.primary_key, set_={"name": name}))
    if result.ranked:
        totals = {"banked": result.banked, "wins": int(result.won), "games": 1}
        adding = upsert(connection, standings)
        sums = {total: standings.c[total] + adding.excluded[total] for total in _TOTALS}
        connection.execute(
            adding.on_conflict_do_update(index_elements=standings.primary_key, set_=sums),
            [{**person, **totals, "period": period.key(result.finished_at)} for period in Period],
        )
        own = _standing(connection, table.board_id, Period.ALL.key(0), result.user_id)
        streak = _streak(connection, table.board_id, result.user_id) + 1 if result.won else 0
        result = result._replace(rank=own.rank if own else None, streak=streak)
    connection.execute(results.insert(), {"game_id": table.id, "board_id": table.board_id, **result._asdict()})
    return result


def of_game(connection: Connection, game_id: int) -> list[Result]:
    return [Result(*row) for row in connection.execute(_RESULTS.where(results.c.game_id == game_id))]


def of_person(connection: Connection, board_id: int, user_id: int) -> list[Result]:
    """Oldest first."""
    query = _RESULTS.where(results.c.board_id == board_id, results.c.user_id == user_id).order_by(results.c.id)
    return [Result(*row) for row in connection.execute(query)]


def page(connection: Connection, board_id: int, period: Period, number: int, reader: int, now: int) -> Page:
    key = period.key(now)
    players = connection.execute(select(func.count()).where(*_on_board(board_id, key))).scalar_one()
    number = min(number, max(players - 1, 0) // PAGE_SIZE)
    # The offset is walked in the index alone; only the ten rows on the page are then looked up.
    order = (standings.c.banked.desc(), standings.c.wins.desc(), standings.c.user_id.desc())
    on_page = select(standings.c.user_id).where(*_on_board(board_id, key)).order_by(*order)
    user_ids = list(connection.scalars(on_page.limit(PAGE_SIZE).offset(number * PAGE_SIZE)))
    shown: list[Standing] = []
    for place, standing in enumerate(_unranked(connection, board_id, key, user_ids), start=number * PAGE_SIZE + 1):
        if not shown:
            place = _rank(connection, board_id, key, standing)
        elif (standing.banked, standing.wins) == (shown[-1].banked, shown[-1].wins):
            place = shown[-1].rank
        shown.append(replace(standing, rank=place))
    own = next((standing for standing in shown if standing.user_id == reader), None)
    return Page(period, number, players, shown, own or _standing(connection, board_id, key, reader))


def reset(connection: Connection, board_id: int) -> None:
    for table in (results, standings, names):
        connection.execute(delete(table).where(table.c.board_id == board_id))


def rebuild(connection: Connection) -> int:
    """Work every total out again from the results, and return how many results there were."""
    if connection.dialect.name != "sqlite":
        connection.exec_driver_sql("LOCK TABLE standings IN EXCLUSIVE MODE")
    connection.execute(delete(standings))
    counted = 0
    for board_id in list(connection.scalars(select(results.c.board_id).distinct())):
        totals: defaultdict[tuple[int, str], dict[str, int]] = defaultdict(lambda: dict.fromkeys(_TOTALS, 0))
        for row in connection.execute(_RESULTS.where(results.c.board_id == board_id, results.c.ranked)):
            counted += 1
            for period in Period:
                total = totals[row.user_id, period.key(row.finished_at)]
                total["banked"] += row.banked
                total["wins"] += row.won
                total["games"] += 1
        rows = [{"board_id": board_id, "user_id": user, "period": key, **sums} for (user, key), sums in totals.items()]
        if rows:
            connection.execute(standings.insert(), rows)
    return counted


def _on_board(board_id: int, key: str) -> tuple[ColumnElement[bool], ...]:
    return standings.c.board_id == board_id, standings.c.period == key


def _unranked(connection: Connection, board_id: int, key: str, user_ids: list[int]) -> list[Standing]:
    named = (names.c.board_id == standings.c.board_id) & (names.c.user_id == standings.c.user_id)
    query = select(standings.c.user_id, names.c.name, *standings.c[_TOTALS]).join(names, named)
    rows = connection.execute(query.where(*_on_board(board_id, key), standings.c.user_id.in_(user_ids)))
    return sorted((Standing(0, *row) for row in rows), key=lambda standing: user_ids.index(standing.user_id))


def _rank(connection: Connection, board_id: int, key: str, standing: Standing) -> int:
    """Equal results share a rank."""
    ahead = tuple_(standings.c.banked, standings.c.wins) > (standing.banked, standing.wins)
    return connection.execute(select(func.count()).where(*_on_board(board_id, key), ahead)).scalar_one() + 1


def _standing(connection: Connection, board_id: int, key: str, user_id: int) -> Standing | None:
    found = _unranked(connection, board_id, key, [user_id])
    return replace(found[0], rank=_rank(connection, board_id, key, found[0])) if found else None


def _streak(connection: Connection, board_id: int, user_id: int) -> int:
    latest = select(results.c.streak).where(results.c.board_id == board_id, results.c.user_id == user_id)
    return connection.scalar(latest.where(results.c.ranked).order_by(results.c.id.desc()).limit(1)) or 0
