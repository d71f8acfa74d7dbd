"""The reply to one interaction: one call when it is ready in time, a deferral and an edit when it is not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import discord

from bot.chat.delivery.codes import Code
from bot.chat.delivery.response import Original, Response
from bot.chat.delivery.sending import CALL_FAILED, Call, Sender, Shown, Upload
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.screens import notices
from bot.screens.ids import ButtonId
from bot.screens.language import language_for, speaking
from bot.screens.screen import Screen
from bot.service import Press

log = logging.getLogger(__name__)

PATIENCE = 1.2  # of Discord's 3 seconds; the rest is for the way here and back, and for a crowded event loop
APOLOGY_AFTER = 12


class Reply:
    """Who acted and where, and the ways to answer them.

    A failed call is logged, not raised: the action is committed, and the publisher mends the message.
    """

    def __init__(self, interaction: discord.Interaction, sender: Sender, *, private: bool) -> None:
        """`private` is how a command is deferred, which has to be chosen before its reply is known."""
        channel, user = interaction.channel, interaction.user
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        home = channel.parent if isinstance(channel, discord.Thread) else channel
        self.interaction = interaction
        self.person = Person(user.id, user.display_name, user.name)
        self.venue = Venue(
            interaction.channel_id or 0,
            interaction.guild_id,
            parent_id,
            interaction.context.private_channel,
            category_id=home.category_id if isinstance(home, discord.abc.GuildChannel) else None,
        )
        self.language = language_for(interaction.locale.value)
        self.pictures = True
        self.given = False
        self.failed = False
        self.replaced_pressed = False
        self._response = Response(interaction)
        self._sender = sender
        self._private = private
        self._stalling: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._stall, self._defer)

    @property
    def on_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def has_channel(self) -> bool:
        """Whether the bot may be able to post here. Where only people have installed the app, it has tokens alone."""
        interaction, guild_id = self.interaction, self.venue.guild_id
        if guild_id is None:
            return not self.venue.group
        return interaction.is_guild_integration() or interaction.client.get_guild(guild_id) is not None

    @property
    def moderates(self) -> bool:
        return self.venue.guild_id is not None and self.interaction.permissions.manage_messages

    def managed_server(self) -> int:
        """This server's id, if the person may manage it."""
        if self.venue.guild_id is None or not self.interaction.permissions.manage_guild:
            raise RefusedError(Reason.NOT_A_MANAGER)
        return self.venue.guild_id

    @property
    def picked(self) -> list[str]:
        """What was picked in a menu: values, or the ids of channels, roles or people."""
        data: dict[str, Any] = dict(self.interaction.data or ())
        return list(data.get("values", ()))

    def press(self, button: ButtonId) -> Press:
        return Press(self.person, self.venue, button.game_id, button.version)

    async def answer(self, screen: Screen) -> Shown | None:
        """Show a private screen in place of the pressed question, or as a new message if there was none."""
        return await (self.update(screen) if self.on_private_message else self.post(screen))

    async def acknowledge(self) -> bool:
        """Defer a press now. Returns whether its token then reaches the pressed message."""
        if self._stalling is None and self._response.original is Original.NOTHING:
            self._timer.cancel()
            self._stall(self._defer)
        if self._stalling:
            await self._stalling
        return self._response.original is Original.PRESSED_MESSAGE

    async def update(self, screen: Screen, *, has: Upload | None = None, pictures: bool | None = None) -> Shown | None:
        """Replace the pressed message, which `has` a picture. A shared one overrules the person's `pictures`."""
        await self._stop_stalling()
        shown = await self._deliver(self._response.update, screen, has, pictures)
        self.replaced_pressed |= shown is not None
        return shown

    async def post(self, screen: Screen, *, private: bool = True, pictures: bool | None = None) -> Shown | None:
        await self._stop_stalling()
        return await self._deliver(partial(self._response.post, private=private), screen, None, pictures)

    async def _deliver(self, call: Call, screen: Screen, has: Upload | None, pictures: bool | None) -> Shown | None:
        pictures = self.pictures if pictures is None else pictures
        try:
            return await self._sender.send(call, screen, self.venue.channel_id, pictures=pictures, has=has)
        except CALL_FAILED as error:
            self._log(error)
            self.failed = True
            return None
        finally:
            self.given = True

    def _stall(self, work: Callable[[], Awaitable[None]]) -> None:
        async def after(earlier: asyncio.Task[None] | None) -> None:
            if earlier:
                await earlier
            await work()

        if self._stalling is None:
            self._timer = asyncio.get_running_loop().call_later(APOLOGY_AFTER - PATIENCE, self._stall, self._apologise)
        self._stalling = asyncio.create_task(after(self._stalling))

    async def _stop_stalling(self) -> None:
        self._timer.cancel()
        if self._stalling:
            await self._stalling

    async def _defer(self) -> None:
        try:
            await self._response.defer(private=self._private)
        except CALL_FAILED as error:
            self._log(error)

    async def _apologise(self) -> None:
        """Say that it is taking long. The work goes on, and still shows its outcome if it has one."""
        with speaking(self.language):
            await self._deliver(partial(self._response.post, private=True), notices.notice(notices.SLOW), None, None)

    def _log(self, error: Exception) -> None:
        log.warning("Could not answer in channel %d: %s", self.venue.channel_id, error)
        if isinstance(error, discord.HTTPException) and error.code == Code.ALREADY_ACKNOWLEDGED:
            log.error(
                "Something else answered that first. Most likely a second copy of this bot is running with the same "
                "token, on another database. Stop one of them."
            )
