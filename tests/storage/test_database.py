import asyncio
import shutil
import sqlite3
import sys
from contextlib import aclosing, closing
from itertools import islice
from pathlib import Path
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from hypothesis import given
from sqlalchemy import text

from bot.engine import DRAW, KNOCK
from bot.storage import games
from bot.storage.database import DatabaseSetupError, describe, parse_url
from bot.storage.migrate import MIGRATIONS, open_database
from bot.storage.rows import read_round, round_row
from bot.storage.schema import metadata
from bot.tables import Place, Status
from tests.loopback.process import ROOT
from tests.support.playouts import any_rules, playout, seeds
from tests.support.service import HERE, JO, MARA, Club, press

RELEASED = sorted(Path(__file__).with_name("released").glob("*.sql"))
# What every released database holds.
BOARD = [(1, "Mara", 2, 1, 1), (2, "Jo", 0, 0, 1)]
HAND = "QS AD 2D 4S"
REBUILD_GAMES = """
from alembic import op
import sqlalchemy as sa
revision, down_revision = "9999", {head!r}
def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    with op.batch_alter_table("games", recreate=recreate) as batch:
        batch.add_column(sa.Column("extra", sa.Integer))
    {then}
"""


async def later_release(club, folder, then="pass"):
    [(head,)] = await club.sql("SELECT version_num FROM alembic_version")
    migrations = shutil.copytree(MIGRATIONS, folder / "migrations")
    (migrations / "versions" / "9999.py").write_text(REBUILD_GAMES.format(head=head, then=then))
    return migrations


def differences_from_models(connection):
    return compare_metadata(MigrationContext.configure(connection), metadata)


async def test_the_migrations_match_the_models(database):
    assert await database.read(differences_from_models) == []


@given(any_rules, seeds)
def test_a_stored_round_loads_equal(rules, seed):
    for game in islice(playout(rules, seed), 0, 300, 7):
        loaded = read_round(rules, SimpleNamespace(**round_row(game)))
        assert (vars(loaded.round), loaded.log, loaded.lives) == (vars(game.round), game.log, game.lives)


async def test_a_stored_table_loads_equal_after_every_press(club):
    table = await club.with_friends(MARA, JO, rules="classic", chips=2, free_ride=True, three_of_a_kind=True, seats=3)
    while not table.status.closed:
        table = await club.step(table)
        loaded = await club.database.read(games.load, table.id)
        assert loaded.dealt.log == table.dealt.log
        loaded.game, loaded.results = table.game, sorted(loaded.results)
        assert loaded == table


async def test_the_database_itself_allows_one_game_a_channel(club):
    await club.start()
    await club.start(place=Place(7, HERE.guild_id))
    with pytest.raises(Exception, match=r"(?i)unique"):
        await club.sql("UPDATE games SET channel_id = 7")


async def test_a_failed_write_leaves_nothing_and_the_next_one_works(club, quiet_deal):
    table = await club.start()

    def half_done(connection):
        connection.execute(text("DELETE FROM seats"))
        raise OSError("no space left")

    with pytest.raises(OSError, match="no space"):
        await club.database.write(half_done)
    assert (await club.move(table, DRAW)).version == 2


async def test_a_cancelled_query_leaves_nothing_and_the_next_one_works(club, quiet_deal):
    table = await club.start()
    for turns_of_the_loop in range(8):
        task = asyncio.create_task(club.sql("UPDATE games SET pictures = pictures"))
        for _ in range(turns_of_the_loop):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
    assert (await club.move(table, DRAW)).version == 2


async def test_a_result_that_cannot_be_written_takes_the_end_of_the_game_back(club):
    table = await club.start()
    await club.sql("ALTER TABLE standings RENAME TO elsewhere")
    with pytest.raises(Exception, match="standings"):
        await club.service.leaving.quit(press(table))
    assert (await club.current(table)).status is Status.PLAYING


async def test_a_migration_keeps_every_row_and_backs_sqlite_up_first(club, url, tmp_path, quiet_deal):
    table = await club.move(await club.start(), DRAW)
    await (await open_database(parse_url(url), await later_release(club, tmp_path))).aclose()
    assert await club.sql("SELECT extra FROM games") == [(None,)]
    assert (await club.move(table, KNOCK)).dealt.round.knocker == 0
    if url.startswith("sqlite"):
        async with aclosing(await open_database(parse_url(f"sqlite:///{tmp_path}/thirtyone.before-9999.db"))) as old:
            assert (await Club(old).current(table)).dealt.log == table.dealt.log
    with pytest.raises(DatabaseSetupError, match="from a newer release"):
        await open_database(parse_url(url))


async def test_an_interrupted_migration_leaves_the_old_database_usable(club, url, tmp_path, quiet_deal):
    table = await club.start()
    migrations = await later_release(club, tmp_path, then="import os; os._exit(9)")
    script = (
        "import asyncio, pathlib, sys; from bot.storage import database, migrate; "
        "asyncio.run(migrate.open_database(database.parse_url(sys.argv[1]), pathlib.Path(sys.argv[2])))"
    )
    child = await asyncio.create_subprocess_exec(sys.executable, "-c", script, url, migrations, cwd=ROOT)
    assert await child.wait() == 9
    async with aclosing(await open_database(parse_url(url))) as reopened:
        assert await reopened.read(differences_from_models) == []
        assert (await Club(reopened).move(table, DRAW)).version == 2


@pytest.mark.parametrize("dump", RELEASED, ids=lambda dump: dump.stem)
async def test_a_released_database_opens_whole_and_plays_on(dump, tmp_path, sqlite_url):
    with closing(sqlite3.connect(tmp_path / "thirtyone.db")) as connection:
        connection.executescript(dump.read_text())
    async with aclosing(await open_database(parse_url(sqlite_url))) as database:
        club = Club(database)
        assert await club.board() == BOARD
        solo, shared = [await club.service.boards.table_in(place) for place in (HERE, Place(7, HERE.guild_id))]
        assert " ".join(map(str, solo.dealt.round.hands[0])) == HAND
        assert (shared.options.rules.name, len(shared.dealt.round.hands[0])) == ("classic", 4)
        assert (await club.service.servers.settings(HERE.guild_id)).defaults.clock == 90
        assert all([(await club.play_out(table)).winner is not None for table in (solo, shared)])
        assert sum(row[4] for row in await club.board()) == sum(row[4] for row in BOARD) + 3


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("sqlite:////data/games.db", "sqlite+aiosqlite:////data/games.db"),
        ("sqlite+aiosqlite:////data/games.db", "sqlite+aiosqlite:////data/games.db"),
        ("postgres://bot:secret@db/games", "postgresql+asyncpg://bot:***@db/games"),
        ("postgresql://bot:secret@db/games?sslmode=require", "postgresql+asyncpg://bot:***@db/games?ssl=require"),
        ("postgresql+psycopg2://bot:secret@db/games", "postgresql+asyncpg://bot:***@db/games"),
    ],
)
def test_a_url_needs_no_drivers_name(written, meant):
    assert str(parse_url(written)) == meant
    assert "secret" not in describe(parse_url(written))


@pytest.mark.parametrize(
    ("written", "cause"),
    [("games.db", "not a URL"), ("sqlite://", "names no file"), ("mysql://bot:secret@db/x", "not mysql")],
)
def test_a_url_that_cannot_work_says_why(written, cause):
    with pytest.raises(DatabaseSetupError, match=cause):
        parse_url(written)


async def test_an_unwritable_folder_is_named(tmp_path, sqlite_url, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)  # root may write anywhere
    with pytest.raises(DatabaseSetupError, match=f"Cannot write to {tmp_path}"):
        await open_database(parse_url(sqlite_url))


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(DatabaseSetupError, match=r"\[postgres\]"):
        parse_url("postgres://db/games")


async def test_the_bot_carries_on_after_postgres_restarts(postgres, quiet_deal):
    async with aclosing(await open_database(parse_url(postgres.empty_database()))) as database:
        club = Club(database)
        table = await club.start()
        postgres.stop()
        try:
            with pytest.raises(OSError):
                await club.move(table, DRAW)
        finally:
            postgres.start()
        table = await club.move(table, DRAW)
        postgres.stop()
        postgres.start()
        assert (await club.move(table, KNOCK)).version == 3
