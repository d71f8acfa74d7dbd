"""Friends play over a network that delays, refuses and loses calls, while the bot is killed now and then."""

import asyncio
import time
from contextlib import aclosing, suppress
from random import Random

from bot.chat.delivery.layout import layout
from bot.model.table.viewing import view_of
from bot.screens import emojis
from bot.screens.table.table import table_screen
from bot.service import Service
from bot.storage.database.address import Address
from bot.storage.database.connections import Database
from tests.loopback.exchange import PressRefusedError
from tests.loopback.friends import Friends
from tests.loopback.limits import Network
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.support.components import ids_of, text_of


async def chaos(folder, seed, *, tables=4, kills=1, seconds=2):
    """Returns the number of presses, once every live message has come to show the stored table."""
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

        give_up = time.monotonic() + 40
        async with aclosing(Database(Address(folder / "thirtyone.db"))) as database:
            store = Service(database, lambda: 0).store
            while True:
                await asyncio.sleep(0.3)
                if not (wrong := [fault async for fault in _faults(store, discord, parties, alone)]):
                    break
                assert time.monotonic() < give_up, f"{wrong}\n{bot.log[-3000:]}"
        assert "Traceback" not in bot.log, bot.log
        return sum(len(party.exchanges) for party in parties)


async def _press_on(player):
    while player.choice != "Play again":
        with suppress(TimeoutError, ConnectionError, PressRefusedError):
            await asyncio.wait_for(asyncio.shield((await player.send()).shown), 0.3)
        player.message = player.discord.messages[player.message["id"]]
        await asyncio.sleep(0.02)


async def _faults(store, discord, parties, alone):
    """Compare each reader's message with the screen that the stored table draws."""
    for player in alone:
        table = await store.find(player.game)
        reader = player.sitter.user if table.options.private else None
        if not _shows(discord, discord.messages[player.message["id"]], table, reader):
            yield f"game {table.id} is not shown as it is stored"
    for party in parties:
        table = await store.find(party.game)
        for reader in (None, *(sitter.user for sitter in party.sitters)):
            if not any(_shows(discord, copy, table, reader) for copy in party.copies(reader)[-1:]):
                yield f"game {table.id} is not shown to {reader} as it is stored"
            if len(party.copies(reader)) != 1:
                yield f"game {table.id} has {len(party.copies(reader))} copies for {reader}"


def _shows(discord, message, table, reader):
    emojis.use(discord.emojis)
    try:
        wanted = layout(table_screen(view_of(table, reader)), picture=True, file=False).to_components()
    finally:
        emojis.use({})
    return all(read(message["components"]) == read(wanted) for read in (text_of, ids_of))
