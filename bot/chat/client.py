"""The Discord client."""

import logging
from collections.abc import Iterator, Sequence
from typing import Any

import discord
from discord import app_commands

from bot.chat.commands import Commands
from bot.chat.desk import Desk
from bot.chat.layout import CALL_FAILED, AnyButton
from bot.chat.presses import Presses
from bot.chat.screens import notices
from bot.chat.stage import Stage
from bot.chat.timer import Timer
from bot.tables import Service

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
_DRAIN_SECONDS = 5


def discord_clock() -> int:
    """Unix time by discord.py's clock, which a simulated Discord can move."""
    return int(discord.utils.utcnow().timestamp())


class ThirtyOneBot(discord.AutoShardedClient):
    def __init__(self, service: Service) -> None:
        shards: dict[str, Any] = {"shard_count": service.shards.count, "shard_ids": list(service.shards.ids) or None}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            **shards,
        )
        stage = Stage(self, service)
        self._registers_commands = service.shards.has_first
        self._lost_shards: set[int] = set()
        self.desk = Desk()
        self._presses = Presses(service, self.desk, stage)
        self.timer = Timer(service, self.desk, stage, self.is_connected)
        self.tree = app_commands.CommandTree(self)
        self.tree.add_command(Commands(service, self.desk, stage))
        self.tree.error(self._on_command_error)
        self.add_dynamic_items(AnyButton)

    def is_connected(self) -> bool:
        return self.is_ready() and not self._lost_shards

    async def setup_hook(self) -> None:
        """Runs once, not on a reconnect."""
        await self.timer.start()
        if self._registers_commands:
            self.desk.in_background(self._register_commands())

    async def close(self) -> None:
        self.timer.tick.cancel()
        await self.desk.drain(_DRAIN_SECONDS)
        await super().close()

    async def pressed(self, interaction: discord.Interaction, custom_id: str) -> None:
        await self._presses.take(interaction, custom_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """discord.py drops a press whose button has just been edited away, as a double click's can be."""
        if interaction.type is discord.InteractionType.component and interaction.message and interaction.data:
            custom_id = str(interaction.data.get("custom_id"))
            if custom_id not in _custom_ids(interaction.message.components):
                await self.pressed(interaction, custom_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._lost_shards.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._lost_shards.discard(shard_id)

    on_shard_resumed = on_shard_connect

    async def _register_commands(self) -> None:
        try:
            await self.tree.sync()
            log.info("Registered /thirtyone")
        except (*CALL_FAILED, app_commands.AppCommandError) as error:
            log.error("Could not register /thirtyone. Running games go on, and a restart tries again: %s", error)

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Only what fails before a command runs comes here, such as options from an older registration."""
        log.warning("Could not read a command: %s", error)
        await self.desk.serve(interaction, lambda answer: answer.post(notices.notice(notices.OUTDATED_COMMAND)))


def _custom_ids(components: Sequence[object]) -> Iterator[object]:
    for component in components:
        yield getattr(component, "custom_id", None)
        yield from _custom_ids(getattr(component, "children", ()))
