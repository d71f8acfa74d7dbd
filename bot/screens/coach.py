"""The coach's numbers, in the words of the buttons."""

from bot.engine import DRAW, KNOCK, PASS, Move, View, score_label
from bot.model.advice import Advice, Coaching
from bot.model.events import Kind
from bot.screens.language import _, number, percent
from bot.screens.screen import Screen
from bot.screens.words import dotted, lines, paragraphs, sentences, small, spread


def hint_screen(coaching: Coaching) -> Screen:
    [advice] = coaching.advice
    best = _button(coaching, advice.choice.view, advice.best.move)
    verdict = (
        _("Too close to call: either is fine.")
        if advice.too_close_to_call
        else _("The expert is for {move}.", move=best)
    )
    return Screen(
        lines(_holding(advice.choice.view), verdict, _numbers(coaching, advice)), _("Hint"), footer=_footer(coaching)
    )


def review_screen(coaching: Coaching) -> Screen:
    told = [
        lines(_holding(each.choice.view), _verdict(coaching, each), _numbers(coaching, each))
        for each in coaching.advice
    ]
    earlier = _("Earlier choices left out: {n}", n=coaching.left_out) if coaching.left_out else ""
    text = paragraphs(earlier, *told) or _("You had no choice to make in this round.")
    return Screen(text, dotted(_("Review"), _("Round {n}", n=coaching.round)), footer=_footer(coaching))


def _footer(coaching: Coaching) -> str:
    rough = _("These figures are rough at this table: they hold against normal bots.") if coaching.rough else ""
    return lines(_("From playing the round out thousands of times, knowing only what you knew."), rough)


def _holding(view: View) -> str:
    hand = _("Holding {cards} · score **{score}**", cards=spread(*view.hand), score=score_label(view.score))
    offered = _("Top of the pile: {card}", card=spread(view.pile[-1])) if view.pile and not view.legal[0].card else ""
    return dotted(hand, offered)


def _verdict(coaching: Coaching, advice: Advice) -> str:
    view, played, by = advice.choice
    assert played
    move = _button(coaching, view, played)
    if by is Kind.PLAYED:
        chose = _("You chose {move}.", move=move)
    elif by is Kind.TIMED_OUT:
        chose = _("Time ran out, and a bot chose {move}.", move=move)
    else:
        chose = _("You were away, and a bot chose {move}.", move=move)
    if advice.too_close_to_call:
        return sentences("🟰", chose, _("Too close to call: either is fine."))
    if played == advice.best.move:
        return sentences("✅", chose, _("So would the expert."))
    return sentences("💡", chose, _("The expert is for {move}.", move=_button(coaching, view, advice.best.move)))


def _numbers(coaching: Coaching, advice: Advice) -> str:
    both = advice.best, advice.other
    costs = dotted(
        *(f"{_button(coaching, advice.choice.view, each.move)} {number(each.chips_lost, 2)}" for each in both)
    )
    dearer = advice.best.chips_lost > advice.other.chips_lost and not advice.too_close_to_call
    return small(
        lines(
            _("Chips lost on average: {costs}", costs=costs),
            _("The first costs more now, but wins more games.") if dearer else "",
            *(_("The knock is {risk} likely to lose.", risk=percent(each.risk)) for each in both if each.move == KNOCK),
        )
    )


def _button(coaching: Coaching, view: View, move: Move) -> str:
    if move.card:
        label = _("Discard {card}", card=spread(move.card))
    elif move == PASS:
        label = _("Draw again") if coaching.alone else _("End turn")
    elif move in (KNOCK, DRAW):
        label = _("Knock") if move == KNOCK else _("Draw")
    else:
        label = _("Take {card}", card=spread(view.pile[-1]))
    return f"**{label}**"
