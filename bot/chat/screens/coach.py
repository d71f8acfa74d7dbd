"""The coach's numbers in plain words."""

from bot.chat.screens.screen import Screen
from bot.chat.screens.words import lines, paragraphs, spread
from bot.engine import DRAW, KNOCK, PASS, Move, View, score_label
from bot.tables import Advice

_FOOTER = "From playing the round out thousands of times, knowing only what you knew"


def hint_screen(advice: Advice) -> Screen:
    best = _doing(advice.view, advice.best.move)
    verdict = (
        "It is too close to call: either is fine." if advice.too_close_to_call else f"The expert is for **{best}**."
    )
    return Screen(lines(verdict, _numbers(advice)), "Hint", footer=_FOOTER)


def review_screen(number: int, advice: list[Advice], left_out: int) -> Screen:
    told = [lines(_situation(each.view), _verdict(each), _numbers(each)) for each in advice]
    earlier = f"These are your last {len(advice)} choices of {len(advice) + left_out}." if left_out else ""
    text = paragraphs(earlier, *told) or "You had no choice to make in this round, so there was nothing to get wrong."
    return Screen(text, f"Review · Round {number}", footer=_FOOTER)


def _situation(view: View) -> str:
    offered = f", pile {spread(view.pile[-1])}" if view.pile and not view.legal[0].card else ""
    cards = spread(*view.hand) if len(view.hand) <= 8 else f"{len(view.hand)} cards"
    return f"**Holding** {cards}{offered}"


def _verdict(advice: Advice) -> str:
    assert advice.played
    chose = f"You chose {_doing(advice.view, advice.played)}"
    if advice.too_close_to_call:
        return f"🟰 {chose}. Either was fine."
    if advice.played == advice.best.move:
        return f"✅ {chose}, as the expert would."
    return f"💡 {chose}; the expert is for {_doing(advice.view, advice.best.move)}."


def _numbers(advice: Advice) -> str:
    best, other, view = advice.best, advice.other, advice.view
    first = _doing(view, best.move)
    text = f"{first[0].upper()}{first[1:]} loses {best.chips_lost:.2f} chips on average; "
    text += f"{_doing(view, other.move)}, {other.chips_lost:.2f}."
    if best.chips_lost > other.chips_lost and not advice.too_close_to_call:
        text += " But the first wins more games."
    knock = next((outlook for outlook in (best, other) if outlook.move == KNOCK), None)
    return f"{text} The knock is {knock.risk:.0%} likely to lose." if knock else text


def _doing(view: View, move: Move) -> str:
    if move == KNOCK:
        return f"knocking on {score_label(view.score)}"
    if move.card:
        return f"throwing {spread(move.card)}"
    return "drawing on" if move == PASS else "drawing" if move == DRAW else f"taking {spread(view.pile[-1])}"
