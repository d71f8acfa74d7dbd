"""Reading the leaderboards, and the names on them."""

from typing import Any

from sqlalchemy import Connection, Row, bindparam, literal, select, tuple_, union_all, update

from bot.model.boards.pages import PAGE_SIZE, BoardLine, Page, Tab, last_page
from bot.model.people import Person
from bot.storage.contests import days
from bot.storage.contests.totals import month_ranking
from bot.storage.ranking import Ranking
from bot.storage.schema import champions, months, names, ratings, scores, standings

_SHOWN = (names, months, champions)  # the tables whose names the boards and the hall of fame show
_NAMED = (*_SHOWN, scores)  # all that name a person on a board
_OTHER_NAMES = union_all(
    *(
        select(table.c.name)
        .where(table.c.board_id == bindparam("board"), table.c.user_id == bindparam("user"))
        .where(table.c.name != bindparam("name"))
        for table in _SHOWN
    )
)


def page(connection: Connection, board_id: int, tab: Tab, number: int, reader: int, now: int) -> Page:
    """Read a page of a board, with the reader's own line. A number past the end gives the last page."""
    period = tab.key(days.today(connection, board_id, now))
    ranking = _ranking(board_id, tab, period)
    players = ranking.count(connection)
    number = min(number, last_page(players))
    shown = _lines(connection, board_id, tab, ranking.page(connection, PAGE_SIZE, number * PAGE_SIZE))
    own = next((each for each in shown if each.user_id == reader), None)
    return Page(tab, number, players, shown, own or line_of(connection, board_id, tab, period, reader))


def line_of(connection: Connection, board_id: int, tab: Tab, period: str, user_id: int) -> BoardLine | None:
    found = _ranking(board_id, tab, period).find(connection, user_id)
    return _lines(connection, board_id, tab, [found])[0] if found else None


def leaders(connection: Connection, board_id: int, tab: Tab, period: str) -> list[BoardLine]:
    """Read all who share first place, and keep them from being erased until the transaction ends."""
    ranking = _ranking(board_id, tab, period)
    best = select(*ranking.by).where(*ranking.where).order_by(*(column.desc() for column in ranking.by))
    top = connection.execute(best.limit(1)).first()
    if top is None:
        return []
    level = select(ranking.table).where(*ranking.where, tuple_(*ranking.by) == tuple(top))
    return _lines(connection, board_id, tab, [(1, row) for row in connection.execute(level.with_for_update())])


def everyone(connection: Connection, board_id: int) -> list[Person]:
    """Read everyone who has a result on a board, in a game or a contest. Of two rows for one person, use the last."""
    in_games = select(names.c.user_id, names.c.name, names.c.username).where(names.c.board_id == board_id)
    others = [
        select(table.c.user_id, table.c.name, table.c.get("username", literal("")))
        .distinct()
        .where(table.c.board_id == board_id, ~in_games.where(names.c.user_id == table.c.user_id).exists())
        for table in (champions, months, scores)
    ]
    return [Person(*row) for row in connection.execute(union_all(in_games, *others))]


def name_of(connection: Connection, board_id: int, user_id: int) -> str | None:
    queries = (select(each.c.name).where(each.c.board_id == board_id, each.c.user_id == user_id) for each in _NAMED)
    return next((name for query in queries if (name := connection.scalar(query.limit(1))) is not None), None)


def has_other_name(connection: Connection, board_id: int, user_id: int, name: str) -> bool:
    """Whether a leaderboard or the hall of fame shows this person under another name."""
    return connection.execute(_OTHER_NAMES, {"board": board_id, "user": user_id, "name": name}).first() is not None


def rename(connection: Connection, board_id: int, user_id: int, name: str) -> None:
    for table in _SHOWN:
        theirs = table.c.board_id == board_id, table.c.user_id == user_id
        connection.execute(update(table).where(*theirs).values(name=name))


def _ranking(board_id: int, tab: Tab, period: str) -> Ranking:
    if tab is Tab.DAILY:
        return month_ranking(board_id, period)
    if tab is Tab.RATING:
        return Ranking(ratings, [ratings.c.board_id == board_id], (ratings.c.established, ratings.c.points))
    on_board = [standings.c.board_id == board_id, standings.c.period == period]
    return Ranking(standings, on_board, (standings.c.banked, standings.c.wins))


def _lines(connection: Connection, board_id: int, tab: Tab, ranked: list[tuple[int, Row[Any]]]) -> list[BoardLine]:
    if tab is Tab.DAILY:
        return [
            BoardLine(rank, row.user_id, row.name, row.days, row.chips, username=row.username, taken=row.taken)
            for rank, row in ranked
        ]
    theirs = names.c.board_id == board_id, names.c.user_id.in_([row.user_id for _, row in ranked])
    called = {row.user_id: (row.name, row.username) for row in connection.execute(select(names).where(*theirs))}

    def line(rank: int, row: Row[Any]) -> BoardLine:
        totals = {"rating": row.points} if tab is Tab.RATING else {"banked": row.banked, "wins": row.wins}
        name, username = called.get(row.user_id, ("", ""))
        return BoardLine(rank, row.user_id, name, row.games, username=username, **totals)

    return [line(rank, row) for rank, row in ranked]
