"""Short private messages: refusals, apologies and confirmations."""

from collections.abc import Iterable, Sequence

from bot.model.refusals import Reason, RefusedError
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, later, ngettext
from bot.screens.screen import GREY, Button, Screen, Style
from bot.screens.table.buttons import Label
from bot.screens.words import as_text, lines

APOLOGY = later("Sorry, that didn't go through. Nothing is lost: try again in a moment.")
SLOW = later("Sorry, this is taking too long. Your game is safe, and will be updated if this goes through.")
BUSY = later("I'm busy right now, so that didn't count. Try again in a few seconds.")
SHUFFLING = later("🃏 I'm shuffling the decks. The contest appears here as soon as they are ready.")
RESTARTING = later("I'm restarting, so that didn't count. Your game is safe: try again in a moment.")
TOO_FAST = later("That's too fast, so it didn't count. Wait a few seconds.")
MALFORMED = later("That button is out of date. `/thirtyone start` shows your table.")
UNREADABLE = later("That game can't be read, so it can't go on. Anyone can clear it with `/thirtyone quit`.")
OUTDATED_COMMAND = later("I couldn't read that command. Reload Discord, and pick it from the list again.")
UNSEEN_CHANNEL = later("I can't see that channel. Add me to this server first.")
MISSED = later("Your time had run out and a bot had played for you, so that press didn't count.")
RETIRED = later("This is an older copy. The newer message has the buttons.")
HIDDEN_LOBBY = later("This server lets only you see my messages, so nobody can join here. Try a group DM.")
LEFT = later("You have left the table.")
WITHDRAWN = later("You have withdrawn from the contest.")
DEALT_AFRESH = later("Done. Your new table is in the next message.")
CLOSED = later("The table is closed.")
REMOVED = later("That person is out of the lobby, and can come back only if you invite them.")
FORGOTTEN = later("Done. I have deleted your id, name and results. Older messages may still show your name.")
FORGOTTEN_BUT_BARRED = later(
    "Done. I have deleted your name and results. Older messages may still show your name. "
    "I keep your id for as long as a server bars you from ranked play."
)
WAS_RESET = later("Done. This server's leaderboard starts afresh.")
# Translators: Replaces a question when Cancel is pressed.
CANCELLED = later("This question is closed.")
OVERTAKEN = later("This question no longer applies, so nothing was changed.")

# A refusal names no button, since the table that has the buttons may be in another language than its reader's.
REFUSALS = {
    Reason.NO_SUCH_GAME: later("That game is no longer stored for this channel. `/thirtyone start` deals a new one."),
    Reason.NO_GAME_HERE: later("You have no game here. `/thirtyone start` deals one."),
    Reason.NOT_SEATED: later("You have no seat at this table."),
    # Translators: a private answer to someone who moved out of turn. {name} is the player who is to move.
    Reason.NOT_YOUR_TURN: later("It's {name}'s turn."),
    Reason.NOT_LEGAL: later("That isn't possible right now."),
    Reason.OUT_OF_CHIPS: later("You are out of chips."),
    Reason.GAME_OVER: later("That game is already over. `/thirtyone start` deals a new one."),
    Reason.DEALT_SINCE: later("The cards were dealt in the meantime, so nothing was changed."),
    Reason.CHANNEL_NOT_ALLOWED: later("In this server, games start in {channels}, or in a thread there."),
    Reason.TOO_MANY_CHANNELS: later("The list of channels is full. Take one off with `remove_channel` first."),
    Reason.LOBBY_FULL: later("Every seat is taken. `/thirtyone start friends:True` opens another table."),
    Reason.NOT_IN_LOBBY: later("That person is no longer in the lobby."),
    Reason.REMOVED: later(
        "You were removed from this table, so you can join its games only if the person who opened it invites you."
    ),
    Reason.REMOVED_BY_MODERATOR: later(
        "A moderator removed you from this table. If you were still in a game, a bot has your seat, at no loss to you. "
        "You can join this table's games only if the person who opened it invites you."
    ),
    Reason.LOCKED: later("This table is locked. Someone at it can let you in with `/thirtyone start invite:`."),
    Reason.ALREADY_SEATED: later("You already have a seat, or are waiting for one."),
    Reason.SEATED_ELSEWHERE: later("You have a seat at another table here. `/thirtyone quit` leaves it."),
    Reason.NOT_THE_OPENER: later("Only {name} can do that."),
    Reason.OPENER_DEALS_FIRST: later("For the first minute only {name} can deal. After that, anyone with a seat can."),
    Reason.JOIN_FIRST: later("Only someone with a seat can deal. Join the table first."),
    Reason.JOIN_TO_PLAY: later("You have no seat now. Join the table to play in a later round or in the rematch."),
    Reason.NOT_DEALT_IN: later("You are waiting for a seat, so you have no cards yet."),
    Reason.CANNOT_INVITE: later("You can invite neither yourself nor a bot. Pick another person."),
    Reason.INVITE_WITHOUT_FRIENDS: later("An invitation needs a game with friends. Leave `friends` out."),
    Reason.ALREADY_INVITED: later("{name} has already been invited in this channel."),
    Reason.TOO_MANY_INVITED: later("This table has invited as many people as it can."),
    Reason.ALREADY_HERE: later("{name} is already at this table."),
    Reason.THREE_OF_A_KIND_IN_QUICK: later(
        "Three of a kind needs the classic rules or Schwimmen, where a hand is always three cards."
    ),
    Reason.THREE_OF_A_KIND_ALWAYS: later("Three of a kind always counts in Schwimmen, and can't be switched off."),
    Reason.TOO_MANY_FOR_SCHWIMMEN: later("Schwimmen has 32 cards, which are enough for 8 seats at most."),
    Reason.CLOCK_WITHOUT_FRIENDS: later("A solo table has no clock. Add `friends:True`, or leave `clock` out."),
    Reason.PRIVATE_WITH_FRIENDS: later("Friends can't join a table that only you see. Leave `private` out."),
    Reason.READ_ONLY: later("You may not send messages here, so I can't post that for you. Try another channel."),
    Reason.NO_COMPANY: later("Nobody else can join a DM with me. Try a server's channel."),
    Reason.NOT_A_MODERATOR: later(
        "For that, you need the Manage Messages permission. `/thirtyone quit` leaves your own game."
    ),
    Reason.OWN_GAME: later("You are taking part in that game, so another moderator has to do that."),
    Reason.OWN_BAR: later("You can't bar yourself from ranked play."),
    Reason.NOT_A_MANAGER: later("For that, you need the Manage Server permission."),
    Reason.NOTHING_TO_END: later("I found no table to close in this channel."),
    Reason.NO_HINTS: later("Hints are for unranked games, such as `/thirtyone start practice:True`."),
    Reason.NOTHING_TO_VERIFY: later(
        "There is no game here to check. A game can be checked while it is played, and for 30 days after."
    ),
    Reason.CONTEST_CLOSED: later("That contest has closed."),
    Reason.STILL_PLAYING: later(
        "Someone is playing right now. You can close the tournament when every "
        "entrant has finished or has not moved for a minute."
    ),
    Reason.IN_THE_LEAD: later(
        "You are in the lead, and others may still want to play. You can close the tournament in its last two hours."
    ),
    Reason.TOURNAMENT_OPEN: later(
        "Your tournament in {channels} is still open, and `/thirtyone tournament` there shows it. "
        "You can open another when it closes."
    ),
    Reason.TOURNAMENT_TOO_LONG: later("Those days, hours and minutes add up to more than a week, which is the limit."),
    Reason.TOURNAMENTS_UNPLAYED: later(
        "Nobody else entered your last few tournaments. You can open another in a quarter of an hour."
    ),
    Reason.NO_DEAL_READY: later(
        "I couldn't shuffle the decks for this contest. Whoever runs this bot can see why in the log."
    ),
    Reason.RESULT_GONE: later(
        "This result is no longer stored. A result is deleted after 30 days, or when its player asks to be forgotten."
    ),
    Reason.TRY_USED: later("You have already had your one try at this contest."),
    Reason.ALREADY_SHARED: later("You have already shared this result in this channel."),
    Reason.NOTHING_TO_SHARE: later("This game was not ranked, so it has no result to share."),
    Reason.RESULT_REMOVED: later("A moderator has removed this result from this server's leaderboards."),
    Reason.ROLE_TOO_STRONG: later("That role has permissions that not everyone has. Pick a role that adds none."),
    # Translators: Manage Roles is one of Discord's permissions. Use Discord's own name for it.
    Reason.ROLE_ABOVE_YOU: later("To pick that role, you need Manage Roles and a higher role of your own."),
    Reason.ROLE_MANAGED: later("Discord or another app decides who has that role. Pick an ordinary role."),
    Reason.ROLE_UNSEEN: later("I can't see that role. Add me to this server first."),
    Reason.ROLE_USED_TWICE: later(
        "Champions and players need different roles, because any member can take the players' role."
    ),
    Reason.NO_PLAYERS_ROLE: later("This server has no role for players. `/thirtyone-admin settings` sets one."),
    Reason.MAY_NOT_CALL: later("Only someone who has a seat, and may send messages here, can call players."),
    Reason.BARRED: later("A moderator has barred you from ranked play in this server."),
    Reason.OVERTAKEN: OVERTAKEN,
    Reason.BUSY: BUSY,
}


def notice(sentence: str) -> Screen:
    return Screen(_(sentence), colour=GREY)


def refusal(error: RefusedError) -> Screen:
    sentence = REFUSALS[error.reason]
    text = _(sentence, name=as_text(error.name), channels=channel_list(error.channels))
    if error.reason is not Reason.NOT_SEATED:
        return Screen(text, colour=GREY)
    text = _("This is {name}'s table, and you have no seat at it.", name=as_text(error.name)) if error.name else text
    # Translators: button. Start a game of my own against bots. At most 34 letters.
    own_game = Button(_("Deal me a game"), ButtonId(Verb.OWN_GAME), Style.GOOD)
    return Screen(text, rows=[[own_game]], colour=GREY)


def removal(name: str, user_id: int, *, notify: bool) -> Screen:
    text = _("{mention}, {name} removed you from the lobby.", mention=_mentions([user_id]), name=as_text(name))
    return Screen(text, calls=(user_id,) if notify else ())


def just_posted(link: str) -> str:
    """The note on a private copy of a table that is not posted again so soon."""
    # Translators: {link} leads to the table's message, and may be empty.
    return _("Your table has just been posted here. {link}", link=link)


def ping(user_id: int) -> Screen:
    mention = f"<@{user_id}>"
    # Translators: a ping in the channel. {mention} is the player's @name.
    return Screen(_("{mention}, it's your turn.", mention=mention), calls=(user_id,))


def invitation(name: str, user_id: int, *, notify: bool) -> Screen:
    places = {"mention": _mentions([user_id]), "name": as_text(name), "button": Label.JOIN}
    text = _("{mention}, {name} invites you to a game of Thirty-One. Press **{button}**.", **places)
    return Screen(text, calls=(user_id,) if notify else ())


def rematch_call(name: str, asked: Sequence[int], seated: Sequence[int], notified: tuple[int, ...]) -> Screen:
    """A call to those who are `asked` to join, and to those who are `seated` already."""
    asking = ngettext(
        "{mentions}: {name} wants a rematch. Press **{button}**.",
        "{mentions}: {name} wants a rematch. Press **{button}**.",
        len(asked),
        mentions=_mentions(asked),
        name=as_text(name),
        button=Label.JOIN,
    )
    telling = ngettext(
        "{mentions}: you have a seat in the rematch.",
        "{mentions}: you have seats in the rematch.",
        len(seated),
        mentions=_mentions(seated),
    )
    return Screen(lines(asking if asked else "", telling if seated else ""), calls=notified)


def _mentions(user_ids: Iterable[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def channel_list(channels: Iterable[int]) -> str:
    return ", ".join(f"<#{channel}>" for channel in sorted(channels))
