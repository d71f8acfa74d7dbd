import asyncio
import shutil
import sys
from contextlib import aclosing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError, OperationalError

from bot.engine import DRAW, KNOCK
from bot.model.table.status import Status
from bot.model.table.viewing import view_of
from bot.storage.database.address import DatabaseSetupError, parse_address
from bot.storage.database.connections import ConflictError, racing
from bot.storage.database.migrate import MIGRATIONS, newest_format, open_database, stored_format
from bot.storage.schema import metadata
from tests.loopback.process import ROOT
from tests.support.service import Club, press
from tests.support.tables import JO, MARA, SAM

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
    assert await database.read(stored_format) == newest_format(None, "this")


async def test_a_stored_table_loads_equal_after_every_press(club):
    options = {"rules": "classic", "chips": 2, "free_ride": True, "three_of_a_kind": True, "knock_after": 1}
    table = await club.with_friends(MARA, JO, SAM, **options)
    [update] = await club.wait(60)
    table = (await club.service.leaving.quit(press(update.table, SAM))).table
    while not table.status.closed:
        table = await club.step(table)
        loaded = await club.current(table)
        assert loaded.dealt.log == table.dealt.log
        assert view_of(loaded, JO.id) == view_of(table, JO.id)
        loaded.play.game = table.game
        assert loaded == table


async def test_the_database_itself_allows_a_person_one_game_of_each_kind_in_a_channel(club, quiet_deal):
    await club.start()
    await club.start(friends=True)
    await club.start(JO)
    with pytest.raises(Exception, match=r"(?i)unique"):
        await club.sql(f"UPDATE seats SET user_id = {MARA.id} WHERE user_id = {JO.id}")


async def test_only_a_key_that_is_taken_counts_as_a_lost_race(club):
    await club.sql("INSERT INTO logins VALUES (1, 1)")
    with pytest.raises(ConflictError), racing():
        await club.sql("INSERT INTO logins VALUES (1, 2)")
    with pytest.raises(IntegrityError), racing():
        await club.sql("INSERT INTO logins VALUES (2, NULL)")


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
        task = asyncio.create_task(club.sql("UPDATE games SET stalled = stalled"))
        for _ in range(turns_of_the_loop):
            await asyncio.sleep(0)
        task.cancel()
        await asyncio.wait([task])
    assert (await club.move(table, DRAW)).version == 2


async def test_no_query_waits_while_later_ones_keep_passing_it(database):
    waits = []  # for each query, how many others were answered meanwhile

    async def keep_asking():
        for _ in range(8):
            before = len(waits)
            await database.read(lambda connection: connection.execute(text("SELECT 1")).all())
            waits.append(len(waits) - before)
            await asyncio.sleep(0)

    await asyncio.gather(*(keep_asking() for _ in range(8)))  # the connections are opened
    waits.clear()
    await asyncio.gather(*(keep_asking() for _ in range(100)))
    assert max(waits) < 400


async def test_a_result_that_cannot_be_written_takes_the_end_of_the_game_back(club):
    table = await club.start()
    await club.sql("ALTER TABLE standings RENAME TO elsewhere")
    with pytest.raises(Exception, match="standings"):
        await club.service.leaving.quit(press(table))
    assert (await club.current(table)).status is Status.PLAYING


async def test_a_migration_keeps_every_row_and_backs_sqlite_up_first(club, url, tmp_path, quiet_deal):
    table = await club.move(await club.start(), DRAW)
    await (await open_database(parse_address(url), await later_release(club, tmp_path))).aclose()
    assert await club.sql("SELECT extra FROM games") == [(None,)]
    assert (await club.move(table, KNOCK)).dealt.round.knocker == 0
    if url.startswith("sqlite"):
        async with aclosing(
            await open_database(parse_address(f"sqlite:///{tmp_path}/thirtyone.before-9999.db"))
        ) as old:
            assert (await Club(old).current(table)).dealt.log == table.dealt.log
    with pytest.raises(DatabaseSetupError, match="from a newer release"):
        await open_database(parse_address(url))


async def test_an_interrupted_migration_leaves_the_old_database_usable(club, url, tmp_path, quiet_deal):
    table = await club.start()
    migrations = await later_release(club, tmp_path, then="import os; os._exit(9)")
    script = (
        "import asyncio, pathlib, sys; from bot.storage.database import address, migrate; "
        "asyncio.run(migrate.open_database(address.parse_address(sys.argv[1]), pathlib.Path(sys.argv[2])))"
    )
    child = await asyncio.create_subprocess_exec(sys.executable, "-c", script, url, migrations, cwd=ROOT)
    assert await child.wait() == 9
    async with aclosing(await open_database(parse_address(url))) as reopened:
        assert await reopened.read(differences_from_models) == []
        assert (await Club(reopened).move(table, DRAW)).version == 2


async def test_an_unwritable_folder_is_named(tmp_path, sqlite_url, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)  # root may write anywhere
    with pytest.raises(DatabaseSetupError, match=f"Cannot write to {tmp_path}"):
        await open_database(parse_address(sqlite_url))


async def test_the_bot_carries_on_after_postgres_restarts(postgres, quiet_deal):
    async with aclosing(await open_database(parse_address(postgres.empty_database()))) as database:
        club = Club(database)
        table = await club.start()
        postgres.stop()
        try:
            with pytest.raises(OperationalError):
                await club.move(table, DRAW)
        finally:
            postgres.start()
        table = await club.move(table, DRAW)
        postgres.stop()
        postgres.start()
        assert (await club.move(table, KNOCK)).version == 3
