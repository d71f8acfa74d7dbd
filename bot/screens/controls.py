"""The buttons of a table.

A double tap must do no harm. So after each press the buttons that play are in another row, and what is then under the
finger only shows something.
"""

from bot.engine import DRAW, KNOCK, PASS, TAKE, Move, score_label
from bot.engine.cards import without
from bot.model.views import Phase, TableView
from bot.screens.contests import result_buttons
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _
from bot.screens.screen import Button, Style
from bot.screens.words import on_button


def controls(view: TableView) -> list[list[Button]]:
    if view.round is None:
        return []
    playing, showing = _playing(view), _showing(view)
    if not view.rules.discards:
        return [row for row in ((playing, showing) if view.step % 2 else (showing, playing)) if row]
    rows = [showing[:-1], showing[-1:]]
    rows.insert(_classic_row(view), playing)
    return [row for row in rows if row]


def _classic_row(view: TableView) -> int:
    """Discards wrap into any number of lines on a phone, so they go above all else."""
    if not view.dealt.ending:
        return 0 if view.phase is Phase.DISCARD else 2
    return 1 if any(view.reader in (None, told.turn.seat) for told in view.dealt.recent) else 0


def _playing(view: TableView) -> list[Button]:
    own = view.own
    if view.status.closed:
        return _afterwards(view)
    if own and not own.live:
        return [_button(view, _("Leave"), Verb.LEAVE)]
    if own and own.away:
        return [_button(view, _("I'm back"), Verb.MY_HAND, Style.GOOD)]
    if view.phase is Phase.ROUND_OVER:
        return [_button(view, _("Next round"), Verb.NEXT_ROUND, Style.MAIN)]
    return _moves(view) or ([_button(view, _("My hand"), Verb.MY_HAND)] if own else [])


def _afterwards(view: TableView) -> list[Button]:
    if view.entry is None:
        return [_button(view, _("Play again"), Verb.PLAY_AGAIN, Style.GOOD)]
    return result_buttons(view)


def _showing(view: TableView) -> list[Button]:
    number, ended = view.dealt.number, view.dealt.ending is not None
    buttons = [_button(view, _("Rules"), Verb.RULES)]
    if view.own is None and not view.status.closed:
        buttons.append(_button(view, _("My hand"), Verb.MY_HAND, Style.GOOD))
    if ended and (view.own is None or view.own.cards):
        buttons.append(_button(view, _("Review"), Verb.REVIEW, detail=str(number)))
    last = number if ended and view.status.closed else number - 1
    if last or len(buttons) == 1:
        buttons.append(_button(view, _("Last round"), Verb.LAST_ROUND, detail=str(last))._replace(disabled=not last))
    if view.own and len(view.legal) > 1 and not (view.options.ranked or view.entry):
        buttons.append(_button(view, _("Hint"), Verb.HINT))
    return buttons


def _moves(view: TableView) -> list[Button]:
    def move(label: str, move: Move, style: Style) -> Button:
        return _button(view, label, Verb.MOVE, style, str(move))

    if not view.legal:
        return []
    if view.phase is Phase.DISCARD:
        hand = view.own.cards if view.own else ()
        left = {each: view.rules.score(without(hand, each.card)) for each in view.legal}
        return [
            move(
                _("Discard {card} → {score}", card=on_button(each.card), score=score_label(left[each])),
                each,
                Style.MAIN if left[each] == max(left.values()) else Style.PLAIN,
            )
            for each in sorted(left, key=lambda each: -left[each])
            if each.card
        ]
    knock = [move(_("Knock"), KNOCK, Style.RISKY)] if KNOCK in view.legal else []
    if view.phase is Phase.DRAWN:
        again = _button(view, _("Draw again"), Verb.DRAW_AGAIN, Style.MAIN)
        return [again if view.alone else move(_("End turn"), PASS, Style.MAIN), *knock]
    others = []
    if TAKE in view.legal and view.dealt.top_discard:
        others.append(move(_("Take {card}", card=on_button(view.dealt.top_discard)), TAKE, Style.GOOD))
    elif knock and not view.alone:
        others.append(_button(view, _("Draw & pass"), Verb.DRAW_AND_PASS, Style.MAIN))
    return [move(_("Draw"), DRAW, Style.MAIN), *others, *knock]


def _button(view: TableView, label: str, verb: Verb, style: Style = Style.PLAIN, detail: str = "") -> Button:
    return Button(label, ButtonId(verb, view.id, view.version, detail), style)
