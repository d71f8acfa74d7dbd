"""Whole games on a Discord that is slow and rationed, and that refuses a press whose id has left its message."""

import asyncio
from random import Random

import pytest

from tests.loopback import server
from tests.loopback.exchange import PressRefusedError
from tests.loopback.friends import Friends
from tests.loopback.in_process import InProcess
from tests.loopback.limits import Network
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player
from tests.loopback.server import Discord

SPEED = 10  # times as fast as life: the network, the limits and the people's thinking


@pytest.fixture
async def live(database, monkeypatch):
    for name in ("CHANNEL_ROUTE", "TOKEN_ROUTE"):
        calls, seconds = getattr(server, name)
        monkeypatch.setattr(server, name, (calls, seconds / SPEED))
    monkeypatch.setattr("bot.chat.admission.PER_SECOND", 1000)
    network = Network(0.04 / SPEED, 0.3 / SPEED)
    async with Discord(network) as discord, InProcess(discord, database, monkeypatch) as running:
        yield running


async def test_a_press_whose_id_has_left_the_message_is_refused_and_counted(live, quiet_deal):
    mara = Sitter(1, 1)
    seen = await live.command(mara, "start")
    await live.press(mara, seen, "Draw")
    with pytest.raises(PressRefusedError):
        await (await live.discord.press(mara, seen, "Knock"))
    assert len(live.discord.refused_presses) == 1
    assert (await (await live.discord.press(mara, seen, "Rules"))).private


@pytest.mark.slow
async def test_no_press_is_lost_alone_or_with_friends(live):
    discord, rng, rule_sets = live.discord, Random(31), ("quick", "classic", "schwimmen")

    async def alone(number, rules):
        await (await Player(discord, Sitter(number, number)).start(rules=rules, chips=1, seats=3)).play_out()

    async def together(number, rules):
        friends = Friends(discord, [Sitter(10 * number + each, number) for each in range(3)])
        await friends.deal(rules=rules, chips=1, seats=3)
        await friends.play(lambda: rng.uniform(0, 1 / SPEED))
        return friends.exchanges

    parties = [together(number, rules) for number, rules in enumerate(rule_sets, start=1)]
    played = await asyncio.gather(*parties, *(alone(number, rules) for number, rules in enumerate(rule_sets, start=4)))
    assert discord.refused_presses == []
    assert not any(Player.was_refused(exchange) for exchanges in played[: len(parties)] for exchange in exchanges)
    assert discord.refused[429] == 0
