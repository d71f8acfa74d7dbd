"""Making the daily post, for servers that have named a channel for it."""

from bot.chat.delivery.courier import Courier
from bot.chat.posting import post_once
from bot.model.contests.daily import DailyPost
from bot.screens.contests.daily import daily_post
from bot.screens.language import ENGLISH, speaking
from bot.service import Service
from bot.service.posts import Post


class DailyPosts:
    def __init__(self, service: Service, courier: Courier) -> None:
        self._service = service
        self._courier = courier

    async def send_due(self) -> None:
        """Make the posts that are due, one at a time, which leaves most of the global limit to tables."""
        async for post, shown in self._service.daily.due_posts():
            await self._send(post, shown, at_once=False)

    async def send(self, guild_id: int) -> bool:
        """Make today's post, if its hour has come, in a channel that has just been named. Return false if that fails.

        An earlier refusal is not waited out, since whoever names the channel again has probably mended its permissions.
        """
        async for post, shown in self._service.daily.due_posts(guild_id):
            self._courier.shut_channels.discard(post.channel_id)
            return await self._send(post, shown, at_once=True)
        return True

    async def _send(self, post: Post, shown: DailyPost, *, at_once: bool) -> bool:
        with speaking(shown.language or ENGLISH):
            screen = daily_post(shown)
        return await post_once(self._service, self._courier, post, screen, at_once=at_once)
