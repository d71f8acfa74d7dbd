"""How the commands are described to Discord: their options, and their words in each language."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal

import discord
from discord import Interaction, app_commands
from discord.app_commands import Range
from discord.app_commands import TranslationContextLocation as Location
from discord.http import Route

from bot.chat.delivery.sending import CALL_FAILED, Code
from bot.model.options import VALUES, Choices
from bot.screens.commands import ADMIN_COMMANDS, ADMIN_GROUP, AUTOMATIC, COMMANDS, GROUP, CommandWords
from bot.screens.language import ENGLISH, _, language_for, languages, own_name, speaking
from bot.screens.options import CHOICES

log = logging.getLogger(__name__)

FOLLOW_DISCORD = "auto"
FIRST_WAIT = 5  # seconds before a registration is tried again; each further wait is twice the last
_LONGEST_WAIT = 15 * 60
_LONGEST = 100
_ENTRY_POINT = 4  # the type of the command that launches an application's Activity
if TYPE_CHECKING:  # a type checker cannot follow values that are worked out
    RuleSet = str
    BotLevel = str
    Seats = int
    Chips = int
    ClockSeconds = int
    Laps = int
else:
    RuleSet, BotLevel = (Literal[tuple(VALUES[name])] for name in ("rules", "bots"))
    Seats, Chips, ClockSeconds, Laps = (
        Range[int, VALUES[name][0], VALUES[name][-1]] for name in ("seats", "chips", "clock", "knock_after")
    )


class CommandGroup(app_commands.Group):
    """A slash command. Each of its subcommands is the method of that name."""

    def __init__(
        self, name: str, description: str, words: Mapping[str, CommandWords], methods: Mapping[str, Callable[..., Any]]
    ) -> None:
        super().__init__(name=name, description=description)
        self.id: int | None = None  # makes the subcommands clickable
        for each in words:
            self.add_command(_command(methods[each], words[each]))

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """Note the command's id. Only one process registers the commands, and the others learn it here."""
        self.id = int(str(dict(interaction.data or ()).get("id", 0)))
        return True


class Registration:
    """Gives Discord `/thirtyone` for everyone, and `/thirtyone-admin` for a server's staff."""

    def __init__(self, tree: app_commands.CommandTree[Any]) -> None:
        self._tree = tree
        self._retrying: asyncio.Task[None] | None = None

    def include(self, features: Iterable[object]) -> None:
        """Make the two commands of the features' methods that have a subcommand's name."""
        names = *COMMANDS, *ADMIN_COMMANDS
        by_name = {name: getattr(each, name) for each in features for name in names if hasattr(each, name)}
        self._play = CommandGroup("thirtyone", GROUP, COMMANDS, by_name)
        # Discord can hide only a whole command, never a subcommand.
        self._admin = CommandGroup("thirtyone-admin", ADMIN_GROUP, ADMIN_COMMANDS, by_name)
        self._admin.default_permissions = discord.Permissions(manage_messages=True)
        self._admin.allowed_contexts = app_commands.AppCommandContext(guild=True)
        for group in (self._play, self._admin):
            self._tree.add_command(group)

    @property
    def command_id(self) -> int | None:
        """The id of `/thirtyone`, once it is known."""
        return self._play.id

    async def register(self) -> None:
        """Register the commands. If that fails, it is tried again in the background until it works."""
        # Discord refuses the whole registration for a kind of install that the application has switched off.
        application = self._tree.client.application
        for_people = bool(application and application.user_integration_config)
        for_servers = not for_people or bool(application and application.guild_integration_config)
        installs = app_commands.AppInstallationType(guild=for_servers, user=for_people)
        self._play.allowed_installs = self._admin.allowed_installs = installs
        self._play.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=True, private_channel=for_people
        )
        if not await self._try_to_register(FIRST_WAIT):
            self._retrying = asyncio.create_task(self._keep_trying())  # not among the tasks that a stop waits for

    async def _keep_trying(self) -> None:
        wait = FIRST_WAIT
        while True:
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)
            if self._tree.client.is_closed() or await self._try_to_register(wait):
                return

    async def _try_to_register(self, next_wait: float) -> bool:
        ours = [await group.get_translated_payload(self._tree, Translator()) for group in (self._play, self._admin)]
        try:
            registered = await _overwrite_commands(self._tree.client, ours)
        except CALL_FAILED as error:
            log.error("Could not register /thirtyone, and will try again in %d seconds: %s", next_wait, error)
            return False
        self._play.id = next(int(command["id"]) for command in registered if command["name"] == self._play.name)
        for_people = bool(self._play.allowed_installs and self._play.allowed_installs.user)
        log.info("Registered /thirtyone%s", ", also for people's own installs" if for_people else "")
        return True


async def _overwrite_commands(client: discord.Client, ours: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Make ours the application's only commands, but for an Entry Point command, which Discord makes us keep.

    `CommandTree.sync` cannot send a command of that type.
    """
    path, application_id = "/applications/{application_id}/commands", client.application_id
    read, write = (Route(method, path, application_id=application_id) for method in ("GET", "PUT"))
    try:
        return list(await client.http.request(write, json=ours))
    except discord.HTTPException as error:
        if error.code != Code.ENTRY_POINT_LEFT_OUT:
            raise
    existing = await client.http.request(read, params={"with_localizations": "true"})
    kept = [command for command in existing if command["type"] == _ENTRY_POINT]
    return list(await client.http.request(write, json=[*ours, *kept]))


def _command(method: Callable[..., Any], words: CommandWords) -> app_commands.Command[Any, ..., Any]:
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


def choices_in(interaction: Interaction) -> Choices:
    """The options of a game that were given with a command."""
    return {name: value for name, value in interaction.namespace if name in VALUES}
