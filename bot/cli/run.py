"""`thirtyone run`: the bot, wired to Discord and its database."""

import asyncio
import logging
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from pathlib import Path

from bot import __version__
from bot.chat import ThirtyOneBot, discord_clock
from bot.cli.login import explained, invite_link
from bot.cli.logs import start_logging
from bot.cli.loop import run_loop, until_stopped
from bot.screens.rules import Host
from bot.settings import Settings, load_settings
from bot.storage.address import Address, DatabaseSetupError
from bot.storage.backup import back_up_daily
from bot.storage.migrate import open_database
from bot.tables import Service, Shards

log = logging.getLogger(__name__)

_LOOK_FOR_A_BACKUP = 60 * 60


def run_bot() -> None:
    settings = load_settings()
    token, address = settings.token(), settings.database()
    start_logging(token, *address.secrets)
    log.info("Thirty-One %s, on the database %s", __version__, address)
    run_loop(_serve(settings, token, address))


async def _serve(settings: Settings, token: str, address: Address) -> None:
    async with AsyncExitStack() as stack:
        database = await open_database(address)
        stack.push_async_callback(database.aclose)
        service = Service(database, discord_clock, Shards(settings.shard_count, tuple(sorted(set(settings.shard_ids)))))
        host = Host(settings.privacy_policy_url, settings.support_contact)
        if settings.metrics_port:
            from bot.cli.metrics import Metrics

            metrics = Metrics(service)
            bot = await stack.enter_async_context(ThirtyOneBot(service, host, metrics.trace))
            await stack.enter_async_context(metrics.served(bot, settings.metrics_host, settings.metrics_port))
        else:
            bot = await stack.enter_async_context(ThirtyOneBot(service, host))
        if address.path and settings.backup_keep:
            folder = settings.backups_in(address.path)
            stack.callback(asyncio.create_task(_keep_backups(address.path, folder, settings.backup_keep)).cancel)
        connection = await until_stopped(_connect(bot, token))
        log.info("Stopping")
        await bot.close()
        connection.cancel()


async def _connect(bot: ThirtyOneBot, token: str) -> None:
    with explained():
        await bot.login(token)
        log.info("Invite the bot to a server: %s", invite_link(bot.application_id or 0))
        await bot.connect()


async def _keep_backups(database: Path, folder: Path, keep: int) -> None:
    """On a thread and a connection of its own. SQLite's writers do not wait for a reader."""
    while True:
        try:
            if made := await asyncio.to_thread(back_up_daily, database, folder, keep, datetime.now(UTC).date()):
                log.info("Made and checked today's backup, %s", made)
        except (DatabaseSetupError, OSError) as error:
            log.error("Today's backup failed, and is tried again in an hour: %s", error)
        await asyncio.sleep(_LOOK_FOR_A_BACKUP)
