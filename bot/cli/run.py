"""`thirtyone run`: the bot, wired to Discord and its database."""

import asyncio
import logging
from contextlib import AsyncExitStack, aclosing, suppress
from datetime import UTC, datetime
from functools import partial

from aiohttp import TraceConfig

from bot import __version__
from bot.art import typefaces
from bot.chat import ThirtyOneBot
from bot.chat.clock import CheckedClock
from bot.chat.delivery.sending import CALL_FAILED
from bot.cli.login import explained, invite_link
from bot.cli.logs import start_logging
from bot.cli.loop import in_background, run_loop, until_signalled
from bot.cli.memory import run_apart, share_one_heap
from bot.screens.table.rules import Host
from bot.service import Service, Shards
from bot.settings import Settings, load_settings
from bot.storage.database.address import Address, DatabaseSetupError
from bot.storage.database.connections import Database
from bot.storage.database.daily_backups import DailyBackups
from bot.storage.database.migrate import prepare_database

log = logging.getLogger(__name__)

_LOOK_FOR_A_BACKUP = 60 * 60
LOOK_AT_THE_CLOCK = 10


def run_bot() -> None:
    share_one_heap()
    settings = run_apart(load_settings)
    token, address = settings.token(), settings.database()
    start_logging(token, *address.secrets)
    log.info("Thirty-One %s, on the database %s", __version__, address)
    run_apart(lambda: run_loop(prepare_database(address)))
    typefaces.list_installed()
    run_loop(until_signalled(partial(serve, settings, token, address)))


async def serve(settings: Settings, token: str, address: Address, stop: asyncio.Event) -> None:
    """Serve games from a database that has been prepared, until told to stop."""
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(aclosing(Database(address)))
        clock, trace = CheckedClock(), TraceConfig()
        trace.on_request_end.append(clock.hear_answer)
        service = Service(database, clock, Shards(settings.shard_count, tuple(sorted(set(settings.shard_ids)))))
        host = Host(settings.privacy_policy_url, settings.support_contact)
        bot = await stack.enter_async_context(ThirtyOneBot(service, host, trace))
        bot.admission.time_listener = clock.hear_interaction
        if settings.metrics_port:
            from bot.cli.metrics import Metrics

            served = Metrics(service, trace).served(bot, settings.metrics_host, settings.metrics_port)
            await stack.enter_async_context(served)

        async def connect() -> None:
            with explained():
                await bot.login(token)  # whose answer checks the clock, before anything goes by it
                log.info("Invite the bot to a server: %s", invite_link(bot.application_id or 0))
                chores = [_watch_clock(clock, bot), service.contests.stock.keep_filled()]
                if address.path and settings.backup_keep:
                    chores.append(_keep_backups(settings.daily_backups(address.path), settings.backup_keep, clock))
                await stack.enter_async_context(in_background(*chores))
                await bot.connect()

        connection = asyncio.create_task(connect())
        connection.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if connection.done():
            connection.result()  # raises what ended it
        log.info("Stopping")
        await bot.close()
        connection.cancel()
        await asyncio.wait([connection])


async def _watch_clock(clock: CheckedClock, bot: ThirtyOneBot) -> None:
    """After the system's clock has jumped, make a call to Discord, whose answer tells the time."""
    while True:
        await asyncio.sleep(LOOK_AT_THE_CLOCK)
        if clock.in_doubt:
            with suppress(*CALL_FAILED):  # it stays in doubt
                await bot.application_info()


async def _keep_backups(backups: DailyBackups, keep: int, clock: CheckedClock) -> None:
    """Make each day's backup, on a thread and a connection of its own. SQLite's writers do not wait for a reader."""
    while True:
        try:
            if made := await asyncio.to_thread(backups.make, datetime.fromtimestamp(clock(), UTC).date(), keep):
                log.info("Made and checked today's backup, %s", made)
        except (DatabaseSetupError, OSError) as error:
            log.error("Today's backup failed, and is tried again in an hour: %s", str(error))
        await asyncio.sleep(_LOOK_FOR_A_BACKUP)
