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
from bot.chat.timer import Timer
from bot.cli.logs import start_logging
from bot.cli.stopping import until_stopped
from bot.settings import SettingsError
from bot.storage.database import describe, parse_url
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
Games are kept in {database}. Ctrl-C stops the demo.
"""


def run_demo(port: int, file: Path) -> None:
    if not all(map(importlib.util.find_spec, ("simcord", "av"))):
        raise SettingsError('The demo needs the demo extra. In the checkout, run: pip install ".[demo]"')
    start_logging(level=logging.ERROR)
    asyncio.run(_serve(port, file))


async def _serve(port: int, file: Path) -> None:
    from simcord import Env, SetupError

    url = parse_url(f"sqlite:///{file}")
    database = await open_database(url)
    bot = ThirtyOneBot(Service(database, discord_clock, Shards(1)))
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
        async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
            print(_WELCOME.format(url=preview.url, database=describe(url)), flush=True)
            ticking = asyncio.create_task(_keep_time(env, preview, bot.timer))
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


async def _keep_time(env: "Env", preview: "Preview", timer: Timer) -> None:
    """The simulated clock stands still unless it is moved, and turn clocks need it to run.

    SimCord does one operation at a time, and fails a click that comes during `advance_time`. So the clock is moved
    and the timer ticked from here, which is no operation.
    """
    from simcord import SetupError

    timer.tick.cancel()
    outdated = False
    while True:
        await asyncio.sleep(0.5)
        if outdated:
            with suppress(SetupError):  # a click is being handled
                await preview.refresh()
                outdated = False
        env.backend.advance_clock(_behind(env))
        preview.capture_time = env.now()  # what the page counts "in 60 seconds" from
        with env.time_context():
            outdated |= await timer.tick()
