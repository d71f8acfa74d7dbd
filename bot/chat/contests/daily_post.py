"""The daily post, for servers that have named a channel for it."""

from bot.chat.delivery.courier import Courier
from bot.chat.posting import Posting
from bot.model.contests.standings import DAY
from bot.screens.contests.daily import daily_post
from bot.screens.language import ENGLISH, speaking
from bot.screens.screen import Screen
from bot.service import Service
from bot.service.posts import DAILY, Post


class DailyPosts:
    def __init__(self, service: Service, courier: Courier) -> None:
        self._service = service
        self._posts = service.contests.posts
        self._courier = courier
        self._posting = Posting(service, courier)

    async def send_due(self) -> None:
        """Make the posts that are due, one at a time, which leaves most of the global limit to tables."""
        for guild_id in await self._posts.awaiting_daily():
            await self._send(guild_id, at_once=False)

    async def send(self, guild_id: int) -> bool:
        """Make today's post in a channel that has just been named, and return whether the channel has it now.

        An earlier refusal is not waited out, since whoever names the channel again has probably mended its permissions.
        """
        return await self._send(guild_id, at_once=True)

    async def _send(self, guild_id: int, *, at_once: bool) -> bool:
        settings, day = await self._service.servers.settings(guild_id), self._service.clock() // DAY
        if settings.daily_channel is None:
            return False
        post = Post(guild_id, DAILY, day, settings.daily_channel)
        if at_once:
            self._courier.shut_channels.discard(post.channel_id)
            await self._posts.hasten(post)
        news = await self._posts.daily_news(guild_id, day)

        def screen(first: bool) -> Screen:
            with speaking(settings.language or settings.daily_language or ENGLISH):
                return daily_post(day, news, first=first)

        return await self._posting.once(post, screen)
