"""What contests add up to on a board: weeks, months and each person's record."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, Table, func, select

from bot.model.boards.pages import PAGE_SIZE
from bot.model.calendar import monday_of, month_of
from bot.model.contests.standings import (
    ContestRecord,
    ContestScore,
    Finisher,
    Week,
    Winners,
    told_apart,
    tournament_winners,
)
from bot.storage.boards import seasons
from bot.storage.contests import days
from bot.storage.database.connections import upsert
from bot.storage.ranking import Ranking
from bot.storage.schema import months, tournament_counts, tournament_wins, weeks


def add_daily(connection: Connection, day: int, counted: Row[Any], score: ContestScore) -> None:
    """Add a finished daily deal to the week and the month of the board that a row of `scores` names."""
    whose = {"board_id": counted.board_id, "user_id": counted.user_id}
    whose |= {"name": counted.name, "username": counted.username}
    _add(connection, weeks, whose | {"monday": monday_of(day)}, chips=score.chips, taken=score.taken)
    _add(connection, months, whose | {"month": month_of(day)}, chips=score.chips, taken=score.taken, days=1)
    seasons.open_season(connection, counted.board_id, month_of(day))
    days.announce_posts(connection, [counted.board_id])


def add_tournament(connection: Connection, contest_id: int, board_id: int, field: Sequence[Finisher]) -> None:
    """Count a closed tournament for all who finished it, and credit its winners."""
    for each in field:
        _add(connection, tournament_counts, {"board_id": board_id, "user_id": each.user_id}, finished=1)
    for each in tournament_winners(field):
        won = {"board_id": board_id, "user_id": each.user_id, "contest_id": contest_id}
        connection.execute(tournament_wins.insert(), won)


def week_ranking(board_id: int, monday: int) -> Ranking:
    return Ranking(weeks, [weeks.c.board_id == board_id, weeks.c.monday == monday], (weeks.c.chips, weeks.c.taken))


def month_ranking(board_id: int, month: str) -> Ranking:
    return Ranking(months, [months.c.board_id == board_id, months.c.month == month], (months.c.chips, months.c.taken))


def week(connection: Connection, board_id: int, monday: int, reader: int) -> Week:
    return Week(*leaders_and_own(connection, week_ranking(board_id, monday), reader))


def record_of(connection: Connection, board_id: int, user_id: int, today: int) -> ContestRecord:
    def total(table: Table, what: Any) -> int:  # noqa: ANN401
        return connection.scalar(select(what).where(table.c.user_id == user_id, table.c.board_id == board_id)) or 0

    return ContestRecord(
        dailies=total(months, func.sum(months.c.days)),
        daily_chips=total(months, func.sum(months.c.chips)),
        tournaments=total(tournament_counts, tournament_counts.c.finished),
        tournaments_won=total(tournament_wins, func.count()),
        streak=days.streaks_of(connection, user_id, board_id).on(today),
    )


def leaders_and_own(
    connection: Connection, ranking: Ranking, reader: int | None
) -> tuple[tuple[Finisher, ...], Finisher | None]:
    """A ranking's first page, and the reader's line wherever it stands."""
    shown = [finisher(*each) for each in ranking.page(connection, PAGE_SIZE)]
    on_page = len(shown)
    if reader and all(each.user_id != reader for each in shown) and (found := ranking.find(connection, reader)):
        shown.append(finisher(*found))
    marked = told_apart(shown)
    return marked[:on_page], next((each for each in marked if each.user_id == reader), None)


def winners(connection: Connection, ranking: Ranking) -> Winners:
    leaders, _ = leaders_and_own(connection, ranking, None)
    return Winners(tuple(each for each in leaders if each.place == 1), count_first(connection, ranking, leaders))


def count_first(connection: Connection, ranking: Ranking, leaders: Sequence[Finisher]) -> int:
    """How many share first place in a ranking that starts with these leaders."""
    on_page = len([each for each in leaders if each.place == 1])
    return on_page if on_page < PAGE_SIZE else ranking.count_level(connection, leaders[0].score[:2])


def finisher(place: int, row: Row[Any]) -> Finisher:
    return Finisher(place, row.user_id, row.name, ContestScore(row.chips, row.taken), row.username)


def _add(connection: Connection, table: Table, row: dict[str, Any], **amounts: int) -> None:
    """Insert a row with these amounts, or add them to the row that has its key and renew its other columns."""
    renewed = {name: value for name, value in row.items() if name not in table.primary_key.columns}
    sums = {name: table.c[name] + amount for name, amount in amounts.items()}
    adding = upsert(connection, table).values(**row, **amounts)
    connection.execute(adding.on_conflict_do_update(index_elements=table.primary_key, set_=renewed | sums))
