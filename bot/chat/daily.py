"""The post of yesterday's winners, for servers that have named a channel."""

import asyncio
import logging

from bot.chat.courier import Courier, UndeliveredError, WayShutError
from bot.screens.contests import daily_post
from bot.screens.language import ENGLISH, speaking
from bot.tables import Service

log = logging.getLogger(__name__)

_ATTEMPTS = 3


class DailyPosts:
    def __init__(self, service: Service, courier: Courier) -> None:
        self._contests = service.contests
        self._courier = courier

    async def send_due(self) -> None:
        """One at a time, which leaves most of the global limit to tables."""
        while guild_ids := await self._contests.awaiting_post():
            for guild_id in guild_ids:
                await self._send(guild_id)

    async def _send(self, guild_id: int) -> None:
        """The day is claimed first: a kill may cost a post, but never doubles one."""
        day, claimed = self._contests.today, await self._contests.claim_post(guild_id)
        if claimed is None:
            return
        settings, news = claimed
        with speaking(settings.language or settings.daily_language or ENGLISH):
            screen = daily_post(day, news)
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                async with self._courier.channel(settings.daily_channel or 0) as channel:
                    await channel.post(screen, day)
                return
            except UndeliveredError as error:
                log.warning("Could not make the daily post in channel %s: %s", settings.daily_channel, error)
                if isinstance(error, WayShutError):
                    return
                await asyncio.sleep(attempt)
