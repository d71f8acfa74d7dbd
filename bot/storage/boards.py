"""Pages of the leaderboards."""

from typing import Any

from sqlalchemy import Connection, Row, select, update

from bot.model.boards import PAGE_SIZE, BoardLine, Page, Tab, last_page
from bot.model.people import Person
from bot.storage.ranking import Ranking
from bot.storage.schema.boards import names, ratings, standings


def page(connection: Connection, board_id: int, tab: Tab, number: int, reader: int, now: int) -> Page:
    ranking = _ranking(board_id, tab, now)
    players = ranking.count(connection)
    number = min(number, last_page(players))
    shown = _named(connection, board_id, ranking.page(connection, PAGE_SIZE, number * PAGE_SIZE))
    own = next((each for each in shown if each.user_id == reader), None)
    return Page(tab, number, players, shown, own or line_of(connection, board_id, tab, now, reader))


def line_of(connection: Connection, board_id: int, tab: Tab, now: int, user_id: int) -> BoardLine | None:
    found = _ranking(board_id, tab, now).find(connection, user_id)
    return _named(connection, board_id, [found])[0] if found else None


def everyone(connection: Connection, board_id: int) -> list[Person]:
    """List everyone who has a result on a board, under the name last seen."""
    query = select(names.c.user_id, names.c.name).where(names.c.board_id == board_id)
    return [Person(*row) for row in connection.execute(query)]


def name_of(connection: Connection, board_id: int, user_id: int) -> str | None:
    return connection.scalar(select(names.c.name).where(names.c.board_id == board_id, names.c.user_id == user_id))


def has_other_name(connection: Connection, board_id: int, user_id: int, name: str) -> bool:
    stored = connection.scalar(select(names.c.name).where(names.c.board_id == board_id, names.c.user_id == user_id))
    return stored not in (None, name)


def rename(connection: Connection, board_id: int, user_id: int, name: str) -> None:
    connection.execute(update(names).where(names.c.board_id == board_id, names.c.user_id == user_id).values(name=name))


def _ranking(board_id: int, tab: Tab, now: int) -> Ranking:
    if tab is Tab.RATING:
        return Ranking(ratings, [ratings.c.board_id == board_id], (ratings.c.established, ratings.c.points))
    on_board = [standings.c.board_id == board_id, standings.c.period == tab.key(now)]
    return Ranking(standings, on_board, (standings.c.banked, standings.c.wins))


def _named(connection: Connection, board_id: int, ranked: list[tuple[int, Row[Any]]]) -> list[BoardLine]:
    theirs = names.c.board_id == board_id, names.c.user_id.in_([row.user_id for _, row in ranked])
    called = {row.user_id: row.name for row in connection.execute(select(names).where(*theirs))}

    def line(rank: int, row: dict[str, Any]) -> BoardLine:
        totals = row.get("banked", 0), row.get("wins", 0), row.get("points", 0)
        return BoardLine(rank, row["user_id"], called.get(row["user_id"], ""), row["games"], *totals)

    return [line(rank, row._asdict()) for rank, row in ranked]
