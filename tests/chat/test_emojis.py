import asyncio
from contextlib import asynccontextmanager

import pytest
from discord import Client, Intents
from discord.http import Route

from bot.chat import emojis as uploading
from bot.engine import DECK
from bot.screens import emojis
from tests.loopback.process import eventually
from tests.loopback.server import TOKEN

LIST, CREATE = "GET /api/applications/*/emojis", "POST /api/applications/*/emojis"


@pytest.fixture
async def client(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api")
    async with Client(intents=Intents.none()) as client:
        await client.login(TOKEN)
        yield client


@pytest.fixture
def waits(monkeypatch):
    """The waits between looks, which pass at once."""
    asked = []

    class Hurried:
        to_thread = staticmethod(asyncio.to_thread)

        @staticmethod
        async def sleep(seconds):
            asked.append(seconds)

    monkeypatch.setattr(uploading, "asyncio", Hurried)
    return asked


@asynccontextmanager
async def keeping(client, *, uploads):
    task = asyncio.create_task(uploading.keep_emojis(client, uploads=uploads))
    yield
    assert task.cancel()
    await asyncio.wait([task])


async def test_a_first_start_uploads_the_cards_first_and_a_restart_nothing(discord, client):
    discord.emojis.clear()
    discord.emojis["the_hosts_own"] = 7
    await uploading.upload_missing(client)
    assert [emojis.card(each).name for each in DECK] == list(discord.emojis)[1:53]
    assert discord.calls[CREATE] == len(emojis.names()) == len(discord.emojis) - 1

    emojis.use({})
    discord.calls.clear()
    await uploading.upload_missing(client)
    assert discord.calls == {LIST: 1}
    assert emojis.back().id == discord.emojis["face_down_card"]


async def test_the_cards_are_used_though_the_rest_is_refused(discord, client):
    del discord.emojis["7_of_clubs"], discord.emojis["owl"]
    discord.emojis.room = len(discord.emojis) + 1
    async with keeping(client, uploads=True):
        await eventually(lambda: discord.refused[400])
        assert emojis.back()
        assert not emojis.face(0)


async def test_an_upload_that_is_rationed_waits_as_told_and_then_goes_on(discord, client):
    del discord.emojis["7_of_clubs"], discord.emojis["owl"]
    discord.fail("POST .*emojis", 429, times=2)
    await uploading.upload_missing(client)
    assert (discord.refused, discord.calls[CREATE]) == ({429: 2}, 4)
    assert emojis.back()


async def test_a_refusal_is_logged_once_and_tried_again_ever_more_slowly(discord, client, waits, caplog):
    del discord.emojis["7_of_clubs"], discord.emojis["8_of_clubs"]
    discord.fail("POST .*emojis", 403, 50013, times=7)
    async with keeping(client, uploads=True):
        await eventually(emojis.back)
    assert waits[:7] == [10, 20, 40, 80, 160, 300, 300]
    assert discord.calls[CREATE] == 7 + 2
    assert len([each for each in caplog.records if "cards are text" in each.getMessage()]) == 1


async def test_an_upload_whose_answer_was_lost_is_not_made_twice(discord, client, waits):
    del discord.emojis["7_of_clubs"]
    discord.drop("POST .*emojis", "answer")
    async with keeping(client, uploads=True):
        await eventually(emojis.back)
    assert waits
    assert discord.calls[CREATE] == 1


async def test_another_process_uploads_nothing_and_follows_what_is_there(discord, client, waits):
    emoji_id = discord.emojis.pop("7_of_clubs")
    async with keeping(client, uploads=False):
        await eventually(lambda: emojis.face(0))
        assert not emojis.back()
        discord.emojis["7_of_clubs"] = emoji_id
        await eventually(emojis.back)
        del discord.emojis["owl"]
        await eventually(lambda: not emojis.face(0))
    assert discord.calls[CREATE] == 0
