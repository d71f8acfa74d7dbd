"""The chore that ends a month: it crowns the champions, moves their role, and announces them."""

import asyncio
from collections import defaultdict

import discord

from bot.chat.boards.champion_role import ChampionRole
from bot.chat.delivery.courier import Courier
from bot.chat.posting import post_once
from bot.model.boards.seasons import Wearer
from bot.screens.boards.seasons import champions_post
from bot.screens.language import ENGLISH, speaking
from bot.service import Service
from bot.service.posts import Post

_KIND_OF_POST = "season"


class Crowning:
    def __init__(self, client: discord.Client, service: Service, courier: Courier) -> None:
        self._seasons = service.seasons
        self.role = ChampionRole(client, service.seasons, courier.pacer)
        self._service = service
        self._courier = courier
        self._tending = asyncio.Lock()

    async def restore_role(self, champion: discord.Member) -> None:
        """Give the role again to a champion who has turned up without it."""
        await self.role.make_due(champion)
        await self.tend()

    async def tend(self) -> None:
        async with self._tending:
            await self.role.start_watching()
            await self._do_what_is_due()

    async def _do_what_is_due(self) -> None:
        """Do what is due, one server at a time, which leaves most of the global limit to tables.

        A server's role comes before its announcement, so that the announcement can say what the bot lacks.
        """
        await self._seasons.decide()
        changes: defaultdict[int, list[Wearer]] = defaultdict(list)
        for wearer in await self._seasons.role_changes():
            changes[wearer.guild_id].append(wearer)
        unannounced = await self._seasons.unannounced()
        for guild_id in changes.keys() | unannounced.keys():
            for wearer in changes[guild_id]:
                await self.role.change(wearer)
            if guild_id in unannounced:
                await self._announce(guild_id, unannounced[guild_id])

    async def _announce(self, guild_id: int, month: str) -> None:
        if news := await self._seasons.announcement(guild_id, month):
            with speaking(news.language or ENGLISH):
                screen = champions_post(news.season, news.trouble)
            post = Post(guild_id, _KIND_OF_POST, news.season.number, news.channel_id, news.due_at)
            if not await post_once(self._service, self._courier, post, screen):
                return
        await self._seasons.mark_announced(guild_id, month)
