"""The real process, on a Discord that is slow, rationed and out of order."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.chat.pacing import PER_SECOND
from tests.loopback.chaos import chaos
from tests.loopback.friends import Friends
from tests.loopback.limits import Network, real_network
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player
from tests.loopback.process import BotProcess, eventually
from tests.loopback.server import Discord


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "thirtyone.db")) as database, database:
        return database.execute(statement).fetchall()


def two(channel=1, **where):
    return [Sitter(10 * channel + number, channel, **where) for number in range(2)]


async def test_under_delays_refusals_and_kills_every_copy_ends_on_the_stored_version(tmp_path):
    assert await chaos(tmp_path, seed=1) > 8


async def test_twelve_people_and_a_lobby_finish_their_games_in_one_channel_across_a_kill(discord, bot, tmp_path):
    players = [
        await Player(discord, Sitter(n, 1)).start(private=n % 4 == 0, chips=3, rules=["quick", "classic"][n % 2])
        for n in range(1, 13)
    ]
    friends = await Friends(discord, [Sitter(n, 1) for n in (1, 2, 13)]).deal(chips=2)
    unanswered = [await player.send() for player in players]
    await unanswered[0]
    await bot.kill()
    await bot.start()
    for player in players:
        player.message = discord.messages[player.message["id"]]
    await asyncio.gather(friends.play(), *(player.play_out() for player in players))
    assert sql(tmp_path, "SELECT status, count(*) FROM games GROUP BY status") == [("finished", 13)]
    assert sql(tmp_path, "SELECT count(*) FROM results") == [(15,)]
    assert "Traceback" not in bot.log


@pytest.mark.parametrize("switched_on", [False, True])
async def test_commands_are_registered_for_user_installs_only_where_they_are_on(discord, tmp_path, switched_on):
    discord.application["integration_types_config"] |= {"1": {}} if switched_on else {}
    async with BotProcess(discord, tmp_path) as bot:
        await bot.start()
        [command] = await eventually(lambda: discord.commands)
    assert command["integration_types"] == ([0, 1] if switched_on else [0])
    assert command["contexts"] == ([0, 1, 2] if switched_on else [0, 1])

    def longest(part):
        own = [
            max(map(len, [part[key], *(part.get(f"{key}_localizations") or {}).values()]))
            for key in ("name", "description")
            if key in part
        ]
        return (
            sum(own)
            + len(str(part.get("value", "")))
            + sum(map(longest, part.get("options", []) + part.get("choices", [])))
        )

    assert longest(command) <= 8000
    assert all(
        len(each["description_localizations"]) == 12 and not each.get("name_localizations")
        for each in command["options"]
    )


async def test_many_tables_after_a_restart_stay_under_the_global_limit(tmp_path):
    async with Discord(Network()) as discord, BotProcess(discord, tmp_path) as bot:
        await bot.start()
        discord.patience = 30  # the burst below is only the setting up
        parties = await asyncio.gather(
            *(Friends(discord, two(n)).deal(clock=300, seats=2) for n in range(1, PER_SECOND + 10))
        )
        await bot.kill()
        discord.expire_tokens()
        sql(tmp_path, "UPDATE copies SET token = NULL")
        before, discord.network = [party.public for party in parties], real_network()
        await bot.start()
        await eventually(
            lambda: all(party.public is not old for party, old in zip(parties, before, strict=True)), every=0.1
        )
        assert discord.refused[429] == 0
        assert {len(party.copies(None)) for party in parties} == {1}
