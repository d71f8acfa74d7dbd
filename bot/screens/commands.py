"""The words of each slash command and its options. A phone shows about 38 characters of a name and its words."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.screens.language import later


class CommandWords(NamedTuple):
    description: str
    options: Mapping[str, str] = {}


GROUP = later("Play the card game Thirty-One")
ADMIN_GROUP = later("Set up and moderate Thirty-One")
# Translators: a choice of language: follow the one that Discord is set to.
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
    "three_of_a_kind": later("Three of a rank score 30½"),
    "free_ride": later("Play on after your last chip"),
    "clock": later("With friends: seconds for each turn"),
    "private": later("Play where only you can see it"),
    "knock_after": later("Turns each before a knock"),
}
# The subcommands of `/thirtyone`.
COMMANDS = {
    "start": CommandWords(later("Play a game"), _GAME),
    "daily": CommandWords(later("Play today's deal")),
    "tournament": CommandWords(
        later("Open a contest"),
        _RULES
        | {
            "minutes": later("How many minutes it stays open"),
            "hours": later("How many hours it stays open"),
            "days": later("How many days it stays open"),
        },
    ),
    "chips": CommandWords(later("See the leaderboard")),
    "stats": CommandWords(later("See your rating and wins"), {"player": later("A player other than you")}),
    "rules": CommandWords(later("How to play"), _RULES),
    "preferences": CommandWords(
        # Translators: describes the command for a person's language, pings and pictures.
        later("Your settings"),
        _LANGUAGE
        | {
            "pings": later("Mention me when friends wait, or I win a tournament"),
            "pictures": later("Show tables with a picture"),
        },
    ),
    "quit": CommandWords(later("Leave your game here")),
    "verify": CommandWords(later("Check the shuffle")),
    "forget": CommandWords(later("Delete your data")),
}
# The subcommands of `/thirtyone-admin`.
ADMIN_COMMANDS = {
    "end": CommandWords(later("Close someone's table"), {"player": later("Whose table to close")}),
    # Translators: describes a command.
    "moderate": CommandWords(later("Moderators' tools"), {"name": later("Find a player, even one who left")}),
    "settings": CommandWords(
        later("Set up this server"),
        _GAME
        | _LANGUAGE
        | {
            "allow_channel": later("Allow games in a channel"),
            "remove_channel": later("Stop allowing a channel"),
            "restore_defaults": later("Clear every setting"),
            "daily_channel": later("Where the daily post goes"),
            "daily_off": later("Stop the daily post"),
            "champions_role": later("A role for champions"),
            "players_role": later("A role to call to games"),
            "time_zone": later("This server's city or time zone"),
            "daily_hour": later("The daily post's hour, 0 to 23"),
        },
    ),
    "reset": CommandWords(later("Clear the leaderboard")),
}
