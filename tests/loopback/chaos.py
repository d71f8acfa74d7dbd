"""Friends play over a network that delays, refuses and loses calls, while the bot is killed now and then."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from random import Random

from tests.loopback.friends import Friends
from tests.loopback.limits import Network
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player, version_of
from tests.loopback.process import BotProcess, eventually
from tests.loopback.server import Discord
from tests.support.components import ids_of, text_of


async def chaos(folder, seed, *, tables=4, kills=1, seconds=2):
    """Returns the number of presses, once every live message has come to show the stored version."""
    rng = Random(seed)
    async with Discord(Network(rng=rng)) as discord, BotProcess(discord, folder) as bot:
        await bot.start()
        discord.shut_channels.add(1)
        parties = [Friends(discord, [Sitter(10 * n + i, n) for i in range(3)]) for n in range(1, tables + 1)]
        await asyncio.gather(
            *(each.deal(rules=rng.choice(["quick", "classic"]), chips=9, clock=300) for each in parties)
        )
        alone = [
            await Player(discord, Sitter(1000 + n, n)).start(private=n % 2 == 0, chips=9) for n in range(1, tables + 1)
        ]
        for kill in range(kills + 1):
            discord.network = Network(0, rng.choice([0.05, 0.4]), failing=0.1, rng=rng)
            playing = [asyncio.create_task(each.play(lambda: rng.uniform(0, 0.1), patience=0.3)) for each in parties]
            playing += [asyncio.create_task(_press_on(player)) for player in alone]
            await asyncio.sleep(seconds * rng.uniform(0.7, 1.3))
            if last := kill == kills:
                await asyncio.sleep(1)
            if not last or rng.random() < 0.5:
                await bot.kill()
            for task in playing:
                task.cancel()
            discord.network = Network(0, 0.05, rng=rng)
            if bot.process.returncode is not None:
                await bot.start()

        def wrong():
            versions = _versions(folder)
            solo = [discord.messages[player.message["id"]] for player in alone]
            found = [
                text_of(each["components"]) for each in solo if versions[version_of(each)[0]][0] != version_of(each)[1]
            ]
            return found + [fault for party in parties for fault in _faults(party, *versions[party.game])]

        with suppress(AssertionError):
            await asyncio.sleep(1)
            await eventually(lambda: not wrong(), 40, every=0.1)
        assert not wrong(), f"{wrong()}\n{bot.log[-3000:]}"
        assert "Traceback" not in bot.log, bot.log
        return sum(len(party.exchanges) for party in parties)


async def _press_on(player):
    while player.choice != "Play again":
        with suppress(TimeoutError, ConnectionError):
            await asyncio.wait_for(asyncio.shield((await player.send()).shown), 0.3)
        player.message = player.discord.messages[player.message["id"]]
        await asyncio.sleep(0.02)


def _versions(folder):
    with closing(sqlite3.connect(folder / "thirtyone.db")) as database:
        return {game: rest for game, *rest in database.execute("SELECT id, version, round, closed_at FROM games")}


def _faults(party, version, number, closed_at):
    """A copy that would read the same is not edited, so only the buttons that play must have the version."""
    copies = [party.copies(reader) for reader in (None, *(sitter.user for sitter in party.sitters))]
    if [len(each) for each in copies] != [1] * len(copies):
        yield f"game {party.game} has {[len(each) for each in copies]} copies"
    texts = [text_of(each[-1]["components"]) for each in copies]
    playing = [
        button
        for each in copies
        for button in ids_of(each[-1]["components"])
        if ":move:" in button or ":next:" in button
    ]
    yield from (f"{button} is not at {version}" for button in playing if int(button.split(":")[3]) != version)
    title = "Game over" if closed_at else f"Round {number}"
    yield from (f"not {title}: {text}" for text in texts if f"{title}\n" not in text)
    if len({text.partition("Time runs out ")[2][:16] for text in texts}) > 1:
        yield f"the copies of game {party.game} show different clocks"
    if not closed_at and not any(party.choice(sitter) for sitter in party.sitters):
        yield f"nobody can move in game {party.game}"
