"""A table that is waiting for friends."""

from bot.model.views import TableView
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, ngettext
from bot.screens.options import options_line
from bot.screens.screen import Button, Screen, Style
from bot.screens.titles import whose
from bot.screens.words import dotted, lines, named, paragraphs, when


def lobby_screen(view: TableView) -> Screen:
    title = dotted(whose(view), _("Who's in?"))
    return Screen(_text(view), title, rows=_rows(view), footer=options_line(view.options, view.rules))


def _text(view: TableView) -> str:
    free, bots = view.options.most_people - len(view.seats), view.rules.seats - len(view.seats)
    return paragraphs(
        "\n".join(f"- {named(seat.name)}" for seat in view.seats),
        lines(
            ngettext("**Join**: there is room for {n} more.", "**Join**: there is room for {n} more.", free)
            if free
            else _("Every seat is taken."),
            ngettext("A bot fills the {n} empty seat.", "Bots fill the {n} empty seats.", bots) if bots else "",
            _("{name} starts the game with **Deal**.", name=named(view.seats[0].name)),
            _("If nothing happens, the lobby closes {when}.", when=when(view.due_at)),
        ),
    )


def _rows(view: TableView) -> list[list[Button]]:
    def button(label: str, verb: Verb, style: Style = Style.PLAIN) -> Button:
        return Button(label, ButtonId(verb, view.id, view.version), style)

    return [
        [
            button(_("Join"), Verb.JOIN, Style.GOOD),
            button(_("Leave"), Verb.LEAVE),
            button(_("Deal"), Verb.DEAL, Style.MAIN),
        ],
        [button(_("Rules"), Verb.RULES), button(_("Remove someone"), Verb.REMOVE)],
    ]
