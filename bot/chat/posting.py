"""Sending the messages that the bot posts by itself: the daily post, a month's champions, a tournament's result."""

import logging

from bot.chat.delivery.courier import Courier, UndeliveredError, UnreachableError
from bot.screens.screen import Screen
from bot.service import Service
from bot.service.posts import NotPosted, Post

log = logging.getLogger(__name__)


async def post_once(service: Service, courier: Courier, post: Post, screen: Screen, *, at_once: bool = False) -> bool:
    """Make a post unless it has been made, and return whether its channel has it now. If not, call again later.

    The channel may have a post that the database knows nothing of, after a kill or a restore. So the channel is
    searched first, for the id of the screen's first button, which must name the post.
    """

    async def send() -> int | NotPosted:
        try:
            async with courier.channel(post.channel_id) as channel:
                if found := await channel.find_post(str(screen.rows[0][0].id), post.due_at):
                    return found
            async with courier.channel(post.channel_id) as channel:
                return (await channel.post(screen, (post.kind, post.number))).message_id
        except UndeliveredError as error:
            log.warning("Could not make the %s post in channel %d yet: %s", post.kind, post.channel_id, error)
            return NotPosted.REFUSED if isinstance(error, UnreachableError) else NotPosted.FAILED

    return await service.posts.once(post, send, at_once=at_once)
