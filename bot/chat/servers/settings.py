"""A server's settings and a person's preferences."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import discord
from discord import Interaction, app_commands

from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sending import CALL_FAILED
from bot.chat.feature import ButtonHandler, Feature, parsed
from bot.chat.registering import FOLLOW_DISCORD, BotLevel, Chips, ClockSeconds, Laps, RuleSet, Seats, choices_in
from bot.chat.servers.roles import check_role, create_role, has_hidden_channel, obstacle_to, obstacle_to_mention
from bot.model.options import Choices, picked
from bot.model.refusals import RefusedError
from bot.model.servers import Obstacle, ServerSettings, zone_named, zones_like
from bot.screens import notices
from bot.screens.boards.seasons import role_trouble
from bot.screens.ids import ButtonId, MalformedButtonError, Verb
from bot.screens.language import _, language_for, speaking
from bot.screens.screen import MOST_IN_A_MENU, Screen
from bot.screens.servers.roles import CANNOT_CREATE, CANNOT_GIVE, CANNOT_MENTION, hindered
from bot.screens.servers.settings import (
    CANNOT_POST,
    CANNOT_POST_IN_THREAD,
    DEFAULT,
    MAY_NOT_CREATE_ROLE,
    NEW_ROLE_NAMES,
    NOT_POSTED,
    Setting,
    offered,
    preferences_screen,
    settings_panel,
    unknown_zone,
)
from bot.service import Service

ServerChannel = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | discord.CategoryChannel
Warnings = dict[Setting, str]  # about the change that was just made


async def _suggest_zones(_interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=zone, value=zone) for zone in zones_like(typed)[:MOST_IN_A_MENU]]


class ServerSetup(Feature):
    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {Verb.PANEL: self._use_panel, Verb.CREATE_ROLE: self._create_role}

    async def preferences(
        self,
        interaction: Interaction,
        language: str | None = None,
        pings: bool | None = None,
        pictures: bool | None = None,
    ) -> None:
        async def work(reply: Reply) -> None:
            switches = {name: on for name, on in {"pings": pings, "pictures": pictures}.items() if on is not None}
            preferences = await self.service.people.prefer(reply.person.id, **switches, **_language(language))
            with speaking(preferences.language or interaction.locale.value):
                await reply.post(preferences_screen(preferences))

        await self.admission.serve(interaction, work)

    @app_commands.autocomplete(time_zone=_suggest_zones)
    async def settings(
        self,
        interaction: Interaction,
        rules: RuleSet | None = None,
        bots: BotLevel | None = None,
        seats: Seats | None = None,
        chips: Chips | None = None,
        three_of_a_kind: bool | None = None,
        free_ride: bool | None = None,
        clock: ClockSeconds | None = None,
        private: bool | None = None,
        knock_after: Laps | None = None,
        allow_channel: ServerChannel | None = None,
        remove_channel: ServerChannel | None = None,
        restore_defaults: bool = False,
        language: str | None = None,
        time_zone: app_commands.Range[str, 1, 60] | None = None,
        daily_channel: discord.TextChannel | app_commands.AppCommandThread | None = None,
        daily_hour: app_commands.Range[int, 0, 23] | None = None,
        daily_off: bool = False,
        champions_role: discord.Role | None = None,
        players_role: discord.Role | None = None,
    ) -> None:
        async def work(reply: Reply) -> None:
            reply.managed_server()
            named = {
                "allow": allow_channel,
                "remove": remove_channel,
                Setting.DAILY_CHANNEL: daily_channel,
                Setting.CHAMPIONS_ROLE: champions_role,
                Setting.PLAYERS_ROLE: players_role,
            }
            changes = _language(language) | {name: each.id for name, each in named.items() if each}
            if daily_off:
                changes[Setting.DAILY_CHANNEL] = None
            if daily_hour is not None:
                changes[Setting.DAILY_HOUR] = daily_hour
            if time_zone and (zone := zone_named(time_zone)):
                changes[Setting.TIME_ZONE] = zone
            warnings = await self._change(reply, choices_in(interaction), changes | {"reset": restore_defaults})
            if time_zone and Setting.TIME_ZONE not in changes:
                warnings[Setting.TIME_ZONE] = unknown_zone(time_zone)
            await reply.post(await self._panel(reply, next(iter(warnings), None), warnings))

        await self.admission.serve(interaction, work)

    async def _use_panel(self, reply: Reply, button: ButtonId) -> None:
        """Take a pick in either of the panel's menus, or a press of the button that clears a setting."""
        name, _dot, cleared = button.detail.partition(".")
        editing, values = parsed(Setting, name or "".join(reply.picked)), [] if cleared else reply.picked
        settings = await self.service.servers.settings(reply.managed_server())
        try:
            warnings = await self._change(reply, *_read_pick(editing, values, settings)) if name else {}
        except RefusedError as error:
            warnings = {editing: notices.refusal(error).text}
        await reply.update(await self._panel(reply, editing, warnings))

    async def _create_role(self, reply: Reply, button: ButtonId) -> None:
        guild_id, setting = reply.managed_server(), parsed(Setting, button.detail)
        if setting not in NEW_ROLE_NAMES:
            raise MalformedButtonError(setting)
        settings = await self.service.servers.settings(guild_id)
        is_done = getattr(settings, setting) in settings.created_roles  # by an earlier press
        # An empty warning too replaces what the panel would say of a role that the cache does not have yet.
        warning = "" if is_done else await self._new_role(reply, settings, setting)
        await reply.update(await self._panel(reply, setting, {setting: warning}))

    async def _new_role(self, reply: Reply, settings: ServerSettings, setting: Setting) -> str:
        """Create a role and make it the setting's, or else say why not."""
        member = reply.interaction.user
        if not (isinstance(member, discord.Member) and member.guild_permissions.manage_roles):
            return _(MAY_NOT_CREATE_ROLE)
        with speaking(settings.language or reply.language):
            name = _(NEW_ROLE_NAMES[setting])
        role = await create_role(reply.interaction, name, for_calls=setting is Setting.PLAYERS_ROLE)
        if isinstance(role, Obstacle):
            return hindered(CANNOT_CREATE, 0, role)
        changes: dict[str, Any] = {setting: role.id, "created_roles": settings.created_roles | {role.id}}
        await self.service.servers.change(reply.managed_server(), {}, **changes)
        return ""

    async def _change(self, reply: Reply, choices: Choices, changes: dict[str, Any]) -> Warnings:
        """Change the settings, but for a role that the bot cannot vouch for. Return what has not gone as asked."""
        guild_id, warnings = reply.managed_server(), {}
        created = (await self.service.servers.settings(guild_id)).created_roles
        for setting in NEW_ROLE_NAMES:
            if role_id := changes.get(setting):
                role = check_role(reply.interaction, role_id)
                if role_id not in created and has_hidden_channel(role.guild):
                    warnings[setting] = hindered(CANNOT_GIVE, changes.pop(setting), Obstacle.HIDDEN_CHANNELS)
        if channel_id := changes.get(Setting.DAILY_CHANNEL):
            changes["daily_language"] = reply.language
        await self.service.servers.change(guild_id, choices, **changes)
        may_post = channel_id and not _why_not_post(reply.interaction.client.get_guild(guild_id), channel_id)
        if may_post and not await self.poster.send_daily_post_now(guild_id):
            warnings[Setting.DAILY_CHANNEL] = _(NOT_POSTED)
        return warnings

    async def _panel(self, reply: Reply, editing: Setting | None, warnings: Warnings) -> Screen:
        """Return the panel as the settings now stand, with what the bot lacks where nothing else is said."""
        guild_id = reply.managed_server()
        guild, settings = reply.interaction.client.get_guild(guild_id), await self.service.servers.settings(guild_id)
        lacking = {setting: _role_trouble(guild, settings, setting) for setting in NEW_ROLE_NAMES}
        if not lacking[Setting.CHAMPIONS_ROLE] and (last := await self.service.seasons.role_trouble(guild_id)):
            lacking[Setting.CHAMPIONS_ROLE] = role_trouble(last)
        if settings.daily_channel:
            lacking[Setting.DAILY_CHANNEL] = _why_not_post(guild, settings.daily_channel)
        editing = editing or next((setting for setting, said in lacking.items() if said), None)
        return settings_panel(settings, editing, list((lacking | warnings).values()))


async def drop_deleted(service: Service, guild: discord.Guild) -> None:
    """Take the channels and roles that no longer exist out of a server's settings.

    The gateway lists a channel that the bot cannot see, though obscured. It leaves out an archived thread.
    """
    settings = await service.servers.settings(guild.id)
    gone = {each for each in settings.channels if guild.get_channel(each) is None}
    gone |= {each for each in (*settings.created_roles, settings.players_role) if each and not guild.get_role(each)}
    if settings.daily_channel and guild.get_channel_or_thread(settings.daily_channel) is None:
        with suppress(*CALL_FAILED):
            try:
                await guild.fetch_channel(settings.daily_channel)
            except discord.NotFound:
                gone.add(settings.daily_channel)
    if gone:
        await service.servers.drop_deleted(guild.id, gone)


def _language(choice: str | None) -> dict[str, Any]:
    return {} if choice is None else {"language": None if choice == FOLLOW_DISCORD else language_for(choice)}


def _why_not_post(guild: discord.Guild | None, channel_id: int) -> str:
    """Say what keeps the daily post out of a channel, if the cache shows anything. An archived thread is not in it."""
    if guild is None:
        return _(CANNOT_POST)
    channel = guild.get_channel_or_thread(channel_id)
    if isinstance(channel, discord.Thread):
        is_open = not channel.locked and channel.permissions_for(guild.me).send_messages_in_threads
        return "" if is_open else _(CANNOT_POST_IN_THREAD)
    return _(CANNOT_POST) if channel and not channel.permissions_for(guild.me).send_messages else ""


def _role_trouble(guild: discord.Guild | None, settings: ServerSettings, setting: Setting) -> str:
    """Say what would now keep the bot from giving a setting's role, or from mentioning the players'."""
    if not (role_id := getattr(settings, setting)):
        return ""
    if obstacle := obstacle_to(guild, role_id, created=role_id in settings.created_roles):
        return hindered(CANNOT_GIVE, role_id, obstacle)
    if guild and setting is Setting.PLAYERS_ROLE:
        channel = guild.get_channel_or_thread(settings.daily_channel or 0)
        own = channel.permissions_for(guild.me) if channel else guild.me.guild_permissions
        if obstacle := obstacle_to_mention(guild, role_id, own):
            return hindered(CANNOT_MENTION, role_id, obstacle)
    return ""


def _read_pick(setting: Setting, values: Sequence[str], settings: ServerSettings) -> tuple[Choices, dict[str, Any]]:
    """Turn what was picked for a setting into a game's choices and other changes. No pick clears the setting."""
    text = values[0] if values else DEFAULT
    try:
        match setting:
            case Setting.HOUSE_RULES | Setting.LENGTH:
                return picked(setting, text), {}
            case Setting.CHANNELS:
                return {}, {setting: frozenset(map(int, values))}
            case Setting.DAILY_CHANNEL | Setting.CHAMPIONS_ROLE | Setting.PLAYERS_ROLE:
                return {}, {setting: int(text) if values else None}
            case Setting.TIME_ZONE if zone := zone_named(text):
                return {}, {setting: zone}
        known = {str(value): value for value in offered(setting, settings)}
        if setting.is_for_games:
            return {setting.value: None if text == DEFAULT else known[text]}, {}
        return {}, {setting: getattr(ServerSettings(), setting) if text == DEFAULT else known[text]}
    except (KeyError, ValueError):
        raise MalformedButtonError(setting) from None
