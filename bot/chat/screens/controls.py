"""The buttons of a table."""

from discord import ButtonStyle

from bot.chat.ids import ButtonId, Verb
from bot.chat.screens.screen import Button
from bot.chat.screens.words import on_button
from bot.engine import DRAW, KNOCK, PASS, TAKE, Move, score_label
from bot.tables import Status, Table


def controls(table: Table, reader: int | None) -> list[list[Button]]:
    if table.status is Status.LOBBY:
        return [
            [
                _button(table, "Join", Verb.JOIN, ButtonStyle.success),
                _button(table, "Leave", Verb.LEAVE),
                _button(table, "Deal", Verb.DEAL, ButtonStyle.primary),
            ]
        ]
    if table.status is Status.ASIDE or not table.game or not table.people:
        return []
    game = table.game
    review = [_button(table, "Review", Verb.REVIEW, detail=str(game.number))] if game.round.ending else []
    if table.status.closed:
        return [[_button(table, "Play again", Verb.PLAY_AGAIN, ButtonStyle.success), *review]]
    if game.round.ending:
        return [[_button(table, "Next round", Verb.NEXT_ROUND, ButtonStyle.primary), *review]]
    to_move = reader in (None, game.round.turn)
    extras = [_button(table, "My hand", Verb.MY_HAND)] if table.shared else []
    if to_move and not table.options.ranked and len(game.round.legal) > 1:
        extras.append(_button(table, "Hint", Verb.HINT))
    if table.shared and game.number > 1:  # the result was on show for a few seconds only
        extras.append(_button(table, "Review last round", Verb.REVIEW, detail=str(game.number - 1)))
    return [row for row in (_moves(table, reader) if to_move else [], extras) if row]


def _moves(table: Table, reader: int | None) -> list[Button]:
    def move(label: str, move: Move, style: ButtonStyle) -> Button:
        return _button(table, label, Verb.MOVE, style, str(move))

    now = table.dealt.round
    if now.legal[0].card:
        if reader is None:  # these buttons name cards
            return []
        view = table.dealt.view(reader)
        return [
            move(
                f"Discard {on_button(throw.card)} → {score_label(view.score_after(throw))}",
                throw,
                ButtonStyle.primary if view.score_after(throw) == view.score else ButtonStyle.secondary,
            )
            for throw in sorted(now.legal, key=view.score_after, reverse=True)
            if throw.card
        ]
    knock = [move("Knock", KNOCK, ButtonStyle.danger)] if KNOCK in now.legal else []
    if PASS in now.legal and table.shared:
        return [move("End turn", PASS, ButtonStyle.primary), *knock]
    if PASS in now.legal:
        again = _button(table, "Draw again", Verb.DRAW_AGAIN, ButtonStyle.primary)
        return [again, *knock, move("End turn", PASS, ButtonStyle.secondary)]
    takes = [move(f"Take {on_button(now.pile[-1])}", TAKE, ButtonStyle.success)] if TAKE in now.legal else []
    return [move("Draw" if knock or takes else "Draw last card", DRAW, ButtonStyle.primary), *takes, *knock]


def _button(
    table: Table, label: str, verb: Verb, style: ButtonStyle = ButtonStyle.secondary, detail: str = ""
) -> Button:
    return Button(label, ButtonId(verb, table.id, table.version, detail), style)
