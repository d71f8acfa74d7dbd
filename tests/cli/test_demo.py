"""The demo's simulated server, without a browser."""

import re
import signal
import subprocess
import sys
from contextlib import asynccontextmanager, suppress

import pytest

from bot.cli.simulated import SimulatedServer
from bot.model.people import Venue
from tests.loopback.process import LAUNCH, ROOT, clean_environment
from tests.support.components import button, simple_press, text_of


@pytest.fixture
def demo(database):
    """Start the demo. Each start is on the same database."""

    @asynccontextmanager
    async def started(locale="en"):
        async with SimulatedServer(database, locale) as server:
            yield server
        server.env.raise_errors()

    return started


def parts(message):
    """The components as JSON, which SimCord gives for a response but not for a message of the history."""
    return [part if isinstance(part, dict) else part.to_dict() for part in message.components]


def shown(server):
    """The channel's texts, without the emojis' ids, which each start of the demo makes anew."""
    return [re.sub(r":\d+>", ">", text_of(parts(message))) for message in server.channel.history()]


async def command(server, player, name, **options):
    return (await server.players[player].slash(server.channel, f"thirtyone {name}", **options)).response


async def press(server, player, message, label):
    return (await server.players[player].click(message, custom_id=button(parts(message), label))).response


async def let_pass(server, seconds):
    for _ in range(seconds):
        await server.tick(server.env.now().timestamp() + 1)
    await server.env.settle()


async def versions(server):
    return {table.id: table.version for table in await server.service.store.open_in(Venue(server.channel.id))}


async def test_an_empty_database_opens_on_a_game_that_goes_on_after_a_restart(demo, quiet_deal):
    async with demo() as server:
        [table] = server.channel.history()
        assert "Your hand" in shown(server)[0]
        await press(server, 0, table, "Draw")
        before = shown(server)
    async with demo() as server:
        assert shown(server) == before
        await press(server, 0, server.channel.history()[0], "Draw")
        assert shown(server) != before


async def test_a_start_deals_no_game_once_one_has_been_played(demo, seat_0_always_wins):
    async with demo() as server:
        while choice := simple_press(parts(table := server.channel.history()[0])):
            await server.players[0].click(table, custom_id=choice)
    async with demo() as server:
        assert shown(server) == []


async def test_a_start_does_nothing_in_the_name_of_an_opener_who_is_away(demo, quiet_deal):
    async with demo() as server:
        table = await command(server, 0, "start", friends=True, clock=30)
        await press(server, 1, table, "Join")
        await press(server, 0, table, "Deal")
        dealt = await versions(server)
        await let_pass(server, 31)
        before = await versions(server)
        assert before != dealt
    async with demo() as server:
        assert await versions(server) == before
        assert ["Player 2" in text for text in shown(server)] == [False, True]
        assert not [call for call in server.env.http_requests if call.path.startswith("/interactions")]


async def test_the_language_flag_is_the_apps_language_and_leaves_a_saved_one_alone(demo):
    async with demo("de") as server:
        assert "Runde" in shown(server)[0]
        await command(server, 0, "preferences", language="fr")
    for locale in ("en", "de"):
        async with demo(locale) as server:
            saved = [(await server.service.people.preferences(player.id)).language for player in server.players]
            assert saved == ["fr", None]


async def test_a_tournaments_deadline_shows_its_podium(demo, seat_0_always_wins):
    async with demo() as server:
        card = await command(server, 1, "tournament", minutes=2)
        game = await press(server, 1, card, "Play")
        while choice := simple_press(game.components):
            await server.players[1].click(game, custom_id=choice)
        assert not card.attachments
        await let_pass(server, 120)
        await let_pass(server, 5)
        await let_pass(server, 5)
        assert len(card.attachments) == 1


@pytest.mark.slow
def test_ctrl_c_again_and_again_during_the_start_prints_no_traceback(tmp_path):
    command = [sys.executable, LAUNCH, "0", "bot", "demo"]
    environment = clean_environment(PYTHONPATH=str(ROOT))
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as demo:
        while demo.poll() is None:
            if (tmp_path / "thirtyone-demo.db").exists():
                demo.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                demo.wait(0.02)
        assert demo.stderr.read() == b""
