"""The turn of the quick rules: draw a card and keep it, then pass or knock."""

from bot.engine.cards import THIRTY_ONE
from bot.engine.endings import Ending
from bot.engine.moves import DRAW, PASS, Move
from bot.engine.turns.layout import Layout, Step


def set_up(layout: Layout) -> Step:
    return ()


def opening_moves(layout: Layout) -> tuple[Move, ...]:
    return (DRAW, *layout.knock_if_allowed())


def play(layout: Layout, move: Move) -> Step:
    if move == PASS:
        return layout.end_turn()
    layout.pick_up(*layout.deal(1))
    layout.hold(layout.hand)
    if layout.knocker is not None or not layout.cards_left or layout.scores[layout.turn] == THIRTY_ONE:
        return layout.end_turn()
    return (PASS, *layout.knock_if_allowed())


def ending_by_a_hand(layout: Layout) -> Ending | None:
    return Ending.THIRTY_ONE if layout.thirty_one_ends_it() else None


def out_of_cards(layout: Layout) -> bool:
    return not layout.cards_left
