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
from bot.chat.emojis import keep_emojis
from bot.cli.login import DiscordAwayError, SecondCopyWatch, explained, invite_link, log_in
from bot.cli.logs import start_logging
from bot.cli.loop import in_background, run_loop, until_signalled
from bot.cli.metrics import Metrics
from bot.screens.table.rules import Host
from bot.service import Service, Shards
from bot.settings import Settings, load_settings
from bot.storage.database.address import Address, DatabaseAwayError, DatabaseSetupError
from bot.storage.database.backup import DailyBackups
from bot.storage.database.migrate import open_database

log = logging.getLogger(__name__)

_LOOK_FOR_A_BACKUP = 60 * 60
LOOK_AT_THE_CLOCK = 10
FIRST_WAIT = 2  # seconds before a start is tried again; each further wait is twice the last
_LONGEST_WAIT = 120  # 720 tries a day, where Discord allows 1,000 logins


def run_bot() -> None:
    settings = load_settings()
    token, address = settings.token(), settings.database()
    start_logging(token, *address.secrets, *settings.proxy_secrets)
    log.info("Thirty-One %s, on the database %s", __version__, address)
    typefaces.list_installed()
    run_loop(until_signalled(partial(serve, settings, token, address)))


async def serve(settings: Settings, token: str, address: Address, stop: asyncio.Event) -> None:
    """Serve games until told to stop. While Discord or the database cannot be reached, wait for it."""
    pause = FIRST_WAIT
    while not stop.is_set():
        try:
            await _serve(settings, token, address, stop)
            return
        except (DiscordAwayError, DatabaseAwayError) as error:
            wait = max(pause, error.wait) if isinstance(error, DiscordAwayError) else pause
            log.warning("%s\nTrying again in %d seconds.", str(error), wait)
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), wait)
        pause = min(2 * pause, _LONGEST_WAIT)


async def _serve(settings: Settings, token: str, address: Address, stop: asyncio.Event) -> None:
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(aclosing(await open_database(address)))
        clock, trace = CheckedClock(), TraceConfig()
        trace.on_request_end.append(clock.hear_answer)
        SecondCopyWatch(trace)
        service = Service(database, clock, Shards(settings.shard_count, tuple(sorted(set(settings.shard_ids)))))
        host = Host(settings.privacy_policy_url, settings.support_contact)
        bot = await stack.enter_async_context(ThirtyOneBot(service, host, trace, settings.proxy_for))
        bot.admission.time_listener = clock.hear_interaction
        if settings.metrics_port:
            served = Metrics(service, trace).served(bot, settings.metrics_host, settings.metrics_port)
            await stack.enter_async_context(served)

        async def connect() -> None:
            with explained():
                await log_in(bot, token, settings.own_shards)  # whose answers check the clock before it is used
                log.info("Invite the bot to a server: %s", invite_link(bot.application_id or 0))
                chores = [_watch_clock(clock, bot), service.contests.stock.keep_filled()]
                chores.append(keep_emojis(bot, uploads=service.shards.has_first))
                if address.path and settings.backup_keep:
                    chores.append(_keep_backups(settings.daily_backups(address.path), settings.backup_keep, clock))
                await stack.enter_async_context(in_background(*chores))
                await bot.connect()

        connection, stopped = asyncio.create_task(connect()), asyncio.create_task(stop.wait())
        await asyncio.wait([connection, stopped], return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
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
