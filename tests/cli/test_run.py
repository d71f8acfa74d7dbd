"""`thirtyone run` against the loopback Discord: in this process where that shows enough, else as a child."""

import asyncio
import re
import signal
import sqlite3
import time
from contextlib import aclosing, closing, contextmanager
from types import SimpleNamespace
from unittest.mock import AsyncMock

import aiohttp
import pytest

from bot import __version__
from bot.chat.clock import CheckedClock
from bot.storage.database.address import parse_address
from bot.storage.database.connections import Database
from tests.loopback.payloads import ENTRY_POINT, Sitter
from tests.loopback.players import Player, version_of
from tests.loopback.process import BotProcess, eventually
from tests.loopback.server import TOKEN
from tests.loopback.soak import soak
from tests.support.components import button
from tests.support.deals import stock_up
from tests.support.postgres import free_port
from tests.support.service import Club

MARA, JO = Sitter(1, 10), Sitter(2, 20)
REGISTER = "PUT /api/applications/*/commands"
DAY = 24 * 60 * 60


@pytest.fixture
def system_clock(monkeypatch):
    """The machine's clock, which a test can set `ahead` by some seconds."""
    clock = SimpleNamespace(ahead=0)
    monkeypatch.setattr("bot.cli.run.CheckedClock", lambda: CheckedClock(lambda: time.time() + clock.ahead))
    return clock


@contextmanager
def database_locked(folder):
    with closing(sqlite3.connect(folder / "thirtyone.db", isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        yield


async def sql(url, statement):
    async with aclosing(Database(parse_address(url))) as database:
        return await Club(database).sql(statement)


async def test_races_and_odd_buttons_are_all_answered(discord, start_bot, caplog):
    await start_bot()
    starts = [await discord.command(MARA, "start") for _ in range(2)]
    assert len({version_of((await start).message) for start in starts}) == 1
    mara, jo = Player(discord, MARA), await Player(discord, JO).start()
    [mara.message] = [start.message for start in starts if not start.private]
    game, version = version_of(mara.message)
    presses = [await mara.send() for _ in range(20)]
    assert {version_of((await press).message) for press in presses} == {(game, version + 1)}

    theirs = button(presses[0].message["components"], "Rules")
    odd = ["31:move", "31:fly:1:1:", "31:move:2:1:fly", f"31:next:{'9' * 30}:1:", "31:board:0:0:x", "31:review:2:1:-1"]
    odd += ["31:afresh:0:0:quit.9", "31:remove:2:1:x", "31:enter:7:0:", "31:share:2:0:", "31:last:2:1:7", "31:end:2:1:"]
    for custom_id in (theirs, "31:next:999:1:", "31:reset:0:0:", *odd):
        assert (await (await jo.send(custom_id=custom_id))).private
    assert version_of((await (await discord.command(JO, "start"))).message)[1] == 1
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_a_first_start_says_where_it_is_and_a_stop_lets_the_press_in_flight_finish(discord, tmp_path):
    (tmp_path / ".env").write_text("BACKUP_KEEP=3\n")
    (tmp_path / "fc-list").write_text("#!/bin/sh\n: > fonts-listed\n")
    (tmp_path / "fc-list").chmod(0o755)
    async with BotProcess(discord, tmp_path, PATH=str(tmp_path)) as bot:
        await bot.start()
        assert (tmp_path / "fonts-listed").exists()  # before any name needs a font
        await eventually(lambda: list(tmp_path.glob("backups/thirtyone-*.db")))
        mara = await Player(discord, MARA).start()
        with database_locked(tmp_path):
            press = await mara.send()
            await (await discord.command(JO, "rules"))  # sent later, so the press is in by now
            bot.process.send_signal(signal.SIGTERM)
            await eventually(lambda: "Stopping" in bot.log)
            bot.process.send_signal(signal.SIGINT)  # an impatient host
            assert "restarting" in (await (await discord.command(JO, "rules"))).text
        assert version_of((await press).message)[1] == 2
        assert await bot.exit_code() == 0
    assert f"Thirty-One {__version__}, on the database {tmp_path / 'thirtyone.db'}" in bot.log.splitlines()[0]
    assert "INFO bot.storage.database.migrate: Created a new database" in bot.log
    assert "oauth2/authorize?client_id=900&scope=bot+applications.commands&permissions=274878008320" in bot.log
    assert TOKEN not in bot.log
    assert "ERROR" not in bot.log
    assert "WARNING" not in bot.log
    assert "Traceback" not in bot.log


@pytest.mark.slow
async def test_kills_lose_nothing_that_was_shown(tmp_path):
    _, games = await soak(tmp_path, kills=2, seed=1)
    assert games >= 8


async def test_games_go_on_while_registering_fails_and_it_is_tried_until_it_works(discord, start_bot, monkeypatch):
    monkeypatch.setattr("bot.chat.registering.FIRST_WAIT", 0.05)
    discord.fail("commands", 400, 30034, times=3)
    await start_bot()
    await Player(discord, MARA).start()
    await eventually(lambda: discord.commands)
    assert discord.calls[REGISTER] == 4


async def test_games_go_on_while_the_emojis_are_refused_and_they_come_later(discord, start_bot, monkeypatch):
    monkeypatch.setattr("bot.chat.emojis._FIRST_WAIT", 0.01)
    del discord.emojis["7_of_clubs"]
    discord.emojis.room = 0
    await start_bot()
    await eventually(lambda: discord.refused[400])
    assert "_of_" not in str((await Player(discord, MARA).start()).message["components"])
    discord.emojis.room = 2000
    await eventually(lambda: "7_of_clubs" in discord.emojis)


async def test_an_entry_point_command_is_kept_beside_ours(discord, start_bot):
    discord.entry_point = ENTRY_POINT
    await start_bot()
    await eventually(lambda: discord.commands, seconds=4)
    assert discord.refused == {400: 1}  # the first try, which left it out


async def test_a_reconnect_does_not_register_again(discord, start_bot, monkeypatch):
    monkeypatch.setattr("discord.Client.before_identify_hook", AsyncMock())  # which waits 5 seconds
    await start_bot()
    mara = await Player(discord, MARA).start()
    await discord.sockets[0].send_json({"op": 7, "d": None})
    await eventually(lambda: discord.sessions == 2)
    assert version_of((await mara.press()).message)[1] == 2
    assert discord.calls[REGISTER] == 1


async def test_a_clock_that_is_a_day_ahead_closes_no_tournament(discord, start_bot, sqlite_url, system_clock, caplog):
    async with aclosing(Database(parse_address(sqlite_url))) as database:
        await stock_up(database)
    await start_bot()
    card = (await (await discord.command(MARA, "tournament", minutes=5))).message
    system_clock.ahead = DAY
    game = await (await discord.press(MARA, card, "Play"))
    assert "Your hand" in game.text
    assert re.search(r"clock is 86[34]\d\d seconds ahead of Discord's", caplog.text)
    assert await sql(sqlite_url, "SELECT closed FROM contests WHERE day IS NULL") == [(False,)]


async def test_a_start_with_a_wrong_clock_learns_the_time_before_anyone_plays(start_bot, system_clock, tmp_path):
    system_clock.ahead = 36500 * DAY
    await start_bot()
    [backup] = await eventually(lambda: list(tmp_path.glob("backups/thirtyone-*.db")))
    assert backup.name < "thirtyone-2100"


async def test_a_machine_that_slept_asks_discord_for_the_time(start_bot, system_clock, monkeypatch, caplog):
    monkeypatch.setattr("bot.cli.run.LOOK_AT_THE_CLOCK", 0.01)
    await start_bot()
    await eventually(lambda: "Registered" in caplog.text)
    system_clock.ahead = DAY
    await eventually(lambda: "ahead of Discord's" in caplog.text, seconds=4)


async def test_a_slow_database_defers_and_a_command_can_still_turn_out_private(discord, start_bot, tmp_path):
    await start_bot()
    mara = await Player(discord, MARA).start()
    with database_locked(tmp_path):
        press, start = await mara.send(), await discord.command(JO, "start")
        refused = await discord.command(Sitter(3, 3), "start", clock=30)
        await eventually(lambda: press.acknowledged_after and start.acknowledged_after)
    await asyncio.gather(press, start, refused)
    assert press.calls == 2
    assert version_of(press.message)[1] == 2
    assert not start.private
    assert refused.private


@pytest.mark.slow
async def test_two_processes_share_one_database_and_take_turns_to_log_in(discord, tmp_path, postgres):
    discord.shard_count, url = 2, postgres.empty_database()
    settings = [{"DATABASE_URL": url, "SHARD_COUNT": "2", "SHARD_IDS": shard} for shard in "01"]
    async with BotProcess(discord, tmp_path, **settings[0]) as one, BotProcess(discord, tmp_path, **settings[1]) as two:
        await asyncio.gather(one.launch(), two.launch())
        await eventually(lambda: len(discord.sockets) == 2)
        assert (one.log + two.log).count("Created a new") == 1
        assert discord.logins[1] - discord.logins[0] >= 5

        mara = await Player(discord, MARA).start(rules="classic")
        for version in range(2, 7):
            presses = await asyncio.gather(*[await mara.send(shard=shard) for shard in (0, 1)])
            assert {version_of(press.message)[1] for press in presses} == {version}
            mara.message = presses[0].message
        assert discord.calls[REGISTER] == 1


async def test_a_removal_from_a_server_is_noted_and_an_outage_is_not(discord, start_bot, sqlite_url):
    discord.guilds = [7, 8]
    await start_bot()
    while len(await sql(sqlite_url, "SELECT * FROM servers")) < 2:
        await asyncio.sleep(0.2)
    await discord.dispatch("GUILD_DELETE", {"id": "7", "unavailable": True})
    await discord.dispatch("GUILD_DELETE", {"id": "8"})
    await (await discord.command(MARA, "start"))
    assert await sql(sqlite_url, "SELECT guild_id FROM servers WHERE removed_at IS NOT NULL") == [(8,)]


async def test_health_and_metrics_follow_the_database(discord, postgres, start_bot, caplog):
    port = free_port()
    await start_bot(parse_address(postgres.copy_of_template()), metrics_port=port)
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:

        async def comes_to_show(*lines):
            for _ in range(600):
                metrics = await (await http.get("/metrics")).text()
                if all(f"thirtyone_{line}" in metrics for line in lines):
                    return True
                await asyncio.sleep(0.05)
            return False

        mara = await Player(discord, MARA).start()
        assert await comes_to_show('press_seconds_count{outcome="ok"} 1.0', "open_tables 1.0", "errors_total 0.0")
        discord.fail("callback", 429)
        await (await discord.command(JO, "rules"))
        calls = 'calls_total{route="POST /interactions/*/*/callback"} 3.0'
        assert await comes_to_show(calls, "rate_limited_total 1.0", "games_begun_total 1.0", "games_ended_total 0.0")
        postgres.stop()
        try:
            assert "Sorry" in (await mara.press()).text
            assert (await http.get("/health")).status == 503
            assert await comes_to_show("database_up 0.0", "errors_total 1.0")
        finally:
            postgres.start()
        assert version_of((await mara.press()).message)[1] == 2
        assert await comes_to_show("gateway_up 1.0", "database_up 1.0")
        assert await (await http.get("/health")).json() == {"gateway": True, "database": True}
    assert postgres.PASSWORD not in caplog.text


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"SHARD_COUNT": "two"}, "Check SHARD_COUNT"),
        ({"DATABASE_URL": "sqlite:///notes.txt"}, "file is not a database"),
        ({"DATABASE_URL": "sqlite:///nowhere/games.db"}, "nowhere does not exist"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "0"}, "must share one PostgreSQL"),
    ],
    ids=["no token", "no number", "no database", "no folder", "shards on SQLite"],
)
def test_a_hosts_mistake_is_named_without_a_traceback(
    thirtyone, pointed_at_loopback, tmp_path, monkeypatch, settings, cause
):
    monkeypatch.setattr("bot.cli.run.until_signalled", lambda serve: serve(asyncio.Event()))  # not on the main thread
    (tmp_path / "notes.txt").write_text("These are not the games you are looking for.\n" * 20)
    done = thirtyone("run", **{"DISCORD_TOKEN": TOKEN} | settings)
    assert done.code == 1
    assert cause in done.err
    assert len(done.err.splitlines()) < 12


@pytest.mark.parametrize("switched_on", [False, True])
async def test_commands_are_registered_for_user_installs_only_where_they_are_on(discord, start_bot, switched_on):
    discord.application["integration_types_config"] |= {"1": {}} if switched_on else {}
    await start_bot()
    command, admin = await eventually(lambda: discord.commands)
    assert admin["integration_types"] == command["integration_types"]
    assert (admin["name"], admin["contexts"]) == ("thirtyone-admin", [0])
    assert command["integration_types"] == ([0, 1] if switched_on else [0])
    assert command["contexts"] == ([0, 1, 2] if switched_on else [0, 1])
    assert all(len(each["description_localizations"]) == 12 for each in command["options"])
    assert not any(each.get("name_localizations") for each in command["options"])
