"""`thirtyone demo`: the real bot and a real SQLite file behind SimCord's browser preview."""

import asyncio
import importlib.util
import logging
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import discord

from bot.chat import ThirtyOneBot, discord_clock
from bot.cli.logs import start_logging
from bot.cli.loop import until_stopped
from bot.model.people import Venue
from bot.screens.language import ENGLISH, language_for, languages
from bot.settings import SettingsError
from bot.storage.address import Address
from bot.storage.migrate import open_database
from bot.tables import Service, Shards

if TYPE_CHECKING:
    from simcord import Env
    from simcord.preview import Preview

_WELCOME = """
Thirty-One is running against a simulated Discord. Open this address:

  {url}

Type /thirtyone start in the message box, press Enter to pick it, then click the Send arrow.
For a game with friends, add the option friends, and switch "Viewing as" between Player 1 and Player 2.
The blink of each new picture is the simulator's. If an answer lands off screen, click "View response".
Games are kept in {database}. Ctrl-C stops the demo.
"""


def run_demo(port: int, file: Path, locale: str) -> None:
    language = language_for(locale)
    if language == ENGLISH and not locale.startswith(ENGLISH):
        raise SettingsError(f"There is no language {locale[:20]!r}. Use one of: {', '.join(languages())}.")
    if not all(map(importlib.util.find_spec, ("simcord", "av"))):
        raise SettingsError('The demo needs the demo extra. In the checkout, run: pip install ".[demo]"')
    start_logging(level=logging.ERROR)
    asyncio.run(_serve(port, Address(file.resolve()), language))


async def _serve(port: int, address: Address, language: str) -> None:
    from simcord import Env, SetupError

    database = await open_database(address)
    service = Service(database, discord_clock, Shards(1))
    bot = ThirtyOneBot(service)
    env = Env(bot, settle_timeout=30)
    env.backend.bot_user.name = "Thirty-One"
    # Made before the clock moves, so that their ids are the same at every start and stored games are found again.
    guild = env.create_guild("Thirty-One")
    channel = guild.create_text_channel("card-table")
    staff = guild.create_role("Host", permissions=discord.Permissions(manage_guild=True, manage_messages=True))
    players = [
        guild.add_member(env.create_user("player1"), nick="Player 1", roles=[staff]),
        guild.add_member(env.create_user("player2"), nick="Player 2"),
    ]
    env.backend.advance_clock(_behind(env))
    await env.start()
    try:
        for player in players:
            # SimCord gives everyone one locale, and keeps no message from one run to the next.
            await service.people.prefer(player.id, language=None if language == ENGLISH else language)
            for table in await service.store.open_in(Venue(channel.id), player.id):
                if table.seat_of(player.id) == table.people[0]:
                    await player.slash(channel, "thirtyone start", friends=table.options.friends)
        async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
            print(_WELCOME.format(url=preview.url, database=address), flush=True)
            ticking = asyncio.create_task(_keep_time(env, preview, bot))
            (await until_stopped(preview.wait_closed())).cancel()
            ticking.cancel()
            await asyncio.wait([ticking])
    except (OSError, SetupError) as error:
        raise SettingsError(f"Cannot serve the demo: {error}") from None
    finally:
        await env.shutdown()
        await database.aclose()


def _behind(env: "Env") -> float:
    return max(time.time() - env.now().timestamp(), 0)


async def _keep_time(env: "Env", preview: "Preview", bot: ThirtyOneBot) -> None:
    """The simulated clock stands still unless it is moved, and turn clocks need it to run.

    SimCord does one operation at a time, and fails a click that comes during `advance_time`. So the clock is moved
    and the timer ticked from here, which is no operation.
    """
    from simcord import SetupError

    bot.timer.tick.cancel()
    shown = len(env.http_requests)
    while True:
        await asyncio.sleep(0.5)
        calls = env.http_requests[shown:]
        # A click shows what it did by itself, and a needless refresh would make the page drop the next one.
        if any(call.path.startswith("/interactions") for call in calls):
            shown += len(calls)
        elif calls:
            with suppress(SetupError):  # a click is being handled
                await preview.refresh()
                shown = len(env.http_requests)
        env.backend.advance_clock(_behind(env))
        preview.capture_time = env.now()  # what the page counts "in 60 seconds" from
        with env.time_context():
            await bot.timer.look()
