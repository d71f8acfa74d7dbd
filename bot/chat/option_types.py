"""A game's options as the parameters of a command. Their values come from `bot.model.options`."""

from typing import TYPE_CHECKING, Literal

from discord import Interaction
from discord.app_commands import Range

from bot.model.options import VALUES, Choices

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


def choices_in(interaction: Interaction) -> Choices:
    """The options of a game that were given with a command."""
    return {name: value for name, value in interaction.namespace if name in VALUES}
