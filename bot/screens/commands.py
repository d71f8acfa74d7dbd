"""The words of each slash command and of its options. They are short, since a phone shows one line of each."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.screens.language import later


class CommandWords(NamedTuple):
    description: str
    options: Mapping[str, str] = {}


GROUP = later("Play the card game Thirty-One")
AUTOMATIC = later("Automatic")
_RULES = {"rules": later("Which rules to play by")}
_LANGUAGE = {"language": later("The language to use")}
_PLAYER = {"player": later("A player other than you")}
_GAME = _RULES | {
    "friends": later("Open a lobby that others can join"),
    "invite": later("Open a lobby and call this person"),
    "bots": later("How well the bots play"),
    "practice": later("An unranked game, with hints"),
    "seats": later("The number of seats at the table"),
    "chips": later("The chips that each player starts with"),
    "three_of_a_kind": later("Three cards of one rank score 30½"),
    "free_ride": later("With no chips, play on until you lose"),
    "clock": later("With friends: seconds for each turn"),
    "private": later("Play where only you can see it"),
    "knock_after": later("Turns each before anyone may knock"),
}
# In the order in which Discord is given them.
COMMANDS = {
    "start": CommandWords(later("Play a game"), _GAME),
    "daily": CommandWords(later("Play today's deal")),
    "tournament": CommandWords(
        later("Open a tournament"), _RULES | {"minutes": later("How many minutes it stays open")}
    ),
    "chips": CommandWords(later("See the leaderboard")),
    "stats": CommandWords(later("See your rating and wins"), _PLAYER),
    "rules": CommandWords(later("How to play"), _RULES),
    "preferences": CommandWords(
        later("Language, pings and pictures"),
        _LANGUAGE
        | {
            "pings": later("Mention me when friends are waiting"),
            "pictures": later("Show tables with a picture"),
        },
    ),
    "quit": CommandWords(later("Leave your game here")),
    "verify": CommandWords(later("Check the shuffle")),
    "forget": CommandWords(later("Delete your data")),
    "end": CommandWords(later("Moderators: close a table"), _PLAYER),
    "settings": CommandWords(
        later("Managers: server settings"),
        _GAME
        | _LANGUAGE
        | {
            "allow_channel": later("Add a channel where games may start"),
            "remove_channel": later("Take a channel off that list"),
            "restore_defaults": later("Clear all of this server's settings"),
            "daily_channel": later("Post the daily deal's winners here"),
            "daily_off": later("Stop the daily post"),
        },
    ),
    "reset": CommandWords(later("Managers: clear the leaderboard")),
}
