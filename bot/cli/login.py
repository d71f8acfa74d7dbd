"""Logging in to Discord: the invite link, and what each failure means for the host."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.chat.client import PERMISSIONS
from bot.settings import SettingsError, TokenError


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise TokenError("Discord refused DISCORD_TOKEN. It may have been reset, or be the client secret.") from None
    except discord.ConnectionClosed as error:
        hint = "Check SHARD_COUNT and SHARD_IDS." if error.code in (4010, 4011) else "Check DISCORD_TOKEN."
        raise SettingsError(f"Discord closed the connection for good (code {error.code}). {hint}") from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        cause = str(error)[:200] or type(error).__name__
        raise SettingsError(f"Cannot reach Discord: {cause}\nCheck the network, then start again.") from None
