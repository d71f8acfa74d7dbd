"""The words of each slash command and its options."""

# Room: the description of a command or an option has at most 100 letters, of which a phone shows about 25.

from collections.abc import Mapping
from typing import NamedTuple

from bot.screens.language import later


class CommandWords(NamedTuple):
    description: str
    options: Mapping[str, str] = {}


GROUP = later("Play the card game Thirty-One")
ADMIN_GROUP = later("Set up and moderate Thirty-One")
# Translators: a choice of language: follow the one that Discord is set to. At most 22 letters.
AUTOMATIC = later("Automatic")
_RULES = {"rules": later("Which rules to play by")}
_LANGUAGE = {"language": later("The language to use")}
_GAME = _RULES | {
    "friends": later("Open a lobby that others can join"),
    "invite": later("Open a lobby and ping this person"),
    "bots": later("How well the bots play"),
    "practice": later("An unranked game, with hints"),
    "seats": later("The number of seats at the table"),
    "chips": later("The chips that each player starts with"),
    # Translators: three cards of one rank, such as three kings, score 30½.
    "three_of_a_kind": later("Three of a rank score 30½"),
    # Translators: the free ride: a player with no chips stays in until the next loss.
    "free_ride": later("Play on after your last chip"),
    "clock": later("With friends: seconds for each turn"),
    "private": later("A game that only you can see"),
    # Translators: how many turns every player must have had before anyone may knock.
    "knock_after": later("Turns before you may knock"),
}
# The subcommands of `/thirtyone`.
COMMANDS = {
    # Translators: the command that starts a card game.
    "start": CommandWords(later("Play a game"), _GAME),
    # Translators: the command for the daily deal, in which everyone gets the same cards.
    "daily": CommandWords(later("Play today's deal")),
    "tournament": CommandWords(
        # Translators: the command that starts a tournament.
        later("Open a contest"),
        _RULES
        | {
            "minutes": later("The contest's length in minutes"),
            "hours": later("The contest's length in hours"),
            "days": later("The contest's length in days"),
        },
    ),
    # Translators: the command that shows the server's ranking.
    "chips": CommandWords(later("See the leaderboard")),
    "stats": CommandWords(later("See your rating and wins"), {"player": later("A player other than you")}),
    # Translators: the command that shows the rules.
    "rules": CommandWords(later("How to play"), _RULES),
    "preferences": CommandWords(
        # Translators: the command for a person's language, pings and pictures.
        later("Your preferences"),
        _LANGUAGE
        | {
            # Translators: whether the bot may notify the reader of a turn, an invitation or a tournament won.
            "pings": later("Let the bot ping you"),
            "pictures": later("Show tables with a picture"),
        },
    ),
    "quit": CommandWords(later("Leave your current game")),
    # Translators: the command that proves that the decks were shuffled fairly.
    "verify": CommandWords(later("Check the shuffle")),
    # Translators: the command that erases all that the bot has stored about the reader.
    "forget": CommandWords(later("Delete your data")),
}
# The subcommands of `/thirtyone-admin`.
ADMIN_COMMANDS = {
    # Translators: a moderator's command that ends someone's card game, and the option that says whose.
    "end": CommandWords(later("Close a table"), {"player": later("Whose table to close")}),
    # Translators: a moderator's command that removes results or bars a player, and its option to search by name.
    "moderate": CommandWords(later("Moderation"), {"name": later("Find a player, even one who left")}),
    "settings": CommandWords(
        # Translators: the command that shows and changes the server's settings.
        later("Server setup"),
        _GAME
        | _LANGUAGE
        | {
            "allow_channel": later("Allow games in a channel"),
            "remove_channel": later("Stop allowing a channel"),
            # Translators: puts all of the server's settings back to their defaults.
            "restore_defaults": later("Clear every setting"),
            "daily_channel": later("Where the daily post goes"),
            "daily_off": later("Stop the daily post"),
            "champions_role": later("A role for champions"),
            "players_role": later("The role to ping for games"),
            "time_zone": later("This server's city or time zone"),
            "daily_hour": later("The daily post's hour, 0 to 23"),
        },
    ),
    # Translators: the command that deletes everyone's results in the server.
    "reset": CommandWords(later("Clear all results")),
}
