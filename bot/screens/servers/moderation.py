"""A moderator's private screens: the panel, a question before each action, and what was done."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from bot.model.contests.standings import Standings
from bot.model.names import namesakes
from bot.model.people import Person
from bot.model.table.views import Name, Phase, TableView
from bot.screens.contests.standings import contest_title
from bot.screens.contests.tournaments import cut_off
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, later
from bot.screens.notices import CLOSED
from bot.screens.options import rule_set
from bot.screens.screen import GREY, MOST_IN_A_MENU, Menu, MenuOf, Screen
from bot.screens.table.questions import question, quit_question
from bot.screens.words import all_named, as_text, dotted, lines, plainly, sentences

CONFIRMED = "yes"  # the detail of the button that confirms `end`
NOT_IN_WHOLE_SERVER = later(
    "To remove results or bar someone, you need the Manage Server permission. "
    "If I am a member of this server, a role with Manage Messages is enough."
)


class Measure(StrEnum):
    """What a moderator's menu or button does. A menu leads to a question, and only a question's button acts."""

    PICK_MEMBER = "member"
    PICK_LISTED = "listed"
    PICK_TOURNAMENT = "tournament"
    PICK_MEASURE = "measure"  # its game is the person's table, if any
    REMOVE_RESULTS = "remove"
    BAR = "bar"
    LIFT_BAR = "lift"
    HAND_TO_BOT = "seat"  # its game is the table
    CLOSE_TOURNAMENT = "close"  # its game is the tournament

    def id_for(self, user_id: int = 0, game_id: int = 0) -> ButtonId:
        return ButtonId(Verb.MODERATE, game_id, 0, f"{self}.{user_id}")


_LABELS = {
    # Translators: a moderator's button, which deletes one person's results in the server. At most 34 letters.
    Measure.REMOVE_RESULTS: later("Remove results"),
    # Translators: a moderator's button. "Bar" is a verb: forbid. At most 34 letters.
    Measure.BAR: later("Bar from ranked play"),
    # Translators: a moderator's button. A barred person may play ranked games again. At most 34 letters.
    Measure.LIFT_BAR: later("Allow ranked play"),
    # Translators: a moderator's button. A bot takes a person's place in a game. At most 34 letters.
    Measure.HAND_TO_BOT: later("Hand seat to a bot"),
    # Translators: a moderator's button, which ends a tournament before its time. At most 34 letters.
    Measure.CLOSE_TOURNAMENT: later("Close the tournament"),
}


# Finding whom or what to act on


def moderation_panel(barred: Sequence[Person], tournaments: Sequence[Standings]) -> Screen:
    # Translators: the prompt of a moderator's menu of the server's members.
    menus = [Menu(_("Pick a member"), Measure.PICK_MEMBER.id_for(), of=MenuOf.PEOPLE)]
    if barred:
        menus.append(_people_menu(_("People barred from ranked play"), barred))
    if tournaments:
        choices = tuple((str(each.id), _tournament_label(each)) for each in tournaments[:MOST_IN_A_MENU])
        # Translators: the prompt of a moderator's menu of open tournaments, to end one early.
        menus.append(Menu(_("Close a tournament"), Measure.PICK_TOURNAMENT.id_for(), choices))
    return Screen(
        _("Pick a member to remove their results, bar them from ranked play, or hand their seat to a bot."),
        # Translators: the title of the moderators' screen.
        _("Moderation"),
        menus=menus,
        footer=lines(
            _("To find someone who has left the server, use the command's `name` option."),
            _("`/thirtyone-admin end` closes a table."),
        ),
        colour=GREY,
    )


def matches_screen(found: Sequence[Person]) -> Screen:
    if not found:
        return _said(_("I found nobody with that name on this server's leaderboards, or among the barred."))
    more = _("Only some of these people are listed. Type more of the name.") if len(found) > MOST_IN_A_MENU else ""
    text = lines(_("Several people have that name."), more)
    # Translators: the prompt of a moderator's menu of the people whom a search found.
    return Screen(text, menus=[_people_menu(_("Pick a person"), found)], colour=GREY)


def person_screen(person: Person, table_id: int | None, *, barred: bool, whole_server: bool, done: str = "") -> Screen:
    """Offer what a moderator may do about a person, who may be playing with others at a table in this channel.

    It comes back after each measure, and says what was `done`, so that one visit is enough for several.
    It is a menu, since the second tap of a double tap on a button would land on the question's answer.
    """
    measures = [Measure.REMOVE_RESULTS, Measure.LIFT_BAR if barred else Measure.BAR] if whole_server else []
    measures += [Measure.HAND_TO_BOT] if table_id else []
    choices = tuple((measure, _(_LABELS[measure])) for measure in measures)
    # Translators: the prompt of a moderator's menu of measures against one person.
    menu = Menu(_("Pick what to do"), Measure.PICK_MEASURE.id_for(person.id, table_id or 0), choices)
    return Screen(
        lines(
            dotted(_bold(person), f"<@{person.id}>"),
            done or (_("This person is barred from ranked play.") if barred else ""),
            "" if whole_server else _(NOT_IN_WHOLE_SERVER),
        ),
        menus=[menu] if choices else [],
        footer="" if table_id else _("To hand a seat to a bot, use this command in the game's channel."),
        colour=GREY,
    )


# Questions, each followed by what it says afterwards


def removal_question(person: Person) -> Screen:
    text = _("Delete {name}'s results, rating and titles in this server? This can't be undone.", name=_bold(person))
    return _question(text, Measure.REMOVE_RESULTS, person.id)


def results_removed(person: Person) -> str:
    return _("{name}'s results in this server are deleted.", name=_bold(person))


def bar_question(person: Person) -> Screen:
    text = sentences(
        _("Bar {name} from ranked play in this server?", name=_bold(person)),
        _("A barred person's games are unranked, even those already begun. Past results stay."),
        _("A barred person can't open or enter contests here."),
    )
    return _question(text, Measure.BAR, person.id)


def now_barred(person: Person) -> str:
    return _("{name} is barred from ranked play in this server.", name=_bold(person))


def lift_question(person: Person) -> Screen:
    text = _("Let {name} play ranked games and contests in this server again?", name=_bold(person))
    return _question(text, Measure.LIFT_BAR, person.id)


def bar_lifted(person: Person) -> str:
    return _("{name} can play ranked games and contests in this server again.", name=_bold(person))


def seat_question(person: Person, table_id: int) -> Screen:
    text = _("Hand {name}'s seat to a bot? The others play on, and {name} gets no result.", name=_bold(person))
    return _question(text, Measure.HAND_TO_BOT, person.id, table_id)


def seat_handed_over(person: Person, view: TableView) -> Screen:
    if view.status.closed:
        return _said(_("{name} has lost the seat, and the game is over.", name=_bold(person)))
    return _said(_("A bot now plays in {name}'s seat.", name=_bold(person)))


def tournament_question(standings: Standings) -> Screen:
    channel = f"<#{standings.channel_id}>"
    text = sentences(_("Close this tournament in {channel} now?", channel=channel), cut_off(standings.unfinished))
    return _question(lines(f"**{contest_title(standings)}**", text), Measure.CLOSE_TOURNAMENT, game_id=standings.id)


def tournament_closed(standings: Standings) -> Screen:
    return _said(lines(f"**{contest_title(standings)}**", _("The tournament has closed.")))


def end_question(view: TableView) -> Screen:
    text = sentences(
        # Translators: a question to a moderator, under the names of the people at a card table.
        _("Close this table?"),
        "" if view.phase is Phase.LOBBY else _("Nobody who is still playing gets a result."),
    )
    # Translators: a moderator's button, which ends a card game. At most 34 letters.
    return question(lines(_people_at(view), text), _("Close the table"), ButtonId(Verb.END, view.id, detail=CONFIRMED))


def own_game_question(view: TableView) -> Screen:
    """Ask a moderator who wants to end a game in which they have a seat."""
    asked = quit_question(view)
    return replace(asked, text=sentences(_("You have a seat in this game, so you can only quit it."), asked.text))


def table_ended(view: TableView) -> Screen:
    return _said(lines(_people_at(view), _(CLOSED)))


def _question(text: str, measure: Measure, user_id: int = 0, game_id: int = 0) -> Screen:
    return question(text, _(_LABELS[measure]), measure.id_for(user_id, game_id))


def _said(text: str) -> Screen:
    return Screen(text, colour=GREY)


def _bold(person: Person) -> str:
    return f"**{as_text(person.name)}**"


def _people_at(view: TableView) -> str:
    people = [seat.owner for seat in view.seats if seat.owner.bot is None and not seat.left]
    return f"**{all_named(people or [view.seats[0].owner])}**"


def _people_menu(prompt: str, people: Sequence[Person]) -> Menu:
    """Return a menu of people by name, with the username or id of anyone whose name does not tell them apart."""
    shown = people[:MOST_IN_A_MENU]
    alike = namesakes({person.id: person.name for person in shown})

    def label(person: Person) -> str:
        is_clear = person.name and person.id not in alike
        return dotted(plainly(Name(person.name)), "" if is_clear else person.username or str(person.id))

    choices = tuple((str(person.id), label(person)) for person in shown)
    return Menu(prompt, Measure.PICK_LISTED.id_for(), choices)


def _tournament_label(standings: Standings) -> str:
    whose = contest_title(standings) if standings.weekend else plainly(Name(standings.opener))
    return dotted(whose, rule_set(standings.rules))
