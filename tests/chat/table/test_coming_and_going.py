"""Several friends and a spectator, on the loopback server with its limits on."""

import asyncio
import logging

import pytest

from tests.loopback.in_process import InProcess
from tests.loopback.limits import Network
from tests.loopback.payloads import Sitter
from tests.loopback.server import Discord
from tests.support.components import walk

MARA, JO, SAM, KIM = (Sitter(n, 1, nickname=name) for n, name in enumerate(("Mara", "Jo", "Sam", "Kim"), start=1))


@pytest.fixture
async def discord():
    """A server that rations calls as Discord does, on a network with no delay."""
    async with Discord(Network()) as server:
        yield server


@pytest.fixture
async def live(discord, database, monkeypatch, caplog):
    async with InProcess(discord, database, monkeypatch) as running:
        yield running
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING] == []


def shown(live, message):
    return live.discord.messages[message["id"]]["components"]


async def together(live, presses, label):
    """Press the buttons as they are now, before any of the presses is answered."""
    exchanges = [await live.discord.press(who, live.discord.messages[on["id"]], label) for who, on in presses]
    await asyncio.gather(*exchanges)
    await live.client.settle()


async def dealt(live, *sitters, **options):
    table = await live.command(sitters[0], "start", friends=True, knock_after=0, **options)
    await together(live, [(sitter, table) for sitter in sitters[1:]], "Join")
    await live.press(sitters[0], table, "Deal")
    return table, [await live.press(sitter, table, "My hand") for sitter in sitters]


async def test_the_lobby_is_set_up_with_menus_and_keeps_its_shape(live):
    def shape():
        return [each["type"] for each in walk(shown(live, lobby))], live.says(lobby).count("\n")

    async def pick(sitter, menu, value):
        await (await live.discord.pick(sitter, live.discord.messages[lobby["id"]], menu, value))
        await live.client.settle()

    lobby = await live.command(MARA, "start", friends=True)
    alone, before = live.says(lobby), shape()
    await together(live, [(sitter, lobby) for sitter in (JO, SAM, KIM)], "Join")
    for menu, value in (("Rule set", "schwimmen"), ("chips", "4"), ("clock", "30")):
        await pick(MARA, menu, value)
    await pick(JO, "Rule set", "classic")
    assert "Only Mara" in live.says(live.newest_of(JO))
    assert "Schwimmen · normal bots · 4 starting chips · 30 s a turn" in live.says(lobby)
    assert "about 2 minutes" in alone
    assert "about 7 minutes" in live.says(lobby)
    assert shape() == before


async def test_an_invitation_calls_once_and_respects_preferences(live):
    await live.command(SAM, "preferences", pings=False)
    lobby = await live.command(MARA, "start", invite=JO)
    await live.command(MARA, "start", invite=SAM)
    assert live.pings() == ["<@2>, Mara invites you to a game of Thirty-One. Press **Join**."]
    assert "<@3>, Mara invites you" in live.says(live.public()[-1])
    await live.press(MARA, lobby, "Leave")
    await live.command(MARA, "start", invite=JO)
    assert len(live.pings()) == 1
    assert "already been invited" in live.says(live.newest_of(MARA))
    assert "neither yourself" in live.says(await live.command(KIM, "start", invite=KIM))


async def test_three_friends_share_a_showdown_and_a_spectator_drops_in_across_a_restart(live, stack):
    stack("KH QH 9H", "KD QD 8D", "2S 3H 4D", "KC QC 7C", then="2H 2D 2C 3S")
    table, hands = await dealt(live, MARA, JO, SAM)
    watching = await live.press(KIM, table, "My hand")
    assert "Your hand" not in live.says(watching)
    await live.press(KIM, table, "Join")
    watching = live.newest_of(KIM)
    assert not any(suit in str(shown(live, watching)) for suit in "♠♥♦♣")
    await live.restart()
    await live.press(MARA, hands[0], "Knock")
    await together(live, list(zip((MARA, JO), hands, strict=False)), "Next round")
    assert "Round 1" in live.says(table)
    assert "Next round" in live.labels(hands[2])
    await live.press(SAM, hands[2], "Next round")
    assert "Round 2" in live.says(table)
    assert "Your hand" in live.says(watching)
    assert "joined late" in live.says(watching)


async def test_a_showdown_that_nobody_presses_goes_after_fifteen_seconds(live, seat_0_always_wins):
    table, _ = await dealt(live, MARA, JO, SAM)
    await live.wait(15, step=1)
    assert "Round 2" in live.says(table)


async def test_a_rematch_asked_for_together_is_one_lobby_with_one_call_and_the_tally(live, seat_0_always_wins):
    table, _ = await dealt(live, MARA, JO, SAM, chips=1)
    await live.restart()
    await live.press(MARA, table, "Result")
    await together(live, [(JO, table), (SAM, table)], "Play again")
    [lobby] = [each for each in live.public() if "Who's in?" in live.says(each)]
    assert "**Jo**" in live.says(lobby)
    assert "**Sam**" in live.says(lobby)
    assert "**Mara**" not in live.says(lobby)  # she has her seat, and has yet to press
    assert "Wins at this table: Mara\u00a0**1**" in live.says(lobby)
    for sitter in (JO, SAM, MARA):
        await live.press(sitter, lobby, "Leave")
    await live.press(JO, table, "Play again")
    [call] = live.pings()
    assert "you have seats in the rematch" in call


async def test_a_quitter_and_a_watcher_are_led_to_join_and_may_leave_again(live, quiet_deal):
    table, _ = await dealt(live, MARA, JO, SAM)
    await live.press(SAM, await live.command(SAM, "quit"), "Quit")
    assert "Join the table" in live.says(await live.press(SAM, table, "My hand"))
    await live.press(SAM, table, "Join")
    assert "You have a seat in the rematch." in live.says(live.newest_of(SAM))
    watching = await live.press(KIM, table, "My hand")
    await live.press(KIM, watching, "Join")
    assert "Kim joins next round." in live.says(table)
    await live.press(KIM, watching, "Leave")
    assert "Kim" not in live.says(table)
