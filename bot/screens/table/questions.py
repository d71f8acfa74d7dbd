"""Private messages that ask before something is done. Each button counts only for what its question said."""

from collections.abc import Sequence

from bot.model.names import shortened
from bot.model.options import Choices, packed
from bot.model.table.views import Name, Phase, TableView
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, listed
from bot.screens.options import rule_set
from bot.screens.screen import GREY, Button, Screen, Style
from bot.screens.table.buttons import Label
from bot.screens.words import as_text, dotted, kind_of, lines, plainly

MOST_TO_PICK = 10
_LONGEST_NAMES = 100  # characters for all the people at one table
_LONGEST_LABEL = 28  # characters that fit a phone after a number


def quit_question(view: TableView) -> Screen:
    if view.phase is Phase.LOBBY:
        # Translators: asked before the reader leaves a table that is still waiting for players.
        return question(_("Leave the lobby?"), str(Label.LEAVE), ButtonId(Verb.LEAVE, view.id, detail="asked"))
    if view.entry:
        text = _("Withdraw from this contest? Your game will not be ranked, and you get no second try.")
        # Translators: button. Give up your game in a contest. At most 34 letters.
        return question(text, _("Withdraw"), ButtonId(Verb.QUIT, view.id))
    # Translators: button. Give up the game. At most 34 letters.
    yes = _("Quit")
    return question(_("Quit this game? It counts as a loss."), yes, ButtonId(Verb.QUIT, view.id))


def afresh_offer(choices: Choices, to_give_up: TableView | None) -> Screen:
    """The offer of a game with these choices. `to_give_up` is the asker's view of the table that they would leave."""
    if to_give_up is None:
        cost, verb = _("You can start a second game with those options, and keep this one."), "leave"
    elif to_give_up.phase is Phase.LOBBY:
        cost, verb = _("Dealing afresh leaves your lobby, at no cost."), "leave"
    elif not to_give_up.at_stake:
        cost, verb = _("Dealing afresh gives up the seat that you are waiting for."), "leave"
    elif to_give_up.options.friends:
        cost, verb = _("Dealing afresh quits your game with friends, which counts as a loss."), "quit"
    else:
        cost, verb = _("Dealing afresh quits your solo game, which counts as a loss."), "quit"
    text = lines(_("You already had a game going here, so your options were not used."), cost)
    button_id = ButtonId(Verb.AFRESH, to_give_up.id if to_give_up else 0, 0, f"{verb}.{packed(choices)}")
    # Translators: button. Start a new game with the options that were just asked for. At most 34 letters.
    return question(text, _("Deal afresh"), button_id)


def forget_question() -> Screen:
    text = _("Remove your id, name and results from every server, and leave your games? This can't be undone.")
    # Translators: button. Delete my data. At most 34 letters.
    return question(text, _("Forget me"), ButtonId(Verb.FORGET))


def reset_question() -> Screen:
    text = _("Delete everyone's results and stats in this server? This can't be undone.")
    # Translators: button. Delete everyone's results in the server. At most 34 letters.
    return question(text, _("Reset the leaderboard"), ButtonId(Verb.RESET))


def which_table(views: Sequence[TableView], verb: Verb) -> Screen:
    """A numbered list of tables. A moderator's buttons name each table's opener, and a player's its kind."""
    shown = views[:MOST_TO_PICK]

    def line(view: TableView) -> str:
        people = listed([plainly(name) for name in _people(view)])
        return dotted(kind_of(view), as_text(shortened(people, _LONGEST_NAMES)), _progress(view))

    def label(view: TableView) -> str:
        return shortened(plainly(_people(view)[0]), _LONGEST_LABEL) if verb is Verb.END else kind_of(view)

    numbered = list(enumerate(shown, start=1))
    more = _("There are more tables. Use the `player` option to name someone at one.") if views[MOST_TO_PICK:] else ""
    # Translators: asks the reader to pick one of the card tables that are listed below.
    text = lines(_("Which table?"), *(f"{n}. {line(view)}" for n, view in numbered), more)
    return picking(text, [Button(f"{n}. {label(view)}", ButtonId(verb, view.id)) for n, view in numbered])


def _people(view: TableView) -> list[Name]:
    return [seat.owner for seat in view.seats if seat.owner.bot is None] or [view.seats[0].owner]


def _progress(view: TableView) -> str:
    return dotted(rule_set(view.rules.name), _("Round {n}", n=view.round.number) if view.round else "")


def whom_to_remove(view: TableView) -> Screen:
    others = [seat.name for seat in view.seats[1:]]
    buttons = [Button(plainly(name), ButtonId(Verb.REMOVE, view.id, detail=str(name.user_id))) for name in others]
    return picking(_("Remove whom from the lobby?") if others else _("Nobody else has joined yet."), buttons)


def question(text: str, yes: str, button_id: ButtonId) -> Screen:
    return picking(text, [Button(yes, button_id, Style.RISKY)])


def picking(text: str, buttons: list[Button]) -> Screen:
    # Translators: button. Close a question without doing what it asks. At most 34 letters.
    buttons = [*buttons, Button(_("Cancel"), ButtonId(Verb.CANCEL))]
    return Screen(text, rows=[buttons[start : start + 3] for start in range(0, len(buttons), 3)], colour=GREY)
