"""`thirtyone demo`: the real bot and a real SQLite file behind SimCord's browser preview."""

import asyncio
import importlib.util
import logging
import time
from contextlib import aclosing, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from bot.art import typefaces
from bot.cli.logs import start_logging
from bot.cli.loop import in_background, until_signalled
from bot.screens.language import ENGLISH, language_for, languages
from bot.settings import SettingsError
from bot.storage.database.address import Address
from bot.storage.database.migrate import open_database

if TYPE_CHECKING:
    from simcord.preview import Preview

    from bot.cli.simulated import SimulatedServer

_WELCOME = """
Thirty-One is running against a simulated Discord. Open this address:

  {url}

For a command, type /thirtyone in the message box, pick one, then click the Send arrow.
For a game with friends, give start the option friends, and switch "Viewing as" between Player 1 and Player 2.
The blink of each new picture is the simulator's. If an answer lands off screen, click "View response".
Games are kept in {database}. Ctrl-C stops the demo.
"""
_TICK_SECONDS = 0.5


def run_demo(port: int, file: Path, locale: str) -> None:
    language = language_for(locale)
    if language == ENGLISH and not locale.startswith(ENGLISH):
        raise SettingsError(f"There is no language {locale[:20]!r}. Use one of: {', '.join(languages())}.")
    if not all(map(importlib.util.find_spec, ("simcord", "av"))):
        raise SettingsError('The demo needs the demo extra. In the checkout, run: pip install ".[demo]"')
    start_logging(level=logging.ERROR)
    typefaces.list_installed()
    # Not on uvloop, which SimCord cannot use.
    asyncio.run(until_signalled(partial(_serve, port, Address(file.resolve()), language)))


async def _serve(port: int, address: Address, language: str, stop: asyncio.Event) -> None:
    from simcord import SetupError

    from bot.cli.simulated import SimulatedServer

    async with (
        aclosing(await open_database(address)) as database,
        SimulatedServer(database, language) as server,
        in_background(server.service.contests.stock.keep_filled()),
    ):
        try:
            async with server.env.preview(
                server.channel, viewers=server.players, layout="channel", assets=server.emoji_files(), port=port
            ) as page:
                print(_WELCOME.format(url=page.url, database=address), flush=True)
                closed = asyncio.create_task(page.wait_closed())  # the page has a button for that
                closed.add_done_callback(lambda _: stop.set())
                await _keep_time(server, page, stop)
        except (OSError, SetupError) as error:
            raise SettingsError(f"Cannot serve the demo: {error}") from None


async def _keep_time(server: "SimulatedServer", page: "Preview", stop: asyncio.Event) -> None:
    """Tick the bot's timer, and show on the page what the bot did without a click."""
    from simcord import SetupError

    env = server.env
    shown = len(env.http_requests)
    while not stop.is_set():
        await server.tick(time.time())
        page.capture_time = env.now()  # what the page counts "in 60 seconds" from
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), _TICK_SECONDS)
        calls = env.http_requests[shown:]
        # A click shows what it did by itself, and a needless refresh would make the page drop the next one.
        if any(call.path.startswith("/interactions") for call in calls):
            shown += len(calls)
        elif calls:
            with suppress(SetupError):  # a click is being handled
                await page.refresh()
                shown = len(env.http_requests)
