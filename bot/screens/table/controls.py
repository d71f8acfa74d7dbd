"""The rows of buttons under a table.

From the first deal to the last showdown they are the same rows, so a thumb can rest on them, and the second tap of a
double tap lands on the same button or on a grey one.
"""

from bot.engine import RULE_SETS, Card
from bot.model.options import Choices, packed
from bot.model.table.views import Phase, TableView
from bot.screens.contests.standings import result_buttons
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _
from bot.screens.options import rule_set
from bot.screens.screen import Button, Style
from bot.screens.table.buttons import button
from bot.screens.table.labels import Label
from bot.screens.table.turns import turn_screens

_MOST_IN_A_ROW = 3  # on a phone


def rows_in_play(view: TableView, picked: Card | None) -> list[list[Button]]:
    """Only buttons that show something lie below Next round, here and on the ending that it leads to."""
    *moves, last = turn_screens(view.rules).rows(view, picked)
    rules = button(view, Label.RULES, Verb.RULES)
    coaching = [*_looking_back(view, view.dealt.number - 1), *_hint(view)]
    rest = [[*last, rules], coaching] if len(last) < _MOST_IN_A_ROW else [last, coaching, [rules]]
    return [row for row in (_company(view), *moves, *rest) if row]


def rows_at_the_end(view: TableView) -> list[list[Button]]:
    if view.round is None:
        return []
    last = view.round.number if view.round.ending else view.round.number - 1
    again = [button(view, Label.PLAY_AGAIN, Verb.PLAY_AGAIN, style=Style.GOOD)]
    onwards = [result_buttons(view)] if view.entry else [*_offers(view), again]
    return [*onwards, _looking_back(view, last), [button(view, Label.RULES, Verb.RULES)]]


def _looking_back(view: TableView, previous: int) -> list[Button]:
    return [_review(view), button(view, Label.PREVIOUS_ROUND, Verb.LAST_ROUND, str(previous), live=previous > 0)]


def _review(view: TableView) -> Button:
    has_played = view.reader_id is None or bool(view.own and view.own.cards)
    return button(view, Label.REVIEW, Verb.REVIEW, str(view.dealt.number), live=bool(view.dealt.ending) and has_played)


def _hint(view: TableView) -> list[Button]:
    if view.options.ranked or view.entry or (view.shared and view.reader_id is None):
        return []
    return [button(view, Label.HINT, Verb.HINT, live=len(view.legal) > 1)]


def _company(view: TableView) -> list[Button]:
    """With friends: the way in on the channel's message, and the way back and out on a private one."""
    if not view.options.friends:
        return []
    join = button(view, Label.JOIN, Verb.JOIN, live=view.joinable)
    if view.reader_id is None:
        return [button(view, Label.MY_HAND, Verb.MY_HAND, style=Style.GOOD), join]
    own = view.own
    here = button(view, Label.HERE, Verb.MY_HAND, style=Style.GOOD if own and own.away else Style.PLAIN)
    has_asked = view.reader_waits or view.reader_is_promised
    free_to_go = view.phase is not Phase.DECIDED and (has_asked or bool(own and not own.live))
    return [here if own or has_asked else join, button(view, Label.LEAVE, Verb.LEAVE, live=free_to_go)]


def _offers(view: TableView) -> list[list[Button]]:
    """The other ways to play, which nobody would find among the commands."""

    def game(label: str, choices: Choices) -> Button:
        return button(view, label, Verb.OWN_GAME, packed(choices))

    # Translators: button. Today's contest, in which everyone is dealt the same cards.
    company = [Button(_("Daily deal"), ButtonId(Verb.DAILY))]
    if not view.options.friends:
        # Translators: button. Open a game that friends can join.
        company.append(game(_("With friends"), {"friends": True, "rules": view.rules.name}))
    same_company: Choices = {"friends": True} if view.options.friends else {"private": view.options.private}
    others = [game(rule_set(name), {**same_company, "rules": name}) for name in RULE_SETS if name != view.rules.name]
    return [company, others]
