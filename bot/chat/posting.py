"""Making a post exactly once, whatever fails or is killed on the way."""

import logging
from collections.abc import Callable

from bot.chat.delivery.courier import Courier, UndeliveredError, WayShutError
from bot.screens.screen import Screen
from bot.service import Service
from bot.service.posts import Post

log = logging.getLogger(__name__)


class Posting:
    """A post is reserved in the database, sent, and only then recorded as made, so that none is lost.

    An attempt that was not recorded may still have arrived. For a few minutes Discord drops a second one by its
    nonce; after that the post is recognised in the channel's history, by the id of its first button.
    """

    def __init__(self, service: Service, courier: Courier) -> None:
        self._posts = service.contests.posts
        self._clock = service.clock
        self._courier = courier

    async def once(self, post: Post, screen_for: Callable[[bool], Screen]) -> bool:
        """Make the post if it is due, and return whether it has been made by now. If not, call again later.

        `screen_for` is told whether this is the first post of its kind in the channel.
        """
        now = self._clock()
        claim = await self._posts.claim(post)
        if claim is None:
            return await self._posts.is_made(post)
        screen = screen_for(claim.new_channel)
        try:
            if not (claim.begun_at < now and await self._has_arrived(post, screen, claim.begun_at)):
                async with self._courier.channel(post.channel_id) as channel:
                    await channel.post(screen, (post.kind, post.number))
        except UndeliveredError as error:
            log.warning("Could not make the %s post in channel %d yet: %s", post.kind, post.channel_id, error)
            await self._posts.put_off(post, refused=isinstance(error, WayShutError))
            return False
        await self._posts.mark_made(post)
        return True

    async def _has_arrived(self, post: Post, screen: Screen, since: int) -> bool:
        async with self._courier.channel(post.channel_id) as channel:
            return await channel.has_posted(str(screen.rows[0][0].id), since)
