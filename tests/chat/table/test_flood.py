"""Nobody can fill a channel with tables, and nobody who may only read it can make the bot post there."""

import asyncio

import pytest

from tests.loopback.in_process import InProcess
from tests.loopback.payloads import SEND, Sitter

MARA, JO = Sitter(1, 1, nickname="Mara"), Sitter(2, 1, nickname="Jo")
READER = Sitter(3, 1, nickname="Sam", denied=SEND)


@pytest.fixture
async def live(discord, database, monkeypatch):
    async with InProcess(discord, database, monkeypatch) as running:
        yield running


@pytest.mark.parametrize("options", [{}, {"friends": True}])
async def test_a_table_in_sight_is_pointed_to_and_posted_again_after_a_minute(live, quiet_deal, options):
    table = await live.command(MARA, "start", **options)
    await live.restart()
    await live.wait(50, step=10)
    pointer = await live.command(MARA, "start", **options)
    assert f"https://discord.com/channels/{MARA.guild}/1/{table['id']}" in live.says(pointer)
    assert len(live.public()) == 1
    await live.wait(10, step=10)
    for _ in range(2):
        await live.command(MARA, "start", **options)
    assert len(live.public()) == 2


async def test_someone_whose_table_was_deleted_plays_on_at_once(live, quiet_deal):
    table = await live.command(MARA, "start")
    live.discord.messages.delete(table["id"])
    copy = await live.command(MARA, "start")
    assert copy["reader"] == MARA.user
    await live.press(MARA, copy, "Draw")
    assert "You got" in live.says(copy)
    assert "just been posted" not in live.says(copy)


async def test_asking_many_times_at_once_posts_one_lobby(live):
    await asyncio.gather(*[await live.discord.command(MARA, "start", friends=True) for _ in range(10)])
    await live.client.settle()
    assert len(live.public()) == 1


@pytest.mark.parametrize(
    ("command", "options", "said"),
    [
        ("start", {}, "Your hand"),
        ("start", {"friends": True}, "may not send messages"),
        ("start", {"invite": JO}, "may not send messages"),
        ("tournament", {}, "may not send messages"),
        ("chips", {}, "Chips banked"),
    ],
)
async def test_someone_who_may_only_read_is_answered_in_private(live, quiet_deal, command, options, said):
    assert said in live.says(await live.command(READER, command, **options))
    await live.wait(5)
    assert live.public() == []


async def test_someone_who_may_only_read_can_play_at_a_table_but_not_open_its_rematch(live, seat_0_always_wins):
    table = await live.deal(MARA, READER, chips=1)
    await live.press(READER, table, "Result")
    assert "may not send messages" in live.says(await live.press(READER, table, "Play again"))
    assert len(live.public()) == 1
    await live.press(MARA, table, "Play again")
    assert "**Sam**" in live.says(await live.press(READER, table, "Play again"))
