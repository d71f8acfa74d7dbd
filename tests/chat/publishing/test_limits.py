"""What Discord allows an application, and what a busy process can do."""

import asyncio
import itertools
from types import SimpleNamespace

from bot.chat.delivery import pacing
from bot.chat.publishing import backlog
from tests.loopback import limits
from tests.loopback.payloads import Sitter
from tests.loopback.process import eventually


async def test_many_tables_after_a_restart_stay_under_the_global_limit(live, discord, quiet_deal, monkeypatch):
    tables = [await live.deal(Sitter(1, channel), Sitter(2, channel), seats=2) for channel in range(1, 8)]
    before = [discord.messages[table["id"]] for table in tables]
    monkeypatch.setattr(limits, "GLOBAL_PER_SECOND", 5)
    monkeypatch.setattr(pacing, "PER_SECOND", 4)
    discord.rations = limits.Rations()
    discord.expire_tokens()
    await live.restart()
    assert discord.refused[429] == 0
    for channel, old in enumerate(before, start=1):
        [now] = live.public(channel)
        assert now is not old


async def test_an_edit_of_an_old_message_that_is_rationed_is_waited_for(live, discord, quiet_deal, monkeypatch):
    mara, jo = Sitter(1, 1), Sitter(2, 1)
    table = await live.deal(mara, jo)
    discord.expire_tokens(of={table["id"]})
    monkeypatch.setattr("tests.loopback.server.OLD_EDITS", (1, 0.5))
    discord.rations, discord.old_after = limits.Rations(), 0
    for label in ("Draw", "Pass"):
        await live.press(mara, live.newest_of(mara), label)
    assert [each["id"] for each in live.public()] == [table["id"]]
    assert "It's **user2**'s turn" in live.says(table)


async def test_a_busy_process_shows_a_turn_and_a_showdown_first_and_onlookers_later(
    live, discord, quiet_deal, monkeypatch
):
    friends = [Sitter(number, 1) for number in (1, 2, 3)]
    table = await live.deal(*friends)
    hands = [live.newest_of(friends[0])] + [await live.press(each, table, "My hand") for each in friends[1:]]
    idle = asyncio.Event()
    monkeypatch.setattr(backlog, "_give_way", idle.wait)

    async def press(seat, label, *awaited):
        await (await discord.press(friends[seat], discord.messages[hands[seat]["id"]], label))
        await eventually(lambda: all(words in live.says(message) for message, words in awaited), 10)

    await press(0, "Pass", (table, "It's **user2**'s turn"), (hands[1], "Your turn"))
    assert "It's **user1**'s turn" in live.says(hands[2])
    await press(1, "Pass", (hands[2], "Your turn"))
    await press(2, "Knock", (hands[0], "Ready: 0 of 3"), (hands[1], "Ready: 0 of 3"))
    await press(0, "Next round", (table, "Ready: 1 of 3"))
    assert "Ready: 0 of 3" in live.says(hands[1])
    idle.set()
    await live.client.settle()
    assert all("Ready: 1 of 3" in live.says(hand) for hand in hands)


async def test_onlookers_are_served_though_the_process_is_never_idle(live, quiet_deal, monkeypatch):
    mara, jo = Sitter(1, 1), Sitter(2, 1)
    table = await live.deal(mara, jo)
    his = await live.press(jo, table, "My hand")
    monkeypatch.setattr(backlog, "time", SimpleNamespace(process_time=itertools.count().__next__))
    await live.press(mara, live.newest_of(mara), "Draw")
    assert live.discord.messages[his["id"]]["files"] != his["files"]
