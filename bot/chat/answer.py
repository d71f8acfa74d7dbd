"""The answer to one interaction: one call when it is ready in time, a deferral and an edit when it is not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord
from discord import ui

from bot.chat.layout import CALL_FAILED, send
from bot.chat.screens.screen import Screen
from bot.tables import Person, Place, Reason, RefusedError

log = logging.getLogger(__name__)

PATIENCE = 1.5  # of Discord's 3 seconds; the rest is for the way here and back


class Answer:
    """A failed call is logged, not raised: the action is committed, and the next press shows it."""

    def __init__(self, interaction: discord.Interaction, *, private: bool) -> None:
        """`private` is how a command is deferred, which has to be chosen before its answer is known."""
        channel = interaction.channel
        parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
        self.interaction = interaction
        self.person = Person(interaction.user.id, interaction.user.display_name)
        self.place = Place(interaction.channel_id or 0, interaction.guild_id, parent_id)
        self.can_attach = interaction.guild_id is None or interaction.app_permissions.attach_files
        self.given = False
        self.failed = False
        self._private = private
        self._deferral: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._defer)

    @property
    def on_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    def managed_server(self) -> int:
        """This server's id, if the person may manage it."""
        if self.place.guild_id is None or not self.interaction.permissions.manage_guild:
            raise RefusedError(Reason.NOT_A_MANAGER)
        return self.place.guild_id

    async def update(self, screen: Screen) -> int | None:
        """Replace the pressed message. Like `post`, it returns the message's id if Discord took it."""

        async def call(view: ui.LayoutView, files: list[discord.File]) -> int | None:
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(view=view, attachments=files)
            else:
                await self.interaction.response.edit_message(view=view, attachments=files)
            return self.interaction.message.id if self.interaction.message else None

        return await self._deliver(call, screen)

    async def post(self, screen: Screen, *, private: bool = True) -> int | None:
        interaction, first = self.interaction, not self.given

        async def call(view: ui.LayoutView, files: list[discord.File]) -> int | None:
            if not interaction.response.is_done():
                return (await interaction.response.send_message(view=view, files=files, ephemeral=private)).message_id
            if first and interaction.message is None:
                if private == self._private:
                    return (await interaction.edit_original_response(view=view, attachments=files)).id
                await interaction.delete_original_response()  # a deferral's privacy cannot be changed
            return (await interaction.followup.send(view=view, files=files, ephemeral=private, wait=True)).id

        return await self._deliver(call, screen)

    async def _deliver(
        self, call: Callable[[ui.LayoutView, list[discord.File]], Awaitable[int | None]], screen: Screen
    ) -> int | None:
        self._timer.cancel()
        if self._deferral:
            await self._deferral
        try:
            message_id = await send(call, screen, attach=self.can_attach)
        except CALL_FAILED as error:
            log.warning("Could not answer in channel %d: %s", self.place.channel_id, error)
            message_id, self.failed = None, True
        self.given = True
        return message_id

    def _defer(self) -> None:
        async def defer() -> None:
            try:
                await self.interaction.response.defer(ephemeral=self._private)
            except CALL_FAILED as error:
                log.warning("Could not defer in channel %d: %s", self.place.channel_id, error)

        self._deferral = asyncio.create_task(defer())
