"""A server's settings and a person's preferences."""

from collections.abc import Callable, Sequence
from typing import Any

import discord
from discord import Interaction

from bot.chat.features.feature import Feature
from bot.chat.option_types import BotLevel, Chips, ClockSeconds, Laps, RuleSet, Seats, choices_in
from bot.chat.registering import FOLLOW_DISCORD
from bot.chat.reply import Reply
from bot.screens.language import language_for, speaking
from bot.screens.settings import preferences_screen, settings_screen

ServerChannel = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel


class Settings(Feature):
    def commands(self) -> Sequence[Callable[..., Any]]:
        return self.preferences, self.settings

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
    ) -> None:
        async def work(reply: Reply) -> None:
            daily = {"daily_channel": daily_channel.id, "daily_language": reply.language} if daily_channel else {}
            settings = await self.service.servers.change(
                reply.managed_server(),
                choices_in(interaction),
                allow=allow_channel.id if allow_channel else None,
                remove=remove_channel.id if remove_channel else None,
                reset=restore_defaults,
                **_language(language),
                **({"daily_channel": None} if daily_off else daily),
            )
            await reply.post(settings_screen(settings, can_post=daily_channel is None or _can_post(daily_channel)))

        await self.admission.serve(interaction, work)


def _language(choice: str | None) -> dict[str, Any]:
    return {} if choice is None else {"language": None if choice == FOLLOW_DISCORD else language_for(choice)}


def _can_post(channel: discord.TextChannel) -> bool:
    me = channel.guild.me
    return me is not None and channel.permissions_for(me).send_messages
