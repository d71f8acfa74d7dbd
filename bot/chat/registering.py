"""How the commands are described to Discord: their options, and their words in each language."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.http import Route

from bot.chat.delivery.codes import Code
from bot.chat.delivery.sending import CALL_FAILED
from bot.screens.commands import AUTOMATIC, COMMANDS, GROUP
from bot.screens.language import ENGLISH, _, language_for, languages, own_name, speaking
from bot.screens.options import CHOICES

log = logging.getLogger(__name__)

FOLLOW_DISCORD = "auto"
FIRST_WAIT = 5  # seconds before a registration is tried again; each further wait is twice the last
_LONGEST_WAIT = 15 * 60
_LONGEST = 100
_ENTRY_POINT = 4  # the type of the command that launches an application's Activity


class Registration(app_commands.Group):
    """`/thirtyone`, with its subcommands."""

    def __init__(self) -> None:
        super().__init__(name="thirtyone", description=GROUP)
        self.command_id: int | None = None  # makes the commands clickable
        self._retrying: asyncio.Task[None] | None = None

    def include(self, methods: Iterable[Callable[..., Any]]) -> None:
        """Make each method the subcommand of its name, in the order in which their words are listed."""
        for method in sorted(methods, key=lambda each: list(COMMANDS).index(each.__name__)):
            self.add_command(_command(method))

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Note the command's id. Only one process registers the commands, and the others learn it here."""
        self.command_id = int(str(dict(interaction.data or ()).get("id", 0)))
        return True

    async def register(self, tree: app_commands.CommandTree[Any]) -> None:
        """Register the commands. If that fails, it is tried again in the background until it works."""
        # Discord refuses the whole registration for a kind of install that the application has switched off.
        application = tree.client.application
        for_people = bool(application and application.user_integration_config)
        for_servers = not for_people or bool(application and application.guild_integration_config)
        self.allowed_installs = app_commands.AppInstallationType(guild=for_servers, user=for_people)
        self.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=for_people)
        if not await self._try_to_register(tree, FIRST_WAIT):
            self._retrying = asyncio.create_task(self._keep_trying(tree))  # which a stop need not wait for

    async def _keep_trying(self, tree: app_commands.CommandTree[Any]) -> None:
        wait = FIRST_WAIT
        while True:
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)
            if tree.client.is_closed() or await self._try_to_register(tree, wait):
                return

    async def _try_to_register(self, tree: app_commands.CommandTree[Any], next_wait: float) -> bool:
        try:
            registered = await _overwrite_commands(tree.client, await self.get_translated_payload(tree, Translator()))
        except CALL_FAILED as error:
            log.error("Could not register /thirtyone, and will try again in %d seconds: %s", next_wait, error)
            return False
        self.command_id = next(int(command["id"]) for command in registered if command["name"] == self.name)
        for_people = bool(self.allowed_installs and self.allowed_installs.user)
        log.info("Registered /thirtyone%s", ", also for people's own installs" if for_people else "")
        return True


async def _overwrite_commands(client: discord.Client, ours: dict[str, Any]) -> list[dict[str, Any]]:
    """Make ours the application's only command, but for an Entry Point command, which Discord makes us keep.

    `CommandTree.sync` cannot send a command of that type.
    """
    path, application_id = "/applications/{application_id}/commands", client.application_id
    read, write = (Route(method, path, application_id=application_id) for method in ("GET", "PUT"))
    try:
        return list(await client.http.request(write, json=[ours]))
    except discord.HTTPException as error:
        if error.code != Code.ENTRY_POINT_LEFT_OUT:
            raise
    existing = await client.http.request(read, params={"with_localizations": "true"})
    kept = [command for command in existing if command["type"] == _ENTRY_POINT]
    return list(await client.http.request(write, json=[ours, *kept]))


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
    """Translates descriptions and choices. Names stay as they are, so that people can tell each other what to type."""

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
