"""A SQLite database with many games in it, made by copying the rows of real ones."""

import sqlite3
import time
from contextlib import aclosing, closing
from pathlib import Path

from bot.model.calendar import DAY, monday_of, month_of
from bot.model.people import Person, Venue
from bot.service import Service
from bot.storage.boards import results
from bot.storage.database.address import Address
from bot.storage.database.migrate import open_database
from tests.support.deals import stock_up

LARGE_SERVER = 1 << 22
_FAR = 10**12  # keeps these channels and people apart from the benchmark's own


async def fill(path: Path, open_tables: int, finished: int) -> None:
    """Make the database. A tenth of the finished games are in one server, five to a player.

    Their rounds are left out. Everyone on that server's board has played today's daily deal.
    """
    async with aclosing(await open_database(Address(path))) as database:
        now = int(time.time())
        service, venue, person = Service(database, lambda: now), Venue(_FAR, LARGE_SERVER), Person(_FAR, "Player")
        await service.opening.start(venue, person, {})
        with closing(sqlite3.connect(path)) as connection, connection:
            _multiply(connection, open_tables, finished, now)
        await database.write(results.rebuild)
        await stock_up(database)
        await service.daily.enter(venue, person)
        with closing(sqlite3.connect(path)) as connection, connection:
            _enter_everyone(connection, now)
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _multiply(connection: sqlite3.Connection, open_tables: int, finished: int, now: int) -> None:
    def copy(table: str, **changed: str) -> None:
        columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
        values = ", ".join(changed.get(column, f"model.{column}") for column in columns)
        connection.execute(f"INSERT INTO {table} SELECT {values} FROM numbers CROSS JOIN {table} AS model")

    last = open_tables + finished
    connection.execute("PRAGMA cache_size = -1000000")
    connection.execute(
        f"""CREATE TEMP TABLE numbers AS
        WITH RECURSIVE counted(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counted WHERE n < {last})
        SELECT n, n > {open_tables} AS over,
            CASE WHEN n % 10 = 0 THEN {LARGE_SERVER} ELSE (2 + n % 9973) << 22 END AS guild,
            {_FAR} + n % {finished // 5} AS person,
            {now} - (({last} - n) * 2000000) / {last} AS at
        FROM counted"""
    )
    copy(
        "games",
        id="n",
        guild_id="guild",
        channel_id=f"{_FAR} + n",
        status="iif(over, 'finished', 'playing')",
        due_at="iif(over, NULL, model.due_at - 1000 - n % 1000)",
        closed_at="iif(over, at - 1000, NULL)",
    )
    copy(
        "seats",
        game_id="n",
        user_id="iif(seat, NULL, person)",
        claim="NULL",
        slot="NULL",
    )
    connection.execute(
        """INSERT INTO results (game_id, board_id, user_id, finished_at, rules, bots, seats, ranked, won, banked,
            thirty_ones, knocks, backfires)
        SELECT n, guild, person, at, 'quick', 'normal', 4, 1, n % 7 < 2, (n % 7 < 2) * (1 + n % 13 % 5), 1, 3, 1
        FROM numbers WHERE over"""
    )
    people = "SELECT DISTINCT guild, person, 'Player ' || person FROM numbers WHERE over"
    connection.execute(f"INSERT INTO names (board_id, user_id, name) {people}")


def _enter_everyone(connection: sqlite3.Connection, now: int) -> None:
    [(contest,)] = connection.execute("SELECT id FROM contests WHERE day = ?", (now // DAY,))
    score = "user_id / 10 % 11, user_id / 10 % 13"
    on_board = {"board_id, name, chips, taken": f"board_id, name, {score}"}
    tables = {
        "entries": {"contest_id, game_id, streak": f"{contest}, 0, 1", "score": f"json_array({score}, json_array())"},
        "scores": on_board | {"contest_id": f"{contest}"},
        "weeks": on_board | {"monday": f"{monday_of(now // DAY)}"},
        "months": on_board | {"month, days": f"'{month_of(now // DAY)}', 1"},
    }
    for table, columns in tables.items():
        values = f"SELECT user_id, {', '.join(columns.values())} FROM names WHERE board_id = {LARGE_SERVER}"
        connection.execute(f"REPLACE INTO {table} (user_id, {', '.join(columns)}) {values}")
