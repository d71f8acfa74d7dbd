"""What released code stored, and the buttons that it posted."""

import asyncio
import json
import sqlite3
from contextlib import aclosing, closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, text

from bot.engine.record import check_record, record_digest
from bot.model.people import Person, Preferences, Venue
from bot.model.status import Status
from bot.model.viewing import view_of
from bot.storage import results
from bot.storage.address import parse_address
from bot.storage.migrate import MIGRATIONS, open_database
from bot.tables import Role, Subject
from tests.loopback.payloads import Sitter
from tests.loopback.players import version_of
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.support.components import simple_press
from tests.support.service import Club
from tests.support.tables import HERE, JO, MARA

RELEASED = Path(__file__).with_name("released")


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, sqlite_url):
    return sqlite_url if request.param == "sqlite" else request.getfixturevalue("postgres").empty_database()


def restored(dump, folder, url):
    with closing(sqlite3.connect(folder / "thirtyone.db")) as connection:
        connection.executescript((RELEASED / dump).read_text())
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
            for table in tables.sorted_tables:
                if table.name != "alembic_version" and (rows := reading.execute(table.select()).mappings().all()):
                    writing.execute(table.insert(), [dict(row) for row in rows])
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
        assert (sum(row[4] for row in await club.board()), (await club.start()).id) == (5, 51)


async def test_format_0001s_tables_keep_their_people_and_messages(tmp_path, url):
    async with aclosing(await restored("0001-tables.sql", tmp_path, url)) as database:
        club = Club(database)
        assert [(await club.start(MARA, friends=friends)).id for friends in (False, True)] == [1, 3]
        assert (await club.start(Person(2, "Jo"))).id == 2
        copies = await club.service.copies.load(Subject.game(3))
        assert {copy.role: copy.message_id for copy in copies} == {
            Role.PUBLIC: 5003,
            Role.PRIVATE: 7000,
            Role.PING: 7001,
        }
        settings = await club.service.servers.settings(HERE.guild_id)
        assert settings.defaults == {"rules": "classic", "seats": 6, "three_of_a_kind": True}
        assert (settings.allows(Venue(26)), settings.allows(HERE)) == (True, False)
        assert all([(await club.play_out(await club.service.store.find(n))).winner is not None for n in (2, 3, 7)])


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
        assert [copy.message_id for copy in await club.service.copies.load(Subject.game(3))] == [5003]
        assert (await club.service.contests.daily(HERE, MARA)).standings.own.score == (8, 6, (0, 0, 0, 0, 0, 2, 0))
        assert all([(await club.play_out(table)).status is Status.FINISHED for table in (solo, shared, entry)])


async def test_every_table_of_format_0001_is_finished_from_the_buttons_that_it_posted(tmp_path, sqlite_url):
    await (await restored("0001-tables.sql", tmp_path, sqlite_url)).aclose()
    async with Discord() as discord, BotProcess(discord, tmp_path) as bot:
        await bot.start()
        for posted in json.loads((RELEASED / "0001-tables.json").read_text()):
            sitters = {user: Sitter(user, posted["channel"], HERE.guild_id) for user, _ in posted["people"]}
            playing = [
                each for each in posted["buttons"].values() if each.split(":")[1] in ("move", "again", "next", "deal")
            ]
            old = discord.messages.create(posted["channel"], {"flags": 1 << 15}, [])
            shown = (await (await discord.press(sitters[posted["presser"]], old, custom_id=playing[-1]))).message
            assert version_of(shown) == (posted["game"], int(playing[0].split(":")[3]) + 1), posted["what"]
            hands = dict.fromkeys(sitters, shown)
            while not all("Game over" in str(hand) for hand in hands.values()):
                for user, sitter in sitters.items():
                    look = f"31:hand:{posted['game']}:0:"
                    if hands[user] is shown:
                        hands[user] = (await (await discord.press(sitter, shown, custom_id=look))).message
                    hands[user] = discord.messages[hands[user]["id"]]
                    if choice := simple_press(hands[user]["components"]):
                        await (await discord.press(sitter, hands[user], custom_id=choice))
                await asyncio.sleep(0.002)
        assert "Traceback" not in bot.log
