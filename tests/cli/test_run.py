"""The real process against the loopback Discord."""

import asyncio
import signal
import sqlite3
from contextlib import aclosing, closing, contextmanager

import aiohttp
import pytest

from bot import __version__
from bot.storage.address import parse_address
from bot.storage.database import Database
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player, version_of
from tests.loopback.process import BotProcess, eventually
from tests.loopback.server import TOKEN
from tests.loopback.soak import soak
from tests.support.components import button
from tests.support.postgres import free_port
from tests.support.service import Club

MARA, JO = Sitter(1, 10), Sitter(2, 20)
REGISTER = "PUT /api/applications/*/commands"
EDIT = "PATCH /api/webhooks/*/*/messages/@original"


@contextmanager
def database_locked(folder):
    with closing(sqlite3.connect(folder / "thirtyone.db", isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        yield


async def sql(url, statement):
    async with aclosing(Database(parse_address(url))) as database:
        return await Club(database).sql(statement)


async def test_races_and_odd_buttons_are_all_answered(discord, bot, tmp_path):
    starts = [await discord.command(MARA, "start") for _ in range(2)]
    assert len({version_of((await start).message) for start in starts}) == 1
    mara, jo = await Player(discord, MARA).start(), await Player(discord, JO).start()
    game, version = version_of(mara.message)
    presses = [await mara.send() for _ in range(20)]
    assert {version_of((await press).message) for press in presses} == {(game, version + 1)}

    theirs = button(presses[0].message["components"], "Rules")
    odd = ["31:move", "31:fly:1:1:", "31:move:2:1:fly", f"31:next:{'9' * 30}:1:", "31:board:0:0:x", "31:review:2:1:-1"]
    odd += ["31:afresh:0:0:quit.9", "31:remove:2:1:x", "31:enter:7:0:", "31:share:2:0:", "31:last:2:1:7", "31:end:2:1:"]
    for custom_id in (theirs, "31:next:999:1:", "31:reset:0:0:", *odd):
        assert (await (await jo.send(custom_id=custom_id))).private
    assert version_of((await jo.start()).message)[1] == 1

    assert "oauth2/authorize?client_id=900&scope=bot+applications.commands&permissions=274878008320" in bot.log
    assert f"Thirty-One {__version__}, on the database {tmp_path / 'thirtyone.db'}" in bot.log.splitlines()[0]
    assert ("CREATED A NEW, EMPTY DATABASE" in bot.log, TOKEN in bot.log, "ERROR" in bot.log) == (True, False, False)
    await eventually(lambda: list(tmp_path.glob("backups/thirtyone-*.db")))


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
async def test_a_stop_lets_the_press_in_flight_finish(discord, bot, tmp_path, stop):
    mara = await Player(discord, MARA).start()
    with database_locked(tmp_path):
        press = await mara.send()
        await (await discord.command(JO, "rules"))  # sent later, so the press is in by now
        bot.process.send_signal(stop)
        await eventually(lambda: "Stopping" in bot.log)
        assert "restarting" in (await (await discord.command(JO, "rules"))).text
    assert version_of((await press).message)[1] == 2
    assert (await bot.exit_code(), "Traceback" in bot.log) == (0, False)


async def test_kills_lose_nothing_that_was_shown(tmp_path):
    _, games = await soak(tmp_path, kills=2, seed=1)
    assert games >= 8


async def test_games_go_on_when_registering_fails_and_a_reconnect_does_not_register(discord, tmp_path):
    discord.fail("commands", 400, 30034)
    async with BotProcess(discord, tmp_path) as bot:
        await bot.start()
        mara = await Player(discord, MARA).start()
        await discord.sockets[0].send_json({"op": 7, "d": None})
        await eventually(lambda: discord.sessions == 2)
        assert version_of((await mara.press()).message)[1] == 2
        assert ("Could not register" in bot.log, discord.calls[REGISTER]) == (True, 1)


async def test_a_slow_database_defers_and_a_command_can_still_turn_out_private(discord, bot, tmp_path):
    mara = await Player(discord, MARA).start()
    with database_locked(tmp_path):
        press, start = await mara.send(), await discord.command(JO, "start")
        refused = await discord.command(Sitter(3, 3), "start", clock=30)
        await eventually(lambda: press.acknowledged_after and start.acknowledged_after)
    await asyncio.gather(press, start, refused)
    assert (press.calls, version_of(press.message)[1], start.private, refused.private) == (2, 2, False, True)


async def test_an_answer_that_something_else_gave_first_is_explained(discord, bot):
    discord.fail("callback", 400, 40060)
    await discord.command(MARA, "rules")
    await eventually(lambda: "a second copy of this bot" in bot.log)


async def test_two_processes_share_one_database_and_take_turns_to_log_in(discord, tmp_path, postgres):
    discord.shard_count, url = 2, postgres.empty_database()
    settings = [{"DATABASE_URL": url, "SHARD_COUNT": "2", "SHARD_IDS": shard} for shard in "01"]
    async with BotProcess(discord, tmp_path, **settings[0]) as one, BotProcess(discord, tmp_path, **settings[1]) as two:
        await asyncio.gather(one.launch(), two.launch())
        await eventually(lambda: len(discord.sockets) == 2)
        assert (one.log + two.log).count("CREATED") == 1
        assert discord.logins[1] - discord.logins[0] >= 5

        mara = await Player(discord, MARA).start(rules="classic")
        for version in range(2, 7):
            presses = await asyncio.gather(*[await mara.send(shard=shard) for shard in (0, 1)])
            assert {version_of(press.message)[1] for press in presses} == {version}
            mara.message = presses[0].message
        assert discord.calls[REGISTER] == 1


async def test_a_removal_from_a_server_is_noted_and_an_outage_is_not(discord, tmp_path, sqlite_url):
    discord.guilds = [7, 8]
    async with BotProcess(discord, tmp_path) as bot:
        await bot.start()
        while len(await sql(sqlite_url, "SELECT * FROM servers")) < 2:
            await asyncio.sleep(0.2)
        await discord.dispatch("GUILD_DELETE", {"id": "7", "unavailable": True})
        await discord.dispatch("GUILD_DELETE", {"id": "8"})
        await (await discord.command(MARA, "start"))
        assert await sql(sqlite_url, "SELECT guild_id FROM servers WHERE removed_at IS NOT NULL") == [(8,)]


async def test_health_and_metrics_follow_the_database(discord, tmp_path, postgres):
    port = free_port()
    async with (
        BotProcess(discord, tmp_path, DATABASE_URL=postgres.empty_database(), METRICS_PORT=str(port)) as bot,
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
    ):

        async def comes_to_show(*lines):
            for _ in range(600):
                metrics = await (await http.get("/metrics")).text()
                if all(f"thirtyone_{line}" in metrics for line in lines):
                    return True
                await asyncio.sleep(0.05)
            return False

        await bot.start()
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
        assert postgres.PASSWORD not in bot.log


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "secret-but-wrong"}, "Discord refused DISCORD_TOKEN"),
        ({"DATABASE_URL": "sqlite:///notes.txt"}, "file is not a database"),
        ({"DATABASE_URL": "sqlite:///nowhere/games.db"}, "nowhere does not exist"),
        (
            {"DATABASE_URL": "postgres://bot:secret@127.0.0.1:{port}/games"},
            "Cannot open the database postgresql://bot:***@",
        ),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "0"}, "must share one PostgreSQL"),
        ({"offline": ""}, "Cannot reach Discord"),
    ],
    ids=["no token", "wrong token", "no database", "no folder", "database away", "shards on SQLite", "no network"],
)
async def test_a_hosts_mistake_is_named_without_a_traceback(discord, tmp_path, settings, cause):
    (tmp_path / "notes.txt").write_text("These are not the games you are looking for.\n" * 20)
    if "offline" in settings:
        discord.port = free_port()
    filled = {name: value.format(port=free_port()) for name, value in settings.items()}
    async with BotProcess(discord, tmp_path, **filled) as bot:
        assert await (await bot.launch()).exit_code() == 1
        assert (cause in bot.log, "Traceback" in bot.log, "secret-" in bot.log, ":secret" in bot.log) == (
            True,
            False,
            False,
            False,
        ), bot.log
        assert len(bot.log.splitlines()) < 12
