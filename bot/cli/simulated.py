"""The real bot in a simulated Discord server, with two players in one channel."""

import asyncio
import contextvars
import time
from collections.abc import Mapping, MutableMapping
from typing import Any, Self

import discord
from simcord import Env

from bot.chat import ThirtyOneBot, discord_clock
from bot.chat.emojis import upload_missing
from bot.model.people import Venue
from bot.screens import emojis
from bot.service import Role, Service, Shards, Subject
from bot.storage.database.connections import Database
from bot.storage.table.timing import has_games

_EMOJI_ADDRESS = "https://cdn.simcord.invalid/emojis/{id}.png"
_COMPONENTS_V2 = discord.MessageFlags(components_v2=True).value
_BLANK = {"type": discord.ComponentType.text_display.value, "content": "…"}


class _Bot(ThirtyOneBot):
    """The bot, with a timer that is ticked from outside."""

    async def setup_hook(self) -> None:
        await super().setup_hook()
        self.timer.tick.cancel()
        self.emoji_ids = await upload_missing(self)
        self.context = contextvars.copy_context()  # SimCord gives its clock only to what runs in this


class SimulatedServer:
    def __init__(self, database: Database, locale: str) -> None:
        """Set up the server. `locale` is the language of both players' Discord apps."""
        self.service = Service(database, discord_clock, Shards(1))
        self._bot = _Bot(self.service)
        self._locale = locale
        self.env = env = Env(self._bot, settle_timeout=30)
        env.backend.bot_user.name = "31"  # on a phone a longer name wraps beside "(edited)", and moves the table
        env.backend.subscribers.append(self._set_locale)
        # Made before the clock moves, so that their ids are the same at every start and stored games are found again.
        guild = env.create_guild("Thirty-One")
        self.channel = guild.create_text_channel("card-table")
        staff = guild.create_role(
            "Host", permissions=discord.Permissions(manage_guild=True, manage_messages=True, manage_roles=True)
        )
        self.players = [
            guild.add_member(env.create_user("player1"), nick="Player 1", roles=[staff]),
            guild.add_member(env.create_user("player2"), nick="Player 2"),
        ]

    async def __aenter__(self) -> Self:
        """Start the bot. The channel shows what is still being played, or a first game if there has been none."""
        self._set_clock(time.time())
        await self.env.start()
        try:
            await self._put_messages_back()
            await self.tick(time.time())
            await self.env.settle()
            if not await self.service.store.database.read(has_games):
                await self.players[0].slash(self.channel, "thirtyone start")
        except BaseException:
            await self.env.shutdown()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.env.shutdown()

    def emoji_files(self) -> dict[str, tuple[str, bytes]]:
        """Each emoji's file, by the address at which the page looks for it. SimCord discards what is uploaded."""
        return {
            _EMOJI_ADDRESS.format(id=emoji_id): (f"{name}.png", emojis.draw(name))
            for name, emoji_id in self._bot.emoji_ids.items()
        }

    async def tick(self, now: float) -> None:
        """Move the simulated clock, which stands still otherwise, and let the bot's timer act.

        SimCord's own `advance_time` would fail every click that came while it ran.
        """
        self._set_clock(now)
        await self._bot.context.run(asyncio.create_task, self._bot.timer.look())

    def _set_clock(self, now: float) -> None:
        self.env.backend.advance_clock(max(now - self.env.now().timestamp(), 0))

    def _set_locale(self, event: str, payload: Mapping[str, Any]) -> None:
        """Replace the English that SimCord puts in every interaction, before the bot gets it."""
        if event == "INTERACTION_CREATE" and isinstance(payload, MutableMapping):
            payload.update(locale=self._locale, guild_locale=self._locale)

    async def _put_messages_back(self) -> None:
        """Give the bot a blank message to draw on for each open table and tournament.

        Discord keeps its messages while a bot restarts, and SimCord does not.
        """
        backend, service = self.env.backend, self.service
        subjects = [Subject.game(table.id) for table in await service.store.open_in(Venue(self.channel.id))]
        subjects += await service.contests.unsettled(service.clock(), restarted=False)
        for subject in reversed(subjects):
            for copy in await service.copies.load(subject):
                if copy.role is Role.PUBLIC:
                    blank = backend.prepare_message(
                        self.channel.id, backend.bot_user.id, components=[_BLANK], flags=_COMPONENTS_V2
                    )
                    blank.id = copy.id
                    backend.commit_message(blank, broadcast=False)
            self._bot.context.run(self._bot.publisher.refresh, subject)
