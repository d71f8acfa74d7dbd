"""The turn of the classic rules: knock, or else draw or take the top of the pile and then discard."""

from bot.engine.cards import without
from bot.engine.endings import Ending
from bot.engine.moves import DISCARDS, DRAW, TAKE, Move
from bot.engine.turns.layout import Layout, Step


def set_up(layout: Layout) -> Step:
    layout.pile = layout.deal(1)
    layout.upcard = layout.pile[0]
    return ()


def opening_moves(layout: Layout) -> tuple[Move, ...]:
    return (DRAW, TAKE, *layout.knock_if_allowed())


def play(layout: Layout, move: Move) -> Step:
    if move.card:
        layout.pile += (move.card,)
        layout.hold(without(layout.hand, move.card))
        return layout.end_turn()
    if move == DRAW:
        layout.pick_up(*layout.deal(1))
        return tuple(DISCARDS[card] for card in layout.hand)
    held = layout.hand  # the card that is taken cannot be thrown back
    layout.pick_up(layout.pile[-1])
    layout.pile = layout.pile[:-1]
    return tuple(DISCARDS[card] for card in held)


def ending_by_a_hand(layout: Layout) -> Ending | None:
    return Ending.THIRTY_ONE if layout.thirty_one_ends_it() else None


def out_of_cards(layout: Layout) -> bool:
    return not layout.cards_left
