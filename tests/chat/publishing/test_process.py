"""The real process, on a Discord that is slow, rationed and out of order."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.loopback.chaos import chaos
from tests.loopback.friends import Friends
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "thirtyone.db")) as database, database:
        return database.execute(statement).fetchall()


@pytest.mark.slow
async def test_under_delays_refusals_and_kills_every_copy_ends_on_the_stored_version(tmp_path):
    assert await chaos(tmp_path, seed=1, tables=3, seconds=1) > 4


async def test_four_people_and_a_lobby_finish_their_games_in_one_channel_across_a_kill(discord, bot, tmp_path):
    players = [
        await Player(discord, Sitter(n, 1)).start(private=n > 2, chips=2, rules=["quick", "classic"][n % 2])
        for n in range(1, 5)
    ]
    friends = await Friends(discord, [Sitter(n, 1) for n in (1, 2, 5)]).deal(chips=2)
    unanswered = [await player.send() for player in players]
    await unanswered[0]
    await bot.kill()
    await bot.start()
    for player in players:
        player.message = discord.messages[player.message["id"]]
    await asyncio.gather(friends.play(), *(player.play_out() for player in players))
    assert sql(tmp_path, "SELECT status, count(*) FROM games GROUP BY status") == [("finished", 5)]
    assert sql(tmp_path, "SELECT count(*) FROM results") == [(7,)]
    assert "Traceback" not in bot.log
