"""Kill the bot at random moments while people play, and check that nothing shown was lost."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

from tests.loopback.payloads import Sitter
from tests.loopback.players import Player, version_of
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord


async def soak(folder, kills, seed):
    """Return how many presses were answered and how many games finished."""
    rng, answered = Random(seed), 0

    async def keep_playing(player):
        nonlocal answered
        while True:
            exchange = await player.press()
            assert not exchange.private, exchange.text
            answered += 1

    async with Discord() as discord, BotProcess(discord, folder) as bot:
        await bot.start()
        players = [await Player(discord, Sitter(number, number)).start() for number in range(1, 9)]
        for _ in range(kills):
            playing = [asyncio.create_task(keep_playing(player)) for player in players]
            await asyncio.sleep(rng.uniform(0.05, 0.8))
            await bot.kill()
            for task in playing:
                task.cancel()
            ends = await asyncio.gather(*playing, return_exceptions=True)
            cut_off = asyncio.CancelledError, ConnectionError  # by the kill
            assert [end for end in ends if not isinstance(end, cut_off)] == []
            for player in players:
                player.message = discord.messages[player.message["id"]]
            await bot.start()
            check(folder / "thirtyone.db", [player.message for player in players])
        await asyncio.gather(*(player.play_out() for player in players))
        assert "Traceback" not in bot.log
        return answered, check(folder / "thirtyone.db", [player.message for player in players])


def check(file, shown):
    with closing(sqlite3.connect(file)) as database:

        def one(query, *values):
            return database.execute(query, values).fetchone()

        assert one("PRAGMA integrity_check") == ("ok",)
        for message in shown:
            game, version = version_of(message)
            stored, status = one("SELECT version, status FROM games WHERE id = ?", game)
            # An ending has no move to carry a version. One more than was shown was committed just before the kill.
            assert stored - version in (0, 1) if version else status == "finished"
        [finished] = one("SELECT count(*) FROM games WHERE status = 'finished'")
        assert one("SELECT count(*), total(banked) FROM results") == one(
            "SELECT total(games), total(banked) FROM standings WHERE period = 'all'"
        )
        assert one("SELECT count(*) FROM results") == (finished,)
        return finished
