"""Hint and Review: the coach's numbers, in the words of the buttons."""

from collections.abc import Sequence

from bot.engine import KNOCK, Action, Move, TurnKind, View
from bot.model.table.advice import Advice, Coaching, Forecast, Review
from bot.model.table.events import Kind
from bot.screens.cards import in_a_row, spread
from bot.screens.ids import Verb
from bot.screens.language import _, ngettext, number, percent
from bot.screens.screen import Screen
from bot.screens.table import pictures, verdict
from bot.screens.table.buttons import Label, button
from bot.screens.table.instant import showdown_lines
from bot.screens.table.pictures import AvatarLookup, no_avatars
from bot.screens.table.turns import turn_screens
from bot.screens.words import dotted, lines, paragraphs, score, sentences, small

PAGE = "page."  # and a round's number, in the id of a review's own button
_EQUAL_CHIPS, _EQUAL_WINS = 0.055, 2  # the most by which the figures of equally good moves may differ
_MOST_NAMED = 4  # equally good moves
_MOST_MISTAKES = 3  # that a review spells out
_LABELS = {
    Action.DRAW: Label.DRAW,
    Action.PASS: Label.PASS,
    Action.KNOCK: Label.KNOCK,
    Action.KEEP: Label.KEEP,
    Action.SWAP: Label.SWAP_ALL,
    Action.SWITCH: Label.SWITCH,
}


def hint_screen(coaching: Coaching) -> Screen:
    [advice] = coaching.advice
    view, equals = advice.choice.view, (advice.best, *advice.as_good)[:_MOST_NAMED]
    if advice.as_good:
        listed = (f"- {_named(coaching, view, each.move, each.then)}" for each in equals)
        # Translators: a list of two or more moves follows, one on each line.
        advised = lines(_("These moves are about equally good:"), *listed)
    else:
        advised = _expert_would(_named(coaching, view, advice.best.move, advice.best.then))
    figures = _figures(coaching, advice, equals if advice.as_good else (advice.best, advice.other))
    text = paragraphs(lines(_holding(view), advised), figures)
    return Screen(text, str(Label.HINT), footer=_footer(coaching), colour=None)


def review_screen(review: Review, avatars: AvatarLookup = no_avatars) -> Screen:
    """A round's showdown, the coach's word on it, and buttons to the rounds before and after."""
    view, coaching = review.showdown, review.coaching
    seats, at = lines(*showdown_lines(view)), view.dealt.number
    picture = None if view.options.friends else pictures.showdown(view, avatars)._replace(caption="", instead=seats)
    reasons = small(lines(*(line for note in verdict.reasons(view) for line in note)))
    showdown = lines("" if picture else seats, verdict.cause(view), verdict.loss(view), reasons)
    text = paragraphs(showdown, _coachs_word(coaching, is_costliest=review.is_costliest) if coaching else "")
    row = [
        button(view, label, Verb.REVIEW, f"{PAGE}{to}", live=1 <= to <= review.rounds_ended)
        # Translators: buttons that turn to the round before, and to the round after. At most 34 letters.
        for label, to in ((_("Previous"), at - 1), (_("Next"), at + 1))
    ]
    # Translators: in a title: the number of a round, one deal of the cards. Do not begin with the number and a full
    # stop.
    title = dotted(str(Label.REVIEW), _("Round {n}", n=at))
    footer = _footer(coaching) if coaching and coaching.advice else ""
    return Screen(text, title, picture, [row] if review.rounds_ended > 1 else [], footer, colour=None)


def _coachs_word(coaching: Coaching, *, is_costliest: bool) -> str:
    """Tell the choice that mattered most in full, the next worst mistakes in brief, and only count the rest."""
    if not coaching.advice:
        return _("You had no choice to make in this round.")
    first, *rest = coaching.by_importance
    # Translators: headings in a review: the worst mistake of the whole game, or one round's most important choice.
    heading = _("Your costliest choice of the game") if is_costliest else _("The choice that mattered most")
    lead = lines(
        f"**{heading}**" if rest or is_costliest else "",
        _holding(first.choice.view),
        _judged(coaching, first),
        _figures(coaching, first, (first.best, first.other)),
    )
    mistakes = [each for each in rest if each.mistaken]
    told = [lines(_holding(each.choice.view), _judged(coaching, each)) for each in mistakes[: _MOST_MISTAKES - 1]]
    return paragraphs(lead, *told, _counts(len(mistakes) - len(told), len(rest) - len(mistakes), coaching.left_out))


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
    open_cards = view.middle or (() if view.must_discard else view.pile[-1:])
    return lines(hand, turn_screens(view.rules).open_cards_line(in_a_row(open_cards)) if open_cards else "")


def _judged(coaching: Coaching, advice: Advice) -> str:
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


def _figures(coaching: Coaching, advice: Advice, moves: Sequence[Forecast]) -> str:
    """A figure for each move, the best first, by a measure that bears the verdict out.

    The expert plays to win the game. Chips lost in this round are easier to grasp, but now and then point elsewhere.
    """
    (best, *others), are_equal = moves, moves[-1] in advice.as_good
    costs, wins = [round(each.chips_lost, 2) for each in moves], [round(100 * each.win_chance, 1) for each in moves]
    if advice.for_chips or (max(costs) - min(costs) <= _EQUAL_CHIPS if are_equal else costs[0] < costs[-1]):
        # Translators: lines follow, each with a number such as 0.25 and a move.
        heading, figures = _("Chips lost on average:"), [number(each, 2) for each in costs]
    elif not are_equal or max(wins) - min(wins) <= _EQUAL_WINS:
        # Translators: lines follow, each with a number such as 32.5 and a move.
        heading, figures = _("Games won out of 100:"), [number(each, 1) for each in wins]
    else:
        return ""
    names = [_named(coaching, advice.choice.view, each.move, each.then) for each in moves]
    risks = [each.risk for each in others if each.move == KNOCK and each.risk > best.risk and not are_equal]
    return small(
        lines(
            heading,
            *map(dotted, figures, names),
            # Translators: {risk} is a percentage, such as "20%".
            *(_("A knock here loses {risk} of the time.", risk=percent(risk)) for risk in risks),
        )
    )


def _named(coaching: Coaching, view: View, move: Move, then: Move | None) -> str:
    """Name a move as the buttons that make it."""
    if move.card and then and then.card:
        # Translators: a move in Schwimmen. Take a card from the middle, and put one from your hand in its place.
        phrase = _("Take {taken}, discard {thrown}", taken=spread(move.card), thrown=spread(then.card))
    elif move.action is Action.TAKE:
        # Translators: a move that the coach names. {card} is a face-up card, such as 7♦.
        phrase = _("Take {card}", card=spread(move.card or view.pile[-1]))
    elif move.card:
        # Translators: a move that the coach names: put {card}, such as 7♦, from your hand on the table.
        phrase = _("Discard {card}", card=spread(move.card))
    elif move.action is Action.PASS and view.rules.turn_kind is TurnKind.GROWING:
        phrase = str(Label.DRAW if coaching.alone else Label.END_TURN)  # alone, one press passes and draws again
    else:
        phrase = str(_LABELS[move.action])
    return f"**{phrase}**"
