"""People's avatars, fetched in the background and kept in memory only."""

import asyncio
import logging
from collections import OrderedDict

import aiohttp
import discord

from bot.art import avatar_from
from bot.chat.tasks import Tasks

log = logging.getLogger(__name__)

MOST_KEPT = 1000  # of about 3 KB each
LARGEST = 200_000  # bytes
_SECONDS = 4
_AT_ONCE = 16


class Avatars:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        # One that failed is kept as None, and not asked for again.
        self._known: OrderedDict[int, tuple[str, bytes | None]] = OrderedDict()
        self._fetching = 0
        self._session: aiohttp.ClientSession | None = None

    def get(self, user_id: int) -> bytes | None:
        return self._known.get(user_id, ("", None))[1]

    def want(self, user: discord.User | discord.Member) -> None:
        """Have it by their next press. When many are being fetched, that press asks again."""
        asset = (user.guild_avatar if isinstance(user, discord.Member) else None) or user.avatar
        if asset is None:
            self.forget(user.id)
        elif self._known.get(user.id, ("",))[0] == asset.key:
            self._known.move_to_end(user.id)
        elif self._fetching < _AT_ONCE:
            self._fetching += 1
            self._known[user.id] = asset.key, None
            if len(self._known) > MOST_KEPT:
                self._known.popitem(last=False)
            self._tasks.start(self._fetch(user.id, asset))

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)

    async def aclose(self) -> None:
        if self._session:
            await self._session.close()

    async def _fetch(self, user_id: int, asset: discord.Asset) -> None:
        try:
            avatar = await asyncio.to_thread(
                avatar_from, await self._download(asset.replace(size=128, format="png").url)
            )
            if self._known.get(user_id) == (asset.key, None):
                self._known[user_id] = asset.key, avatar
        except Exception as error:
            log.info("An avatar could not be had, so an initial stands in: %s", type(error).__name__)
        finally:
            self._fetching -= 1

    async def _download(self, url: str) -> bytes:
        self._session = self._session or aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_SECONDS))
        async with self._session.get(url, allow_redirects=False, raise_for_status=True) as response:
            file = b""
            async for chunk in response.content.iter_any():
                file += chunk
                if len(file) > LARGEST:
                    raise ValueError("the avatar is too large")
            return file
