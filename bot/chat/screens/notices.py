"""Short private messages: refusals, questions and confirmations."""

import json
from typing import Any

from discord import ButtonStyle

from bot.chat.ids import ButtonId, Verb
from bot.chat.screens import story
from bot.chat.screens.screen import GREY, Button, Screen
from bot.chat.screens.table import options_line
from bot.chat.screens.words import lines
from bot.tables import Options, Reason, RefusedError, Status, Table

APOLOGY = "Sorry, that didn't go through. Nothing is lost: try again in a moment."
BUSY = "I'm busy right now, so that didn't count. Try again in a few seconds."
RESTARTING = "I'm restarting, so that didn't count. Your game is safe: try again in a moment."
TOO_FAST = "That's too fast, so it didn't count. Wait a few seconds."
MALFORMED = "I don't know that button. `/thirtyone start` shows your table."
UNREADABLE = (
    "That game can't be read, so it can't go on. If it is holding this channel, anyone can `/thirtyone end` it."
)
OUTDATED_COMMAND = "I couldn't read that command. Reload Discord, and pick it from the list again."
OPTIONS_UNUSED = (
    "You already have a game here, with the rules it began with. Finish it or `/thirtyone quit` to change them."
)

_ELSEWHERE = "Start your own in a thread, or in a DM with me."
_REFUSALS = {
    Reason.NO_SUCH_GAME: "That button belongs to no game in this channel. `/thirtyone start` deals one.",
    Reason.NO_GAME_HERE: "There is no game here. `/thirtyone start` deals one.",
    Reason.NOT_SEATED: "You have no seat at this table. `/thirtyone start` deals you a game of your own.",
    Reason.NOT_LEGAL: "That isn't possible right now. `/thirtyone start` shows the table as it stands.",
    Reason.SET_ASIDE: "This idle game was set aside. Once the channel is free, `/thirtyone start` resumes it.",
    Reason.GAME_OVER: "That game is already over. `/thirtyone start` deals a new one.",
    Reason.LOBBY_FULL: f"Every seat is taken. {_ELSEWHERE}",
    Reason.ALREADY_SEATED: "You already have a seat.",
    Reason.CLOCK_WITHOUT_FRIENDS: "A solo table has no clock. Add `friends:True`, or leave `clock` out.",
    Reason.FRIENDS_IN_DM: "Friends can't join a DM. Use `friends:True` in a server's channel.",
    Reason.NOT_A_MODERATOR: "That takes **Manage Messages**. To leave your own game, use `/thirtyone quit`.",
    Reason.NOT_A_MANAGER: "That is for people with the **Manage Server** permission, in a server.",
    Reason.HINT_IN_RANKED_GAME: "Hints are for unranked games, such as `/thirtyone start practice:True`.",
    Reason.NOT_IN_ROUND: "You didn't play in that round, so there is nothing to review.",
    Reason.NOTHING_TO_VERIFY: "No game has ended here in the last 30 days, and only then is its secret given.",
    Reason.TOO_MANY_CHANNELS: "The list of channels is full. Take one off with `remove_channel` first.",
}


def notice(text: str) -> Screen:
    return Screen(text, colour=GREY)


def refusal(error: RefusedError) -> Screen:
    match error.reason, error.table:
        case Reason.NOT_YOUR_TURN, Table() as table:
            return notice(
                f"It's {story.name(table, table.dealt.round.turn)}'s turn. Press **My hand** to see your cards."
            )
        case Reason.NOT_THE_OPENER, Table() as table:
            return notice(f"Only {story.name(table, 0)} can deal.")
        case Reason.CHANNEL_TAKEN | Reason.NOT_SEATED, Table(status=Status.LOBBY) as table:
            return notice(f"{story.name(table, 0)} has a lobby open here: press **Join** on it. {_ELSEWHERE}")
        case Reason.CHANNEL_TAKEN, Table() as table:
            player = story.name(table, table.people[0])
            return notice(f"{player} is playing here. {_ELSEWHERE} A table that is idle for 10 minutes gives way.")
        case Reason.CHANNEL_NOT_ALLOWED, _:
            return notice(f"In this server, games start in {_channels(error.channels)}, or in a thread there.")
    return notice(_REFUSALS[error.reason])


def question(text: str, yes: str, verb: Verb, game_id: int = 0) -> Screen:
    buttons = [Button(yes, ButtonId(verb, game_id), ButtonStyle.danger), Button("Cancel", ButtonId(Verb.CANCEL))]
    return Screen(text, rows=[buttons], colour=GREY)


def settings_screen(options: Options, channels: frozenset[int]) -> Screen:
    text = lines(
        f"New games: {options_line(options)}",
        f"They can start in {f'{_channels(channels)} and their threads' if channels else 'any channel'}.",
    )
    return Screen(text, "Thirty-One · Server settings", footer="A running game keeps the rules it began with")


def record_screen(record: dict[str, Any]) -> Screen:
    """For reading, the file has a round on each line."""
    text = lines(
        f"Fingerprint, shown from the first deal: `{record['fingerprint']}`",
        f"Secret: `{record['secret']}`",
        "Every deck follows from the secret, so none was changed during play. "
        "`thirtyone verify FILE` checks the game's record, which is attached where I may attach files.",
    )
    content = json.dumps(record).replace('{"round":', '\n{"round":') + "\n"
    return Screen(text, "The last game here", file=(f"thirtyone-{record['fingerprint'][:8]}.json", content.encode()))


def _channels(channels: frozenset[int]) -> str:
    return ", ".join(f"<#{channel}>" for channel in sorted(channels))
