"""The players' role, and the guard on every role that the bot gives. It needs no member but the bot in the cache."""

import logging
from collections.abc import Mapping

import discord

from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler, Feature
from bot.model.refusals import Reason, RefusedError
from bot.model.servers import Obstacle
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import speaking
from bot.screens.servers import roles

log = logging.getLogger(__name__)

_REASON = "Thirty-One: the member pressed the button"  # for the server's audit log


class PlayersRole(Feature):
    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {Verb.PLAYERS_ROLE: self._take_or_drop, Verb.CALL_PLAYERS: self._call_players}

    async def _take_or_drop(self, reply: Reply, _button: ButtonId) -> None:
        settings, member = await self.service.servers.settings(reply.venue.guild_id), reply.interaction.user
        if not (role_id := settings.players_role) or not isinstance(member, discord.Member):
            raise RefusedError(Reason.NO_PLAYERS_ROLE)
        guild, worn = reply.interaction.client.get_guild(member.guild.id), member.get_role(role_id) is not None
        obstacle = obstacle_to(guild, role_id, taking=worn, created=role_id in settings.created_roles)
        if obstacle is None:
            try:
                await (member.remove_roles if worn else member.add_roles)(discord.Object(role_id), reason=_REASON)
            except discord.Forbidden as error:
                log.warning("Could not give or take role %d in server %d: %s", role_id, member.guild.id, error)
                obstacle = Obstacle.REFUSED
        if obstacle:
            await reply.post(roles.hindered_notice(roles.CANNOT_TAKE if worn else roles.CANNOT_GIVE, role_id, obstacle))
        else:
            await reply.post(roles.role_changed(role_id, worn=not worn))

    async def _call_players(self, reply: Reply, button: ButtonId) -> None:
        table, interaction = await self.service.store.load(reply.press(button)), reply.interaction
        if not (role_id := (await self.service.servers.settings(table.guild_id)).players_role):
            raise RefusedError(Reason.NO_PLAYERS_ROLE)
        guild = interaction.client.get_guild(table.board_id)
        if obstacle := obstacle_to_mention(guild, role_id, interaction.app_permissions):
            await reply.post(roles.hindered_notice(roles.CANNOT_MENTION, role_id, obstacle))
        elif next_at := await self.service.servers.call_players(table, reply.person, reply.venue):
            await reply.post(roles.called_already(next_at))
        else:
            with speaking(table.language):
                await reply.post(roles.call_to_lobby(reply.person.name, role_id), private=False)


def check_role(interaction: discord.Interaction, role_id: int) -> discord.Role:
    """Return a role that a manager has named, or refuse one that would let anybody gain a permission."""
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
    return role


async def create_role(interaction: discord.Interaction, name: str, *, for_calls: bool) -> discord.Role | Obstacle:
    """Create a role with no permissions for a manager, or say what keeps the bot from it."""
    guild, member = interaction.client.get_guild(interaction.guild_id or 0), interaction.user
    if guild is None:
        return Obstacle.NOT_IN_SERVER
    own = guild.me.guild_permissions
    if not own.manage_roles:
        return Obstacle.NO_PERMISSION
    try:
        return await guild.create_role(
            name=name,
            permissions=discord.Permissions.none(),
            mentionable=for_calls and not own.mention_everyone,
            reason=f"Thirty-One: asked for by {member}",
        )
    except discord.HTTPException as error:  # such as for the limit on a server's roles
        log.warning("Could not create a role in server %d: %s", guild.id, error)
        return Obstacle.REFUSED


def obstacle_to(guild: discord.Guild | None, role_id: int, *, created: bool, taking: bool = False) -> Obstacle | None:
    """Say what keeps the bot from giving a role, or from taking it off. The cache knows, so this makes no call.

    A role may have gained permissions since it was chosen, so the guard is asked each time that it is given.
    """
    if guild is None or guild.me is None:
        return Obstacle.NOT_IN_SERVER
    role = guild.get_role(role_id)
    if role is None:
        return Obstacle.ROLE_DELETED
    if not guild.me.guild_permissions.manage_roles:
        return Obstacle.NO_PERMISSION
    if role >= guild.me.top_role:
        return Obstacle.ROLE_TOO_HIGH
    if taking:
        return None
    if adds_permissions(role):
        return Obstacle.ROLE_TOO_STRONG
    return Obstacle.HIDDEN_CHANNELS if not created and has_hidden_channel(guild) else None


def obstacle_to_mention(guild: discord.Guild | None, role_id: int, own: discord.Permissions) -> Obstacle | None:
    """Say what keeps a mention from notifying a role, in a channel where the bot has these permissions."""
    if guild is None:
        return Obstacle.NOT_IN_SERVER
    if (role := guild.get_role(role_id)) is None:
        return Obstacle.ROLE_DELETED
    return None if role.mentionable or own.mention_everyone else Obstacle.NOT_MENTIONABLE


def has_hidden_channel(guild: discord.Guild) -> bool:
    """Whether the bot cannot see some channel. Discord then does not tell it which roles open that channel."""
    return not all(channel.permissions_for(guild.me).view_channel for channel in guild.channels)


def adds_permissions(role: discord.Role) -> bool:
    """Whether a role lets its wearer do anything that @everyone cannot, in the server or in one of its channels."""
    everyone = role.guild.default_role
    return not role.permissions.is_subset(everyone.permissions) or any(
        _opens(channel, role) for channel in role.guild.channels
    )


def _opens(channel: discord.abc.GuildChannel, role: discord.Role) -> bool:
    everyone = role.guild.default_role
    allowed, denied = channel.overwrites_for(everyone).pair()
    return not channel.overwrites_for(role).pair()[0].is_subset(everyone.permissions & ~denied | allowed)
