"""The Discord client, which wires the parts of `bot.chat` together and hands them the gateway's events."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.http import Route

from bot.chat.admission import Admission
from bot.chat.avatars import Avatars
from bot.chat.boards import BoardCommands, Champions
from bot.chat.contests import DailyCommands, TournamentCommands
from bot.chat.delivery.courier import Courier
from bot.chat.delivery.sending import Sender
from bot.chat.posting import Poster
from bot.chat.presses import Presses
from bot.chat.publishing import Publisher
from bot.chat.registering import Registration
from bot.chat.servers.moderation import Moderation
from bot.chat.servers.roles import PlayersRole
from bot.chat.servers.settings import ServerSetup, drop_deleted
from bot.chat.table.explaining import Explaining
from bot.chat.table.leaving import Leaving
from bot.chat.table.opening import Opening
from bot.chat.table.play import Play
from bot.chat.tasks import Tasks
from bot.chat.timer import Timer
from bot.screens import notices
from bot.screens.table.rules import Host
from bot.service import Service

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True, read_message_history=True
)
_DRAIN_SECONDS = 5
_FEATURES = (
    Opening,
    Play,
    Explaining,
    Leaving,
    DailyCommands,
    TournamentCommands,
    BoardCommands,
    Moderation,
    ServerSetup,
    PlayersRole,
)


class ThirtyOneBot(discord.AutoShardedClient):
    def __init__(
        self,
        service: Service,
        host: Host = Host(),  # noqa: B008
        trace: aiohttp.TraceConfig | None = None,
        proxy_for: Callable[[str], str | None] = lambda _url: None,
    ) -> None:
        options: dict[str, Any] = {"shard_count": service.shards.count, "shard_ids": list(service.shards.ids) or None}
        options |= {"http_trace": trace, "shard_connect_timeout": 900}  # a login may wait for many others
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            proxy=proxy_for(Route.BASE),
            **options,
        )
        self._service = service
        self._tasks, sender = Tasks(), Sender()
        self._avatars = Avatars(self._tasks, proxy_for(discord.Asset.BASE))
        courier = Courier(self, sender, service.shards.share)
        self._lost_shards: set[int] = set()
        self._login_buckets = 1
        self.admission = Admission(service, sender, self._tasks)
        self.publisher = Publisher(service, courier, self._avatars, self._tasks)
        poster = Poster(service, courier)
        self._champions = Champions(self, service, courier, poster)
        chores = self._champions.tend, self.admission.retry_waiting
        self.timer = Timer(service, self.publisher, poster, self._tasks, self.is_connected, *chores)
        service.copies.listen(self.publisher.changed, self.timer.turns.changed)
        self.tree = app_commands.CommandTree(self)
        self._registration = Registration(self.tree)
        parts = service, self.admission, self.publisher, self._avatars, self._registration, poster, host
        features = [feature(*parts) for feature in _FEATURES]
        self._presses = Presses(service, self.admission, self.publisher, features)
        self._registration.include(features)
        self.tree.error(self._on_command_error)

    def is_connected(self) -> bool:
        return self.is_ready() and not self._lost_shards

    async def setup_hook(self) -> None:
        """Start the timer and register the commands. It runs once, not on a reconnect."""
        self.timer.tick.start()
        if self._service.shards.ids:
            self._login_buckets = (await self.fetch_session_start_limits()).max_concurrency
        if self._service.shards.has_first:
            self._tasks.start(self._registration.register())

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Wait for a turn to log in. Processes that share the shards book their turns in the database."""
        if self._service.shards.ids:
            await asyncio.sleep(await self._service.deadlines.book_login((shard_id or 0) % self._login_buckets))
        else:
            await super().before_identify_hook(shard_id, initial=initial)

    async def close(self) -> None:
        self.timer.tick.cancel()
        self.admission.closing = True
        self._tasks.start(self.admission.retry_waiting())
        await self._tasks.finish(_DRAIN_SECONDS)
        await self._avatars.aclose()
        await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Take a press. Commands go to the tree by themselves."""
        if isinstance(interaction.user, discord.Member) and self._champions.lacks_role(interaction.user):
            self._tasks.start(self._champions.restore_role(interaction.user))
        if interaction.type is discord.InteractionType.component and interaction.message and interaction.data:
            await self._presses.take(interaction, str(interaction.data.get("custom_id")))

    async def on_ready(self) -> None:
        await self._service.housekeeping.take_roll({guild.id for guild in self.guilds})
        for guild in self.guilds:
            await self.on_guild_available(guild)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._service.housekeeping.joined([guild.id])
        await self.on_guild_available(guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready() and not guild.unavailable:  # at a start, `on_ready` takes the servers one at a time
            await drop_deleted(self._service, guild)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await drop_deleted(self._service, channel.guild)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        await self._service.servers.drop_deleted(role.guild.id, {role.id})

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._service.servers.drop_deleted(thread.guild_id, {thread.thread_id})

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """Note that the bot was removed from a server. A server's outage does not come here."""
        await self._service.housekeeping.removed_from([guild.id])

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._lost_shards.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._lost_shards.discard(shard_id)

    on_shard_resumed = on_shard_connect

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Answer a command that failed before it could run, such as one with options from an older registration."""
        log.warning("Could not read a command: %s", error)
        unknown_channel = isinstance(error, app_commands.TransformerError)
        sentence = notices.UNSEEN_CHANNEL if unknown_channel else notices.OUTDATED_COMMAND
        await self.admission.serve(interaction, lambda reply: reply.post(notices.notice(sentence)))
