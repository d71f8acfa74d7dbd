"""Several friends and a spectator, on the loopback server."""

import asyncio
import logging

import pytest

from tests.loopback.in_process import InProcess
from tests.loopback.payloads import Sitter
from tests.support.components import buttons_of, text_of, walk

MARA, JO, SAM, KIM = (Sitter(n, 1, nickname=name) for n, name in enumerate(("Mara", "Jo", "Sam", "Kim"), start=1))


@pytest.fixture
async def live(discord, database, monkeypatch, caplog):
    async with InProcess(discord, database, monkeypatch) as running:
        yield running
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING] == []


def shown(live, message):
    return live.discord.messages[message["id"]]["components"]


def says(live, message):
    return text_of(shown(live, message))


def seen_by(live, reader):
    return [each for each in live.discord.messages.in_channel(1) if each["reader"] == reader]


def calls(live):
    return [each["content"] for each in seen_by(live, None) if each.get("content")]


async def together(live, presses, label):
    """Press the buttons as they are now, before any of the presses is answered."""
    exchanges = [await live.discord.press(who, live.discord.messages[on["id"]], label) for who, on in presses]
    await asyncio.gather(*exchanges)
    await live.client.settle()


async def dealt(live, *sitters, **options):
    table = await live.command(sitters[0], "start", friends=True, **options)
    await together(live, [(sitter, table) for sitter in sitters[1:]], "Join")
    await live.press(sitters[0], table, "Deal")
    return table, [await live.press(sitter, table, "My hand") for sitter in sitters]


async def test_the_lobby_is_set_up_with_menus_and_keeps_its_shape(live):
    def shape():
        return [each["type"] for each in walk(shown(live, lobby))], says(live, lobby).count("\n")

    async def pick(sitter, menu, value):
        await (await live.discord.pick(sitter, live.discord.messages[lobby["id"]], menu, value))
        await live.client.settle()

    lobby = await live.command(MARA, "start", friends=True)
    alone, before = says(live, lobby), shape()
    await together(live, [(sitter, lobby) for sitter in (JO, SAM, KIM)], "Join")
    for menu, value in (("rules", "schwimmen"), ("chips", "4"), ("clock", "30")):
        await pick(MARA, menu, value)
    await pick(JO, "rules", "classic")
    assert "Only Mara" in text_of(seen_by(live, JO.user)[-1]["components"])
    assert "Schwimmen · normal bots · 4 starting chips · 30 s a turn" in says(live, lobby)
    assert "about 3 minutes" in alone
    assert "about 7 minutes" in says(live, lobby)
    assert shape() == before


async def test_an_invitation_calls_once_and_respects_preferences(live):
    await live.command(SAM, "preferences", pings=False)
    await live.command(MARA, "start", invite=JO)
    lobby = await live.command(MARA, "start", invite=SAM)
    assert calls(live) == ["<@2>, Mara invites you to a game of Thirty-One. Press **Join**."]
    assert "<@3>, Mara invites you" in text_of(seen_by(live, None)[-1]["components"])
    await live.press(MARA, lobby, "Leave")
    await live.command(MARA, "start", invite=JO)
    assert len(calls(live)) == 1
    assert "already been invited" in text_of(seen_by(live, MARA.user)[-1]["components"])
    assert "neither yourself" in says(live, await live.command(KIM, "start", invite=KIM))


async def test_three_friends_share_a_showdown_and_a_spectator_drops_in_across_a_restart(live, stack):
    stack("KH QH 9H", "KD QD 8D", "2S 3H 4D", "KC QC 7C", then="2H 2D 2C 3S")
    table, hands = await dealt(live, MARA, JO, SAM)
    watching = await live.press(KIM, table, "My hand")
    assert "Your hand" not in says(live, watching)
    await live.press(KIM, table, "Join")
    watching = seen_by(live, KIM.user)[-1]
    assert not any(suit in str(shown(live, watching)) for suit in "♠♥♦♣")
    await live.restart()
    await live.press(MARA, hands[0], "Knock")
    await together(live, list(zip((MARA, JO), hands, strict=False)), "Next round")
    assert "Round 1" in says(live, table)
    assert "Next round" in buttons_of(shown(live, hands[2]))
    await live.press(SAM, hands[2], "Next round")
    assert "Round 2" in says(live, table)
    assert "Your hand" in says(live, watching)
    assert "joined late" in says(live, watching)


async def test_a_showdown_that_nobody_presses_goes_after_eight_seconds(live, seat_0_always_wins):
    table, _ = await dealt(live, MARA, JO, SAM)
    await live.wait(8, step=1)
    assert "Round 2" in says(live, table)


async def test_a_rematch_asked_for_together_is_one_lobby_with_one_call_and_the_tally(live, seat_0_always_wins):
    table, _ = await dealt(live, MARA, JO, SAM, chips=1)
    await live.press(MARA, table, "Next round")
    await together(live, [(JO, table), (SAM, table)], "Play again")
    [lobby] = [each for each in seen_by(live, None) if "Who's in?" in text_of(each["components"])]
    assert "**Jo**" in says(live, lobby)
    assert "**Sam**" in says(live, lobby)
    assert "Wins at this table: Mara\u00a0**1**" in says(live, lobby)
    for sitter in (JO, SAM):
        await live.press(sitter, lobby, "Leave")
    await live.press(JO, table, "Play again")
    [call] = calls(live)
    assert "wants a rematch" in call
