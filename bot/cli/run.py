"""`thirtyone run`: the bot, wired to Discord and its database."""

import gc
import logging
import sys
from contextlib import AsyncExitStack

import aiohttp
import discord
from sqlalchemy import URL

from bot.chat import ThirtyOneBot, discord_clock
from bot.chat.client import PERMISSIONS
from bot.cli.logs import start_logging
from bot.cli.stopping import until_stopped
from bot.settings import Settings, SettingsError, TokenError, load_settings
from bot.storage.database import describe, parse_url
from bot.storage.migrate import open_database
from bot.tables import Service, Shards

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

log = logging.getLogger(__name__)


def run_bot() -> None:
    settings = load_settings()
    token, url = settings.token(), parse_url(settings.database_url.get_secret_value())
    start_logging(token, url.password)
    run_loop(_serve(settings, token, url))


async def _serve(settings: Settings, token: str, url: URL) -> None:
    async with AsyncExitStack() as stack:
        log.info("The database is %s", describe(url))
        database = await open_database(url)
        stack.push_async_callback(database.aclose)
        service = Service(database, discord_clock, Shards(settings.shard_count, tuple(sorted(set(settings.shard_ids)))))
        bot = await stack.enter_async_context(ThirtyOneBot(service))
        if settings.metrics_port:
            from bot.cli.metrics import Metrics

            metrics = Metrics(database)
            bot.desk.observer = metrics.observe
            await stack.enter_async_context(
                metrics.served(settings.metrics_host, settings.metrics_port, bot.is_connected)
            )
        gc.freeze()  # what is loaded by now lives for ever, and need not be searched for garbage
        gc.set_threshold(5000, 2, 2)  # young garbage less often than the default, and old garbage as often
        connection = await until_stopped(_connect(bot, token))
        log.info("Stopping")
        await bot.close()
        connection.cancel()


async def _connect(bot: ThirtyOneBot, token: str) -> None:
    try:
        await bot.login(token)
        invite = discord.utils.oauth_url(bot.application_id or 0, permissions=PERMISSIONS)
        log.info("Invite the bot to a server: %s", invite)
        await bot.connect()
    except discord.LoginFailure:
        raise TokenError("Discord refused DISCORD_TOKEN. It may have been reset, or be the client secret.") from None
    except discord.ConnectionClosed as error:
        hint = "Check SHARD_COUNT and SHARD_IDS." if error.code in (4010, 4011) else "Check DISCORD_TOKEN."
        raise SettingsError(f"Discord closed the connection for good (code {error.code}). {hint}") from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        cause = str(error)[:200] or type(error).__name__
        raise SettingsError(f"Cannot reach Discord: {cause}\nCheck the network, then start again.") from None
