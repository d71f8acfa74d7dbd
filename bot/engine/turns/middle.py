"""The turn of Schwimmen: exchange one card or all three with the middle, or pass, or knock."""

from bot.engine.cards import Card, without
from bot.engine.endings import Ending
from bot.engine.moves import DISCARDS, KEEP, PASS, SWAP, SWITCH, TAKES, Action, Move
from bot.engine.rules import THREE_ACES
from bot.engine.turns.layout import Layout, Step


def set_up(layout: Layout) -> Step:
    layout.spare = layout.deal(3)
    layout.turn = layout.dealer
    return (KEEP, SWITCH)


def opening_moves(layout: Layout) -> tuple[Move, ...]:
    return (PASS, SWAP, *(TAKES[card] for card in layout.middle), *layout.knock_if_allowed())


def play(layout: Layout, move: Move) -> Step:
    if move in (KEEP, SWITCH):
        return _choose(layout, move)
    if move == PASS:
        return _pass(layout)
    layout.passes = 0
    if move.card:
        return _take(layout, move.card) if move.action is Action.TAKE else _discard(layout, move.card)
    _swap(layout)
    return layout.end_turn()


def ending_by_a_hand(layout: Layout) -> Ending | None:
    if THREE_ACES in layout.scores.values():
        return Ending.THREE_ACES
    return Ending.THIRTY_ONE_SHOWDOWN if layout.thirty_one_ends_it() else None


def out_of_cards(layout: Layout) -> bool:
    """Whether everyone has passed and the middle could not be replaced."""
    return layout.passes == len(layout.order)


def _choose(layout: Layout, move: Move) -> Step:
    """Lay the hand that the dealer does not play in the middle. The choice does not count as a turn."""
    layout.middle, layout.spare = layout.spare, ()
    if move == SWITCH:
        _swap(layout)
    return ()


def _swap(layout: Layout) -> None:
    hand, layout.middle = layout.middle, layout.hand
    layout.hold(hand)


def _take(layout: Layout, card: Card) -> Step:
    held = layout.hand  # the card that is taken cannot be thrown back
    layout.gap = layout.middle.index(card)
    layout.middle = without(layout.middle, card)
    layout.pick_up(card)
    return tuple(DISCARDS[each] for each in held)


def _discard(layout: Layout, card: Card) -> Step:
    """Put the card where the taken one lay, so that the other two keep their places."""
    layout.middle = (*layout.middle[: layout.gap], card, *layout.middle[layout.gap :])
    layout.hold(without(layout.hand, card))
    return layout.end_turn()


def _pass(layout: Layout) -> Step:
    if layout.knocker is None:
        layout.passes += 1
    if layout.passes == len(layout.order) and layout.cards_left >= 3:
        layout.middle, layout.passes = layout.deal(3), 0
    return layout.end_turn()
