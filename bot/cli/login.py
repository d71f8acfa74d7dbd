"""Logging in to Discord: the invite link, what each failure means for the host, and noticing a second copy."""

import logging
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from aiohttp import TraceConfig, TraceRequestEndParams, TraceRequestExceptionParams

from bot.chat.client import PERMISSIONS
from bot.chat.delivery.sending import Code
from bot.settings import GET_A_TOKEN, SettingsError

log = logging.getLogger(__name__)

_BLOCK_SECONDS = 60 * 60  # unless Cloudflare says how long
_BLOCKED_BY_CLOUDFLARE = 40333
_ALLOW = "A proxy or filter must allow discord.com, cdn.discordapp.com, and WebSockets to *.discord.gg."
_REFUSED_TOKEN = f"Discord refused DISCORD_TOKEN. It may have been reset, or be the client secret.{GET_A_TOKEN}"


class DiscordAwayError(SettingsError):
    """Discord cannot be used now, for a reason that may pass. No new try should come for `wait` seconds."""

    def __init__(self, advice: str, wait: float = 0) -> None:
        super().__init__(advice)
        self.wait = wait


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


async def log_in(client: discord.Client, token: str, shards: int) -> None:
    """Log in, and check that so many shards can connect. It uses none of the day's logins, which only a shard does."""
    try:
        await client.login(token)
    except TypeError:  # discord.py takes any successful answer for JSON
        if client.user:
            raise
        raise DiscordAwayError(f"A web page answered in Discord's place. {_ALLOW}") from None
    _, gateway, logins = await client.http.get_bot_gateway()
    if logins["remaining"] <= shards:
        raise DiscordAwayError(
            f"This bot has used {logins['total'] - logins['remaining']:,} of the {logins['total']:,} logins that "
            "Discord allows in a day, and more would reset its token. Find what keeps restarting it.",
            logins["reset_after"] / 1000,
        )
    # The gateway is another host. While it is out of reach, discord.py only logs a traceback every five seconds.
    await (await client.http.ws_connect(f"{gateway}?v=10")).close()


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure to log in into advice for the host."""
    try:
        yield
    except discord.LoginFailure:
        raise SettingsError(_REFUSED_TOKEN) from None
    except discord.ConnectionClosed as error:
        raise _closed(error.code) from None
    except (aiohttp.ClientError, OSError, discord.HTTPException, discord.GatewayNotFound) as error:
        cause = error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
        raise _refused(cause) if isinstance(cause, discord.HTTPException) else _unreached(error) from None


def _closed(code: int) -> SettingsError:
    match code:
        case 4004:
            return SettingsError(_REFUSED_TOKEN)
        case 4010:
            return SettingsError("Discord refused the shards. Give every process the same SHARD_COUNT.")
        case 4011:
            return SettingsError("The bot has too many servers for its shards. Raise SHARD_COUNT, or remove it.")
    return SettingsError(f"Discord closed the connection for good (code {code}). Upgrade thirtyone.")


def _refused(error: discord.HTTPException) -> SettingsError:
    """Explain an answer that is not a success. Its text may be a whole web page, so it is never shown."""
    if error.status == 429 or (error.status == 403 and error.code in (0, _BLOCKED_BY_CLOUDFLARE)):
        told = error.response.headers.get("Retry-After", "")
        return DiscordAwayError(
            "Cloudflare, which guards Discord, has blocked this machine's address. Wait: a block usually ends within "
            "an hour, and restarting does not help. If it comes back, another program that shares the address is the "
            "likely cause, so ask your provider for another address.",
            int(told) if told.isdecimal() else _BLOCK_SECONDS,
        )
    if error.status >= 500:
        return DiscordAwayError(f"Discord is having trouble (HTTP {error.status}). See https://discordstatus.com.")
    return SettingsError(
        f"The login was answered with HTTP {error.status}, code {error.code}. Look for a notice on your application "
        "in the developer portal, and check any proxy or filter between this machine and Discord."
    )


def _unreached(error: Exception) -> SettingsError:
    """Explain a call that got no answer from Discord."""
    match error:
        case aiohttp.ClientHttpProxyError(status=407):
            return SettingsError("The proxy refused the login. Check the user and password in HTTPS_PROXY.")
        case aiohttp.ClientHttpProxyError(status=status):
            advice = f"The proxy would not connect to Discord (HTTP {status}). {_ALLOW}"
        case aiohttp.WSServerHandshakeError(status=status):
            advice = f"Discord's gateway would not open (HTTP {status}). {_ALLOW} See also https://discordstatus.com."
        case aiohttp.ClientProxyConnectionError():
            advice = f"Cannot reach the proxy at {error.host} port {error.port}. Check HTTPS_PROXY, and that it runs."
        case aiohttp.ClientConnectorDNSError():
            advice = f"Cannot look up {error.host}. The network is not up yet, or its DNS is broken or blocks Discord."
        case aiohttp.ClientConnectorCertificateError():
            advice = (
                f"The certificate of {error.host} is not trusted. Check this machine's date, and install its root "
                "certificates (ca-certificates on Debian; Install Certificates.command on a Mac). If your network "
                "inspects traffic, point SSL_CERT_FILE at its certificate, in the environment and not in .env."
            )
        case aiohttp.ClientSSLError():
            advice = f"{error.host} did not answer with TLS. If you set HTTPS_PROXY, start its value with http://."
        case TimeoutError():
            advice = "Discord did not answer in time. Let port 443 out through the firewall, or set HTTPS_PROXY."
        case _:
            advice = "Cannot connect to Discord. The network is not up yet, or a firewall keeps port 443 shut."
    return DiscordAwayError(advice)


class SecondCopyWatch:
    """Tells the host when another process with the same token answers interactions.

    Discord refuses a second answer. That proves a second copy, unless an earlier try of our own may have arrived.
    discord.py repeats calls without saying so, so the tries are watched at the HTTP session.
    """

    def __init__(self, trace: TraceConfig) -> None:
        self._may_have_arrived: deque[str] = deque(maxlen=1000)  # the paths of calls
        trace.on_request_end.append(self._answered)
        trace.on_request_exception.append(self._lost)

    async def _lost(self, _session: object, _context: object, call: TraceRequestExceptionParams) -> None:
        self._may_have_arrived.append(call.url.path)

    async def _answered(self, _session: object, _context: object, call: TraceRequestEndParams) -> None:
        answer, path = call.response, call.url.path
        if answer.status >= 500:
            self._may_have_arrived.append(path)
        elif (
            (answer.status, answer.content_type) == (400, "application/json")
            and (await answer.json()).get("code") == Code.ALREADY_ACKNOWLEDGED
            and path not in self._may_have_arrived
        ):
            log.error(
                "Something else answered a press first. Most likely a second copy of this bot is running with the "
                "same token. Stop one of them."
            )
