"""Private messages that ask before something is done. Each button counts only for what its question said."""

from collections.abc import Sequence

from bot.model.options import Choices, packed
from bot.model.views import Phase, TableView
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _
from bot.screens.screen import GREY, Button, Screen, Style
from bot.screens.titles import whose
from bot.screens.words import all_named, dotted, lines, plainly

MOST_TO_PICK = 10


def quit_question(view: TableView) -> Screen:
    if view.phase is Phase.LOBBY:
        return question(_("Leave the lobby?"), _("Leave"), ButtonId(Verb.LEAVE, view.id, view.version, "asked"))
    return question(
        _("Quit this game? It counts as a loss."), _("Quit"), ButtonId(Verb.QUIT, view.id, view.version, "loss")
    )


def afresh_offer(choices: Choices, in_the_way: TableView | None) -> Screen:
    if in_the_way is None:
        cost, game_id, way = _("You can have a second game here with them, and keep this one."), 0, "leave"
    elif in_the_way.phase is Phase.LOBBY:
        cost, game_id, way = _("Dealing afresh leaves your lobby, at no cost."), in_the_way.id, "leave"
    elif in_the_way.shared:
        cost, game_id, way = (
            _("Dealing afresh quits your game with friends, which counts as a loss."),
            in_the_way.id,
            "quit",
        )
    else:
        cost, game_id, way = _("Dealing afresh quits your solo game, which counts as a loss."), in_the_way.id, "quit"
    text = lines(_("You already had a game going here, so your options were not used."), cost)
    return question(text, _("Deal afresh"), ButtonId(Verb.AFRESH, game_id, 0, f"{way}.{packed(choices)}"))


def forget_question() -> Screen:
    text = _("Remove your id, name and results from every server, and leave your games? This can't be undone.")
    return question(text, _("Forget me"), ButtonId(Verb.FORGET))


def reset_question() -> Screen:
    text = _("Delete everyone's results and stats in this server? This can't be undone.")
    return question(text, _("Reset the leaderboard"), ButtonId(Verb.RESET))


def which_table(views: Sequence[TableView], verb: Verb) -> Screen:
    def kind(view: TableView) -> str:
        if view.entry:
            return whose(view)
        return _("With friends") if view.options.friends else _("Solo")

    def people(view: TableView) -> str:
        return all_named([seat.owner for seat in view.seats if seat.owner.bot is None] or [view.seats[0].owner])

    shown = list(enumerate(views[:MOST_TO_PICK], start=1))
    more = _("There are more: name one with `player`.") if len(views) > MOST_TO_PICK else ""
    text = lines(_("Which table?"), *(f"{n}. {dotted(kind(view), people(view)[:300])}" for n, view in shown), more)
    return picking(text, [Button(f"{n}. {kind(view)}", ButtonId(verb, view.id, view.version)) for n, view in shown])


def whom_to_remove(view: TableView) -> Screen:
    others = [seat.name for seat in view.seats[1:]]
    buttons = [
        Button(plainly(name), ButtonId(Verb.REMOVE, view.id, view.version, str(name.user_id))) for name in others
    ]
    return picking(_("Remove whom from the lobby?") if others else _("Nobody else has joined yet."), buttons)


def question(text: str, yes: str, button_id: ButtonId) -> Screen:
    return picking(text, [Button(yes, button_id, Style.RISKY)])


def picking(text: str, buttons: list[Button]) -> Screen:
    buttons = [*buttons, Button(_("Cancel"), ButtonId(Verb.CANCEL))]
    return Screen(text, rows=[buttons[start : start + 3] for start in range(0, len(buttons), 3)], colour=GREY)
