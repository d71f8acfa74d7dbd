"""What released code stored, and the buttons that it posted."""

import json
import sqlite3
import time
from contextlib import aclosing, closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, text

from bot.engine.record import check_record, record_digest
from bot.model.options import DEFAULTS, Options
from bot.model.people import Person, Preferences, Venue
from bot.model.table.events import Kind
from bot.model.table.status import Status
from bot.model.table.viewing import view_of
from bot.model.table.views import Phase
from bot.service import Role, Subject
from bot.storage.boards import results
from bot.storage.database.address import parse_address
from bot.storage.database.migrate import MIGRATIONS, open_database
from bot.storage.table import games
from tests.loopback.in_process import InProcess
from tests.loopback.payloads import Sitter
from tests.support.cards import stacked
from tests.support.components import ids_of
from tests.support.service import Club
from tests.support.tables import HERE, JO, MARA, NOW

RELEASED = Path(__file__).with_name("released")
PLAYING = "move", "again", "next", "deal"


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, sqlite_url):
    return sqlite_url if request.param == "sqlite" else request.getfixturevalue("postgres").empty_database()


def buttons_posted_by(release):
    return json.loads((RELEASED / f"{release}-tables.json").read_text(encoding="utf-8"))


def restored(dump, folder, url, change=""):
    with closing(sqlite3.connect(folder / "thirtyone.db")) as connection:
        connection.executescript((RELEASED / dump).read_text() + change)
        connection.execute("UPDATE sqlite_sequence SET seq = 50")  # later games have been dropped
        connection.commit()
    if url.startswith("postgres"):
        source, target = (
            create_engine(f"sqlite:///{folder}/thirtyone.db"),
            create_engine(url.replace("://", "+psycopg://")),
        )
        with source.connect() as reading, target.begin() as writing:
            config, tables = Config(attributes={"connection": writing}), MetaData()
            config.set_main_option("script_location", str(MIGRATIONS))
            command.upgrade(config, dump[:4])
            tables.reflect(reading)
            wide = MetaData()  # SQLite's INTEGER has 64 bits, so PostgreSQL's own column types must be used
            wide.reflect(writing)
            for table in tables.sorted_tables:
                if table.name != "alembic_version" and (rows := reading.execute(table.select()).mappings().all()):
                    writing.execute(wide.tables[table.name].insert(), [dict(row) for row in rows])
            writing.execute(text("SELECT setval(oid, 50) FROM pg_class WHERE relkind = 'S'"))
        source.dispose()
        target.dispose()
    return open_database(parse_address(url))


async def test_format_0001_opens_whole_and_plays_on(tmp_path, url):
    async with aclosing(await restored("0001.sql", tmp_path, url)) as database:
        club = Club(database)
        assert await club.board() == [(1, "Mara", 2, 1, 1), (2, "Jo", 0, 0, 1)]
        won, solo, shared = [await club.service.store.find(game_id) for game_id in (1, 3, 4)]
        assert [seat.place for seat in view_of(won).seats] == [1, 4, 3, 2]
        assert check_record(await club.record(won)).winner == 0
        assert " ".join(map(str, solo.dealt.round.hands[0])) == "QS AD 2D 4S"
        assert shared.options.chosen == {"rules": "classic", "clock": 90, "friends": True}
        assert (await club.service.servers.settings(HERE.guild_id)).defaults == {"clock": 90}
        assert (await club.start()).id == solo.id
        assert all([(await club.play_out(table)).status is Status.FINISHED for table in (solo, shared)])
        await database.write(results.rebuild)
        assert sorted(await club.sql("SELECT games FROM ratings")) == [(1,), (2,)]  # the old results are not rated
        assert sum(row[4] for row in await club.board()) == 5
        assert (await club.start()).id > 50


async def test_format_0001s_tables_keep_their_people_and_messages(tmp_path, url):
    async with aclosing(await restored("0001-tables.sql", tmp_path, url)) as database:
        club = Club(database)
        assert [(await club.start(MARA, friends=friends)).id for friends in (False, True)] == [1, 3]
        assert (await club.start(Person(2, "Jo"))).id == 2
        copies = await club.service.copies.load(Subject.game(3))
        assert {copy.role: copy.id for copy in copies} == {
            Role.PUBLIC: 5003,
            Role.PRIVATE: 7000,
            Role.PING: 7001,
        }
        settings = await club.service.servers.settings(HERE.guild_id)
        assert settings.defaults == {"rules": "classic", "seats": 6, "three_of_a_kind": True}
        assert settings.allows(Venue(26))
        assert not settings.allows(HERE)
        assert all(
            [(await club.play_out(await club.service.store.find(n))).outcome.winner is not None for n in (2, 3, 7)]
        )


@pytest.mark.parametrize("dump", ["0001.sql", "0001-tables.sql"])
async def test_format_0001s_moves_are_given_their_makers(tmp_path, url, dump):
    async with aclosing(await restored(dump, tmp_path, url)) as database:
        club = Club(database)
        for (game_id,) in await club.sql("SELECT id FROM games WHERE round IS NOT NULL"):
            table = await club.service.store.find(game_id)
            kinds = [Kind.PLAYED if seat.user_id else Kind.BOT_PLAYED for seat in table.seats]
            for game, events in table.play.whole_game(await database.read(games.ended_rounds, table)):
                assert list(events) == [(kinds[seat], seat) for seat, _ in game.round.history]
            assert table.status.closed or all(
                lives or seat.out_at for seat, lives in zip(table.seats, table.dealt.lives, strict=True)
            )


async def test_format_0002_opens_whole_and_plays_on(tmp_path, url):
    async with aclosing(await restored("0002.sql", tmp_path, url)) as database:
        club = Club(database)
        won, solo, shared, _, entry = [await club.service.store.find(game_id) for game_id in range(1, 6)]
        assert record_digest(await club.record(won, JO)) == "cff3908f3d5d3b465757b307c5349978"
        assert " ".join(map(str, solo.dealt.round.hands[0])) == "3S 9C JS 5D KD"
        assert solo.options.chosen == {"knock_after": 1, "private": True}
        await database.write(results.rebuild)
        assert await club.sql("SELECT games, points FROM ratings") == [(1, 104)]
        assert await club.service.people.preferences(JO.id) == Preferences(pings=False, language="sv")
        assert (await club.service.servers.settings(HERE.guild_id)).daily_channel == 5
        assert [copy.id for copy in await club.service.copies.load(Subject.game(3))] == [5003]
        assert (await club.service.daily.enter(HERE, MARA)).outcome.standings.own.score == (
            8,
            6,
            (0, 0, 0, 0, 0, 2, 0),
        )
        assert view_of(won).phase is Phase.FINISHED
        assert (
            json.loads((await club.sql("SELECT options FROM games WHERE id = 2"))[0][0])
            == DEFAULTS | solo.options.chosen
        )
        earlier = await database.read(games.ended_rounds, entry)
        assert entry.play.losses == tuple(each.game.losses.get(0, 0) for each in earlier)
        for table in (solo, shared, entry):
            assert (await club.play_out(table)).status is Status.FINISHED


async def test_format_0006_opens_whole_and_plays_on(tmp_path, url):
    async with aclosing(await restored("0006.sql", tmp_path, url)) as database:
        club = Club(database)
        won = await club.service.store.find(1798619204044126)
        assert record_digest(await club.record(won)) == "c20664cb33c32f368498bf416c433df8"
        await database.write(results.rebuild)
        assert await club.board() == [(1, "Mara", 1, 1, 3)]
        assert await club.sql("SELECT games, points FROM ratings") == [(3, 92)]
        assert await club.sql("SELECT month, name FROM champions") == [("2026-12", "Mara")]
        assert await club.sql("SELECT name FROM bars") == [("Lee",)]
        assert await club.service.people.preferences(JO.id) == Preferences(pictures=False, language="sv")
        settings = await club.service.servers.settings(HERE.guild_id)
        assert (settings.defaults, settings.daily_channel, settings.champions_role) == ({"chips": 3}, 5, 77)
        assert (await club.service.daily.enter(HERE, MARA)).id == 1798619204232753  # and no second try

        open_tables = [await club.service.store.find(posted["game"]) for posted in buttons_posted_by("0006")]
        _, quick, _, _, friends, lobby, _ = open_tables
        assert " ".join(map(str, quick.dealt.round.hands[0])) == "9C QC TC 3D"
        assert (friends.options.ranked, friends.options.rules.knock_after) == (True, 0)
        assert [seat.name for seat in lobby.seats] == ["Sam", "Kim"]
        for table in open_tables:
            assert table is lobby or (await club.play_out(table)).status is Status.FINISHED


@pytest.mark.parametrize(("chips", "open_ranked"), [(5, 1), (3, 0)])
async def test_a_running_game_stays_as_ranked_or_unranked_as_it_was_dealt(tmp_path, url, chips, open_ranked):
    options = json.dumps({"friends": True, "rules": "classic", "chips": chips})
    change = f"UPDATE games SET options = '{options}' WHERE id = 3;"
    async with aclosing(await restored("0002.sql", tmp_path, url, change)) as database:
        table = await Club(database).service.store.find(3)
        assert table.options.ranked is bool(open_ranked)
        assert Options(table.options.chosen).ranked  # as its rematch will be
        eligible = await database.read(games.eligibility, HERE.guild_id, [MARA.id])
        assert len(eligible[MARA.id].slots_in_use) == open_ranked


async def test_a_quick_game_that_was_unranked_for_its_lap_before_a_knock_stays_so(tmp_path, url):
    friends = buttons_posted_by("0006")[4]["game"]
    options = DEFAULTS | {"friends": True, "knock_after": 1}
    # The round on the table is dealt again, since its moves were made under other rules.
    change = f"""UPDATE games SET options = '{json.dumps(options, sort_keys=True)}', moves = '', events = '',
        chosen = '{{"friends": true, "knock_after": 1}}' WHERE id = {friends};"""
    async with aclosing(await restored("0006.sql", tmp_path, url, change)) as database:
        table = await Club(database).service.store.find(friends)
        assert (table.options.rules.knock_after, table.options.ranked) == (1, False)
        assert Options(table.options.chosen).ranked  # as its rematch will be


async def test_a_free_ride_that_format_0001_lost_in_its_last_round_is_out(tmp_path, sqlite_url):
    deck = " ".join(map(str, stacked("2S 3H 4D", "AS KS QS", "2D 3C 4S", "2C 3S 4H")))
    change = f"""UPDATE games SET free_ride = 1, leader = 0, lives = '2 2 1 2', deck = '{deck}', moves = ''
        WHERE id = 1;
        UPDATE seats SET chips = 0 WHERE game_id = 1 AND seat <> 1;"""
    async with aclosing(await restored("0001-tables.sql", tmp_path, sqlite_url, change)) as database:
        table = await Club(database).service.store.find(1)
        assert [seat.out_at is not None for seat in table.seats] == [False, False, True, False]


@pytest.mark.parametrize(("release", "dump"), [("0001", "0001-tables.sql"), ("0006", "0006.sql")])
async def test_the_buttons_that_a_release_posted_still_play(
    tmp_path, sqlite_url, discord, monkeypatch, caplog, release, dump
):
    database = await restored(dump, tmp_path, sqlite_url)
    club = Club(database)
    await club.sql("UPDATE copies SET token = NULL")  # the loopback server has given out none of them
    discord.snowflakes.ahead = NOW - time.time()  # the stored deadlines belong to that day, not to today
    async with aclosing(database), InProcess(discord, database, monkeypatch) as live:
        for posted in buttons_posted_by(release):
            *_, playing = (each for each in posted["buttons"].values() if each.split(":")[1] in PLAYING)
            button = {"type": 2, "style": 1, "label": "Old", "custom_id": playing}
            old = discord.messages.create(
                posted["channel"], {"flags": 1 << 15, "components": [{"type": 1, "components": [button]}]}, []
            )
            await live.press(Sitter(posted["presser"], posted["channel"], HERE.guild_id), old, custom_id=playing)
            table = await club.service.store.find(posted["game"])
            assert table.version == int(playing.split(":")[3]) + 1, posted["what"]
            assert any(f":{table.id}:" in each for each in ids_of(discord.messages[old["id"]]["components"]))
            assert (await club.play_out(table)).status is Status.FINISHED
    assert [record for record in caplog.records if record.exc_info] == []
