"""The rows of buttons under a table.

From the first deal to the last showdown they are the same rows, so a thumb can rest on them, and the second tap of a
double tap lands on the same button or on a grey one. The cards come first, then the moves, then the rest.
"""

from bot.engine import RULE_SETS, Move
from bot.model.options import Choices, packed
from bot.model.table.views import Phase, TableView
from bot.screens.contests.standings import result_buttons
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _
from bot.screens.options import rule_set
from bot.screens.screen import Button, Menu, Style
from bot.screens.table.buttons import Label, button, next_round
from bot.screens.table.turns import turn_screens

_MOST_IN_A_ROW = 3  # on a phone


def rows_in_play(view: TableView, picked: Move | None) -> list[list[Button]]:
    kind, for_channel = turn_screens(view.rules), view.for_channel
    cards, moves = kind.card_rows(view, picked), kind.moves(view, picked)
    if view.reader_id is not None and not (view.own and view.own.cards):
        moves = _joining_and_leaving(view)
    hint = [] if view.options.ranked or view.entry or for_channel else [_hint(view)]
    if len(moves) < _MOST_IN_A_ROW and not view.options.friends:
        return [*cards, [*moves, _onwards(view)], [*_looking_up(view), *hint]]
    sitting_down = [button(view, Label.MY_HAND, Verb.MY_HAND, style=Style.GOOD), _join(view)] if for_channel else []
    return [row for row in (sitting_down, *cards, moves, [*_looking_up(view), _onwards(view)], hint) if row]


def rows_at_the_end(view: TableView) -> list[list[Button]]:
    if view.round is None:
        return []
    again = [button(view, Label.PLAY_AGAIN, Verb.PLAY_AGAIN, style=Style.GOOD)]
    return [result_buttons(view) if view.entry else again, _looking_up(view)]


def other_games(view: TableView) -> list[Menu]:
    """A solo ending's menu of the games that nobody would find among the commands. Friends choose in their lobby."""
    if view.round is None or view.entry or view.options.friends:
        return []

    def game(label: str, choices: Choices) -> tuple[str, str]:
        return str(ButtonId(Verb.OWN_GAME, view.id, detail=packed(choices))), label

    others = [name for name in RULE_SETS if name != view.rules.name]
    games = (
        # Translators: today's contest, in which everyone is dealt the same cards.
        (str(ButtonId(Verb.DAILY)), _("Daily deal")),
        # Translators: open a game that friends can join.
        game(_("With friends"), {"friends": True, "rules": view.rules.name}),
        *(game(rule_set(name), {"private": view.options.private, "rules": name}) for name in others),
    )
    # Translators: a menu with the daily deal, a game with friends, and the other rule sets.
    return [Menu(_("Other ways to play"), ButtonId(Verb.CHOOSE, view.id), games, last=True)]


def _onwards(view: TableView) -> Button:
    """The button that lets the game go on: Next round, or I'm here if the reader is away or the clock stopped."""
    own = view.own
    if view.options.friends and own and (view.stalled or (own.away and own.live)) and view.phase is not Phase.DECIDED:
        return button(view, Label.HERE, Verb.MY_HAND, style=Style.GOOD)
    return next_round(view)


def _looking_up(view: TableView) -> list[Button]:
    a_round_has_ended = view.dealt.number > 1 or view.dealt.ending is not None
    return [button(view, Label.REVIEW, Verb.REVIEW, live=a_round_has_ended), button(view, Label.RULES, Verb.RULES)]


def _hint(view: TableView) -> Button:
    return button(view, Label.HINT, Verb.HINT, live=len(view.legal) > 1)


def _join(view: TableView) -> Button:
    return button(view, Label.JOIN, Verb.JOIN, live=view.joinable and view.own is None)


def _joining_and_leaving(view: TableView) -> list[Button]:
    """What takes the place of the moves for a reader who has no cards."""
    has_a_place = bool(view.own) or view.reader_waits or view.reader_is_promised
    return [_join(view), button(view, Label.LEAVE, Verb.LEAVE, live=has_a_place and view.phase is not Phase.DECIDED)]
