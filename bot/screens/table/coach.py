"""The coach's numbers, in the words of the buttons."""

from bot.engine import Action, Move, TurnKind, View
from bot.model.table.advice import Advice, Coaching
from bot.model.table.events import Kind
from bot.screens.cards import in_a_row, spread
from bot.screens.language import _, ngettext, number, percent
from bot.screens.screen import Screen
from bot.screens.table.labels import Label
from bot.screens.words import dotted, lines, paragraphs, score, sentences, small

_MOST_NAMED = 4  # equally good moves
_MOST_MISTAKES = 3  # that a review spells out
_LABELS = {
    Action.DRAW: Label.DRAW,
    Action.PASS: Label.PASS,
    Action.KNOCK: Label.KNOCK,
    Action.KEEP: Label.KEEP,
    Action.SWAP: Label.SWAP_ALL,
    Action.SWITCH: Label.SWAP_ALL,
}


def hint_screen(coaching: Coaching) -> Screen:
    [advice] = coaching.advice
    view = advice.choice.view
    best, *as_good = (_named(coaching, view, each.move, each.then) for each in (advice.best, *advice.as_good))
    if as_good:
        # Translators: a list of two or more moves follows, one on each line.
        verdict = lines(_("These moves are about equally good:"), *(f"- {x}" for x in [best, *as_good][:_MOST_NAMED]))
    else:
        verdict = _expert_would(best)
    text = lines(_holding(view), verdict, _numbers(coaching, advice))
    return Screen(text, str(Label.HINT), footer=_footer(coaching))


def review_screen(coaching: Coaching) -> Screen:
    """Tell the choice that mattered most in full, the next worst mistakes in brief, and only count the rest."""
    title = dotted(str(Label.REVIEW), _("Round {n}", n=coaching.round))
    if not coaching.advice:
        return Screen(_("You had no choice to make in this round."), title)
    first, *rest = coaching.by_importance
    heading = _("The choice that mattered most")
    lead = lines(
        f"**{heading}**" if rest else "",
        _holding(first.choice.view),
        _verdict(coaching, first),
        _numbers(coaching, first),
    )
    mistakes = [each for each in rest if each.mistaken]
    told = [lines(_holding(each.choice.view), _verdict(coaching, each)) for each in mistakes[: _MOST_MISTAKES - 1]]
    counts = _counts(len(mistakes) - len(told), len(rest) - len(mistakes), coaching.left_out)
    return Screen(paragraphs(lead, *told, counts), title, footer=_footer(coaching))


def _counts(mistakes: int, fine: int, left_out: int) -> str:
    return lines(
        ngettext("{n} more choice could have been better.", "{n} more choices could have been better.", mistakes)
        if mistakes
        else "",
        ngettext("{n} other choice was fine.", "{n} other choices were fine.", fine) if fine else "",
        ngettext("{n} earlier choice was not reviewed.", "{n} earlier choices were not reviewed.", left_out)
        if left_out
        else "",
    )


def _footer(coaching: Coaching) -> str:
    rough = _("The figures are rough, because people are harder to predict than bots.") if coaching.rough else ""
    return lines(_("The coach plays the round out many times, seeing only what you could see."), rough)


def _holding(view: View) -> str:
    # Translators: the cards that the reader held at the moment of a choice, and their score.
    hand = _("Holding {cards} · score **{score}**", cards=spread(*view.hand), score=score(view.score))
    if view.middle:
        # Translators: in Schwimmen, the three cards that lie face up on the table.
        return lines(hand, _("Middle: {cards}", cards=in_a_row(view.middle)))
    if view.top_discard and not view.must_discard:
        # Translators: the face-up card on top of the discard pile.
        return lines(hand, _("Top of the pile: {card}", card=spread(view.top_discard)))
    return hand


def _verdict(coaching: Coaching, advice: Advice) -> str:
    view, played, by, then = advice.choice
    assert played
    move = _named(coaching, view, played, then)
    if by is Kind.PLAYED:
        # Translators: {move} is a button's label, such as "Knock", or a phrase such as "Discard 7♦".
        chose = _("You chose {move}.", move=move)
    elif by is Kind.TIMED_OUT:
        chose = _("Time ran out, and a bot chose {move}.", move=move)
    else:
        chose = _("You were away, and a bot chose {move}.", move=move)
    if advice.mistaken:
        return sentences("💡", chose, _expert_would(_named(coaching, view, advice.best.move, advice.best.then)))
    if advice.too_close_to_call:
        return sentences("🟰", chose, _("No other move was clearly better."))
    return sentences("✅", chose, _("The expert would choose the same."))


def _expert_would(move: str) -> str:
    # Translators: {move} is a button's label, such as "Knock", or a phrase such as "Discard 7♦".
    return _("The expert would choose {move}.", move=move)


def _numbers(coaching: Coaching, advice: Advice) -> str:
    both, view = (advice.best, advice.other), advice.choice.view
    costs = [f"{number(each.chips_lost, 2)} · {_named(coaching, view, each.move, each.then)}" for each in both]
    dearer = advice.best.chips_lost > advice.other.chips_lost and not advice.too_close_to_call
    risks = [percent(each.risk) for each in both if each.move.action is Action.KNOCK]
    return small(
        lines(
            # Translators: two lines follow, each with a number such as 0.25 and a move.
            _("Chips lost on average:"),
            *costs,
            _("The first move costs more now, but wins more games.") if dearer else "",
            # Translators: {risk} is a percentage, such as "20%".
            *(_("A knock here loses {risk} of the time.", risk=risk) for risk in risks),
        )
    )


def _named(coaching: Coaching, view: View, move: Move, then: Move | None) -> str:
    """Name a move as the buttons that make it."""
    if move.card and then and then.card:
        # Translators: a move in Schwimmen. Take a card from the middle, and put one from your hand in its place.
        phrase = _("Take {taken}, discard {thrown}", taken=spread(move.card), thrown=spread(then.card))
    elif move.action is Action.TAKE:
        phrase = f"{Label.TAKE} {spread(move.card or view.pile[-1])}"
    elif move.card:
        # Translators: a move. Put this card from your hand on the table.
        phrase = _("Discard {card}", card=spread(move.card))
    elif move.action is Action.PASS and coaching.alone and view.rules.turn_kind is TurnKind.GROWING:
        phrase = str(Label.DRAW)  # alone, one press passes and draws again
    else:
        phrase = str(_LABELS[move.action])
    return f"**{phrase}**"
