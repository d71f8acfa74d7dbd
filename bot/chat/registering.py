"""How the commands are described to Discord: their options, and their words in each language."""

import logging
from collections.abc import Callable, Iterable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.chat.sending import CALL_FAILED
from bot.screens.commands import AUTOMATIC, COMMANDS, GROUP
from bot.screens.language import ENGLISH, _, language_for, languages, own_name, speaking
from bot.screens.options import CHOICES

log = logging.getLogger(__name__)

FOLLOW_DISCORD = "auto"
_LONGEST = 100


class Registration(app_commands.Group):
    """`/thirtyone`, with its subcommands."""

    def __init__(self) -> None:
        super().__init__(name="thirtyone", description=GROUP)
        self.command_id: int | None = None  # makes the commands clickable

    def include(self, methods: Iterable[Callable[..., Any]]) -> None:
        """Make each method the subcommand of its name, in the order in which their words are listed."""
        for method in sorted(methods, key=lambda each: list(COMMANDS).index(each.__name__)):
            self.add_command(_command(method))

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Note the command's id. Only one process registers the commands, and the others learn it here."""
        self.command_id = int(str(dict(interaction.data or ()).get("id", 0)))
        return True

    async def register(self, tree: app_commands.CommandTree[Any]) -> None:
        """Discord refuses the whole registration for a kind of install that the application has switched off."""
        application = tree.client.application
        for_people = bool(application and application.user_integration_config)
        for_servers = not for_people or bool(application and application.guild_integration_config)
        self.allowed_installs = app_commands.AppInstallationType(guild=for_servers, user=for_people)
        self.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=for_people)
        try:
            await tree.set_translator(Translator())
            for registered in await tree.sync():
                self.command_id = registered.id
            log.info("Registered /thirtyone%s", ", also for people's own installs" * for_people)
        except (*CALL_FAILED, app_commands.AppCommandError) as error:
            log.error("Could not register /thirtyone. Running games go on, and a restart tries again: %s", error)


def _command(method: Callable[..., Any]) -> app_commands.Command[Any, ..., Any]:
    words = COMMANDS[method.__name__]
    command: app_commands.Command[Any, ..., Any]
    command = app_commands.Command(name=method.__name__, description=words.description, callback=method)
    names = [parameter.name for parameter in command.parameters]
    app_commands.describe(**{name: words.options[name] for name in names})(command)
    if "language" in names:
        spoken = {FOLLOW_DISCORD: AUTOMATIC} | {language: own_name(language) for language in languages()}
        choices = [app_commands.Choice(name=name, value=value) for value, name in spoken.items()]
        app_commands.choices(language=choices)(command)
    return command


class Translator(app_commands.Translator):
    """Names stay as they are, so that people of any language can tell each other what to type."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        language, english = language_for(locale.value), string.message
        described = context.location in (
            Location.group_description,
            Location.command_description,
            Location.parameter_description,
        )
        chosen = context.location is Location.choice_name and english in (*CHOICES, AUTOMATIC)
        if language == ENGLISH or not (described or chosen):
            return None
        with speaking(language):
            return translated if len(translated := _(english)) <= _LONGEST else None
