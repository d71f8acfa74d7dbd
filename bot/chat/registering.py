"""How the commands are described to Discord: their options, and their words in each language."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.model.options import SWITCH, Option
from bot.screens.language import ENGLISH, _, language_for, languages, own_name, speaking
from bot.screens.options import CHOICES, OPTION_WORDS
from bot.screens.rules import COMMANDS
from bot.screens.settings import AUTOMATIC, PARAMETERS

FOLLOW_DISCORD = "auto"
_LONGEST = 100


def command(options: Sequence[Option] = ()) -> Callable[[Callable[..., Any]], app_commands.Command[Any, ..., Any]]:
    """Make a method a command, with its words. These options of a game come first, and arrive as keywords."""

    def decorate(method: Callable[..., Any]) -> app_commands.Command[Any, ..., Any]:
        signature = inspect.signature(method)
        itself, interaction, *own = (
            each for each in signature.parameters.values() if each.kind is not each.VAR_KEYWORD
        )
        parameters = [*map(_parameter, options), *(each.replace(kind=each.KEYWORD_ONLY) for each in own)]
        method.__signature__ = signature.replace(parameters=[itself, interaction, *parameters])  # type: ignore[attr-defined]
        names = [each.name for each in parameters]
        app_commands.describe(**{name: PARAMETERS.get(name) or OPTION_WORDS[name].description for name in names})(
            method
        )
        if "language" in names:
            choices = {FOLLOW_DISCORD: AUTOMATIC} | {language: own_name(language) for language in languages()}
            app_commands.choices(
                language=[app_commands.Choice(name=name, value=value) for value, name in choices.items()]
            )(method)
        return app_commands.command(description=COMMANDS[method.__name__])(method)

    return decorate


def _parameter(option: Option) -> inspect.Parameter:
    kind: Any
    if isinstance(option.values, range):
        kind = app_commands.Range[int, option.values[0], option.values[-1]]
    else:
        kind = bool if option.values == SWITCH else Literal[tuple(option.values)]
    return inspect.Parameter(option.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind | None)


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
