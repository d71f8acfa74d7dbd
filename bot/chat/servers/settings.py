"""A server's settings and a person's preferences."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import discord
from discord import Interaction

from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler, Feature
from bot.chat.option_types import BotLevel, Chips, ClockSeconds, Laps, RuleSet, Seats, choices_in
from bot.chat.registering import FOLLOW_DISCORD
from bot.chat.servers.roles import adds_permissions, obstacle_to
from bot.model.boards.seasons import RoleTrouble
from bot.model.options import Choices
from bot.model.refusals import Reason, RefusedError
from bot.screens import notices
from bot.screens.boards.seasons import role_trouble
from bot.screens.ids import ButtonId, MalformedButtonError, Verb
from bot.screens.language import _, language_for, speaking
from bot.screens.screen import Screen
from bot.screens.servers.settings import (
    CANNOT_POST,
    GAME_OPTIONS,
    NOT_POSTED,
    UNSET,
    Setting,
    preferences_screen,
    settings_panel,
)

ServerChannel = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | discord.CategoryChannel


class ServerSetup(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return self.preferences, self.settings

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {Verb.PANEL: self._use_panel}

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
        daily_channel: discord.TextChannel | None = None,
        daily_off: bool = False,
        champions_role: discord.Role | None = None,
    ) -> None:
        async def work(reply: Reply) -> None:
            changes = _language(language)
            if daily_channel or daily_off:
                changes[Setting.DAILY_CHANNEL] = daily_channel.id if daily_channel and not daily_off else None
            if champions_role:
                changes[Setting.CHAMPIONS_ROLE] = champions_role.id
            changes["allow"] = allow_channel.id if allow_channel else None
            changes["remove"] = remove_channel.id if remove_channel else None
            changes["reset"] = restore_defaults
            warning = await self._change(reply, choices_in(interaction), changes)
            await reply.post(await self._panel(reply, None, warning))

        await self.admission.serve(interaction, work)

    async def _use_panel(self, reply: Reply, button: ButtonId) -> None:
        """Take a pick in either of the panel's menus, or a press of the button that clears a setting."""
        name, _dot, cleared = button.detail.partition(".")
        picked = [] if cleared or reply.picked == [UNSET] else reply.picked
        editing = name or "".join(picked)
        if editing not in (*GAME_OPTIONS, *Setting):
            raise MalformedButtonError(editing)
        try:
            warning = await self._change(reply, *_read_pick(name, picked)) if name else ""
        except RefusedError as error:
            warning = notices.refusal(error).text
        await reply.update(await self._panel(reply, editing, warning))

    async def _change(self, reply: Reply, choices: Choices, changes: dict[str, Any]) -> str:
        """Change the settings if the person may. Return a warning if a new daily channel took no post."""
        guild_id = reply.managed_server()
        if role_id := changes.get(Setting.CHAMPIONS_ROLE):
            _check_role(reply.interaction, role_id)
        if daily_channel := changes.get(Setting.DAILY_CHANNEL):
            changes["daily_language"] = reply.language
        await self.service.servers.change(guild_id, choices, **changes)
        if daily_channel and _may_post(reply.interaction.client, daily_channel):  # or the panel says what is lacking
            return "" if await self.daily_posts.send(guild_id) else _(NOT_POSTED)
        return ""

    async def _panel(self, reply: Reply, editing: str | None, warning: str) -> Screen:
        """Return the panel as the settings now stand, if the person may see it."""
        guild_id, client = reply.managed_server(), reply.interaction.client
        settings = await self.service.servers.settings(guild_id)
        trouble = await self._role_trouble(client, guild_id, settings.champions_role)
        shut_out = settings.daily_channel and not _may_post(client, settings.daily_channel)
        warnings = warning, _(CANNOT_POST) if shut_out else "", role_trouble(trouble) if trouble else ""
        return settings_panel(settings, editing, warnings)

    async def _role_trouble(self, client: discord.Client, guild_id: int, role_id: int | None) -> RoleTrouble | None:
        """Find what would keep the bot from giving the role now, or else what stopped its last try."""
        if role_id and (obstacle := obstacle_to(client.get_guild(guild_id), role_id, created=False)):
            return RoleTrouble(role_id, obstacle)
        return await self.service.seasons.role_trouble(guild_id)


def _language(choice: str | None) -> dict[str, Any]:
    return {} if choice is None else {"language": None if choice == FOLLOW_DISCORD else language_for(choice)}


def _may_post(client: discord.Client, channel_id: int) -> bool:
    channel = client.get_channel(channel_id)
    return isinstance(channel, discord.TextChannel) and channel.permissions_for(channel.guild.me).send_messages


def _read_pick(name: str, picked: Sequence[str]) -> tuple[Choices, dict[str, Any]]:
    """Turn what was picked for a setting into a game's choices and other changes. No pick clears the setting."""
    try:
        if name == Setting.CHANNELS:
            return {}, {name: frozenset(map(int, picked))}
        if name in GAME_OPTIONS:
            values = {str(value): value for value in GAME_OPTIONS[name].values}
            return {name: values[picked[0]] if picked else None}, {}
        read = language_for if name == Setting.LANGUAGE else int
        return {}, {name: read(picked[0]) if picked else None}
    except (KeyError, ValueError):
        raise MalformedButtonError(name) from None


def _check_role(interaction: Interaction, role_id: int) -> None:
    """Refuse a role that would make winning, or naming the role, a way to gain permissions."""
    guild, member = interaction.guild, interaction.user
    role = guild.get_role(role_id) if guild else None
    if role is None or not isinstance(member, discord.Member):
        raise RefusedError(Reason.ROLE_UNSEEN)
    if role.managed or role.is_default():
        raise RefusedError(Reason.ROLE_MANAGED)
    if adds_permissions(role):
        raise RefusedError(Reason.ROLE_TOO_STRONG)
    if member.id != role.guild.owner_id and not (member.guild_permissions.manage_roles and role < member.top_role):
        raise RefusedError(Reason.ROLE_ABOVE_YOU)
