"""A table that is waiting for friends. Its lines, menus and buttons keep their places, whoever comes and goes."""

from bot.engine import RULE_SETS
from bot.model.options import minutes_for
from bot.model.table.views import TableView
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, ngettext
from bot.screens.options import BRIEFS, house_rules_menu, length_menu, options_line, rule_set
from bot.screens.screen import Button, Menu, Screen, Style
from bot.screens.servers.roles import call_button
from bot.screens.table.buttons import Label
from bot.screens.words import dotted, lines, named, when, whose

_CLOCKS = (15, 30, 45, 60, 90, 120, 300)


def lobby_screen(view: TableView) -> Screen:
    # Translators: the heading of a lobby, which asks who wants to play.
    title = dotted(whose(view), _("Who's in?"))
    closes = _("If nothing happens, the lobby closes {when}.", when=when(view.due_at))
    footer = lines(options_line(view.options, view.rules), closes)
    return Screen(_text(view), title, rows=_rows(view), footer=footer, menus=_menus(view))


def tally_line(view: TableView) -> str:
    """Who has won how often at this table. Empty before its first game has a winner."""
    # Translators: in a tally of wins, all of the computer players together.
    bots = _("Bots")
    wins = [f"{named(each.name) if each.name else bots}\u00a0**{each.wins}**" for each in view.tally]
    # Translators: the games won in a series of rematches, such as "Mara 2 · Jo 1".
    return _("Wins at this table: {wins}", wins=dotted(*wins)) if wins else ""


def _text(view: TableView) -> str:
    free, bots = view.options.most_people - len(view.seats), view.rules.seats - len(view.seats)
    room = ngettext("There is room for {n} more person.", "There is room for {n} more people.", free)
    if bots:
        room = ngettext("A bot fills the empty seat.", "Bots fill the {n} empty seats.", bots)
    if view.locked:
        # Translators: the table is locked, so only people who are invited can join it.
        room = _("🔒 By invitation only.")
    minutes = minutes_for(view.rules, len(view.seats))
    return lines(
        dotted(*(named(seat.name) if seat.carried else f"**{named(seat.name)}**" for seat in view.seats)),
        # Translators: the lobby is full.
        room if free else _("Every seat is taken."),
        ngettext("This game takes about {n} minute.", "This game takes about {n} minutes.", minutes),
        _(
            "{name} starts the game with **{button}**. After a minute, anyone with a seat may do so.",
            name=named(view.seats[0].name),
            button=_deal(),
        ),
        tally_line(view),
    )


def _menus(view: TableView) -> list[Menu]:
    options, menu_id = view.options, ButtonId(Verb.SET_UP, view.id)
    rule_sets = tuple((name, rule_set(name)) for name in RULE_SETS)
    clocks = tuple((str(seconds), BRIEFS["clock"](seconds)) for seconds in sorted({*_CLOCKS, options.clock}))
    return [
        # Translators: a menu of the rule sets, such as quick or classic. At most 22 letters.
        Menu(_("Rule set"), menu_id._replace(detail="rules"), rule_sets, (options.rules.name,)),
        length_menu(options, menu_id, len(view.seats)),
        # Translators: a menu of how many seconds a player has for a turn. At most 22 letters.
        Menu(_("Time for a turn"), menu_id._replace(detail="clock"), clocks, (str(options.clock),)),
        house_rules_menu(options, menu_id),
    ]


def _rows(view: TableView) -> list[list[Button]]:
    def button(label: Label | str, verb: Verb, style: Style = Style.PLAIN) -> Button:
        return Button(str(label), ButtonId(verb, view.id), style)

    join = button(Label.JOIN, Verb.JOIN, Style.GOOD)._replace(disabled=not view.joinable)
    # Translators: button. Take another person out of the lobby. With Lock beside it, at most 28 letters.
    remove = button(_("Remove someone"), Verb.REMOVE)
    # Translators: buttons. "Lock" keeps the table to those who are seated or invited, and "Unlock" undoes that. Be
    # short.
    label, switch = (_("Unlock"), "off") if view.locked else (_("Lock"), "on")
    lock = Button(label, ButtonId(Verb.LOCK, view.id, detail=switch))
    call = [call_button(view.id)._replace(disabled=not view.joinable)] if view.can_call else []
    return [
        [join, button(Label.LEAVE, Verb.LEAVE), button(_deal(), Verb.DEAL, Style.MAIN)],
        [remove, lock],
        [button(Label.RULES, Verb.RULES), *call],
    ]


def _deal() -> str:
    # Translators: button. Deal the cards, which starts the game. With Join and Leave, at most 22 letters.
    return _("Deal")
