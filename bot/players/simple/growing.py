"""The rule of thumb for a growing hand."""

from bot.engine import DRAW, KNOCK, PASS, Move, View


def move(view: View, mark: int) -> Move:
    """Draw, and then knock if the score has reached the mark."""
    if DRAW in view.legal:
        return DRAW
    return KNOCK if KNOCK in view.legal and view.score >= mark else PASS
