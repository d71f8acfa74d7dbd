"""The messages that the bot posts by itself, each exactly once.

They are made one at a time, which leaves most of Discord's global limit to tables.
"""

import logging

from bot.chat.delivery.courier import Courier, UndeliveredError, UnreachableError
from bot.model.boards.seasons import Announcement
from bot.model.contests.daily import DailyPost
from bot.screens.boards.seasons import champions_post
from bot.screens.contests.daily import daily_post
from bot.screens.contests.tournaments import result_post, weekend_post
from bot.screens.language import speaking
from bot.screens.screen import Screen
from bot.service import Service
from bot.service.posts import NotPosted, Post

log = logging.getLogger(__name__)


class Poster:
    def __init__(self, service: Service, courier: Courier) -> None:
        self._service = service
        self._courier = courier

    async def send_daily_posts(self) -> None:
        async for post, shown in self._service.daily.due_posts():
            await self._once(post, _daily_screen(shown))

    async def send_daily_post_now(self, guild_id: int) -> bool:
        """Make today's post, if its hour has come, in a channel that has just been named. Return false if that fails.

        An earlier refusal is not waited out, since whoever names the channel again has probably mended its permissions.
        """
        async for post, shown in self._service.daily.due_posts(guild_id):
            self._courier.shut_channels.discard(post.channel_id)
            return await self._once(post, _daily_screen(shown), at_once=True)
        return True

    async def send_weekend_cards(self) -> None:
        for post, card in await self._service.tournaments.open_weekends():
            with speaking(card.standings.language):
                screen = weekend_post(card.standings, card.players_role)
            await self._once(post, screen)

    async def send_tournament_results(self) -> None:
        for post, standings, called in await self._service.tournaments.due_results():
            with speaking(standings.language):
                screen = result_post(standings, called)
            await self._once(post, screen)

    async def announce_champions(self, post: Post, news: Announcement) -> bool:
        with speaking(news.language):
            screen = champions_post(news.season, news.trouble)
        return await self._once(post, screen)

    async def _once(self, post: Post, screen: Screen, *, at_once: bool = False) -> bool:
        """Make a post unless it has been made, and return whether its channel has it now.

        The channel may have a post that the database knows nothing of, after a kill or a restore. So the channel is
        searched first, for the id of the screen's first button, which must name the post.
        """

        async def send() -> int | NotPosted:
            try:
                async with self._courier.channel(post.channel_id) as channel:
                    if found := await channel.find_post(str(screen.rows[0][0].id), post.due_at):
                        return found
                async with self._courier.channel(post.channel_id) as channel:
                    return (await channel.post(screen, (post.kind, post.number))).message_id
            except UndeliveredError as error:
                log.warning("Could not make the %s post in channel %d yet: %s", post.kind, post.channel_id, error)
                return NotPosted.REFUSED if isinstance(error, UnreachableError) else NotPosted.FAILED

        return await self._service.posts.once(post, send, at_once=at_once)


def _daily_screen(shown: DailyPost) -> Screen:
    with speaking(shown.language):
        return daily_post(shown)
