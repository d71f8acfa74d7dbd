"""People's avatars, fetched in the background and kept in memory only."""

import asyncio
import logging
import math
import time
from collections import OrderedDict
from typing import NamedTuple

import aiohttp
import discord

from bot.art import avatar_from
from bot.chat.tasks import Tasks
from bot.screens.table.pictures import AvatarLookup

log = logging.getLogger(__name__)

MOST_KEPT = 1000  # of about 3 KB each
LARGEST = 200_000  # bytes
ASK_AGAIN_AFTER = 10  # seconds after a failure that may pass
_SECONDS = 4
_AT_ONCE = 16

_Owner = tuple[int, int | None]  # a person, and the server for an avatar that they have set for that server alone


class _Known(NamedTuple):
    hash: str
    image: bytes | None = None
    ask_again_at: float = math.inf


class Avatars:
    def __init__(self, tasks: Tasks, proxy: str | None = None) -> None:
        self._tasks = tasks
        self._proxy = proxy
        self._known: OrderedDict[_Owner, _Known] = OrderedDict()
        self._fetching = 0
        self._session: aiohttp.ClientSession | None = None

    def get(self, user_id: int, guild_id: int | None = None) -> bytes | None:
        """The person's avatar in a server, or else the one of their account."""
        known = self._known.get((user_id, guild_id)) or self._known.get((user_id, None))
        return known.image if known else None

    def seen_in(self, guild_id: int | None) -> AvatarLookup:
        return lambda user_id: self.get(user_id, guild_id)

    def want(self, user: discord.User | discord.Member) -> None:
        """Fetch the avatar in time for the person's next press. When many are being fetched, that press asks again."""
        owner: _Owner = user.id, None
        asset = user.avatar
        if isinstance(user, discord.Member):
            if own := user.guild_avatar:
                owner, asset = (user.id, user.guild.id), own
            else:
                self._known.pop((user.id, user.guild.id), None)
        known = self._known.get(owner)
        if asset is None:
            self._known.pop(owner, None)
        elif known and known.hash == asset.key and known.ask_again_at > time.monotonic():
            self._known.move_to_end(owner)
        elif self._fetching < _AT_ONCE:
            self._fetching += 1
            self._known[owner] = _Known(asset.key)
            if len(self._known) > MOST_KEPT:
                self._known.popitem(last=False)
            self._tasks.start(self._fetch(owner, asset))

    def forget(self, user_id: int) -> None:
        for owner in [owner for owner in self._known if owner[0] == user_id]:
            del self._known[owner]

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    async def _fetch(self, owner: _Owner, asset: discord.Asset) -> None:
        try:
            file = await self._download(asset.replace(size=128, format="png").url)
            fetched = _Known(asset.key, await asyncio.to_thread(avatar_from, file))
        except Exception as error:
            log.info("An avatar could not be had, so an initial stands in: %s", type(error).__name__)
            fetched = _Known(asset.key, None, time.monotonic() + ASK_AGAIN_AFTER if _may_pass(error) else math.inf)
        finally:
            self._fetching -= 1
        if self._known.get(owner) == _Known(asset.key):  # neither forgotten nor changed meanwhile
            self._known[owner] = fetched

    async def _download(self, url: str) -> bytes:
        self._session = self._session or aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_SECONDS))
        async with self._session.get(url, proxy=self._proxy, allow_redirects=False, raise_for_status=True) as response:
            file = b""
            async for chunk in response.content.iter_any():
                file += chunk
                if len(file) > LARGEST:
                    raise ValueError("the avatar is too large")
            return file


def _may_pass(error: Exception) -> bool:
    if isinstance(error, aiohttp.ClientResponseError):
        return error.status == 429 or error.status >= 500
    return isinstance(error, aiohttp.ClientError | TimeoutError)
