"""A round's end in short lines: what ended it, who lost, and why."""

from bot.engine import THIRTY_ONE, Ending
from bot.model.views import Phase, SeatView, TableView
from bot.screens.labels import Label
from bot.screens.language import _, ngettext
from bot.screens.round_text import Note, few, knock, over_thirty_one
from bot.screens.turns.common import knocker_pays_double
from bot.screens.words import briefly, score, spread


def cause(view: TableView) -> str:
    """What ended the round."""
    played, own = view.dealt, view.own
    if played.makers:
        return _made(view)
    if played.ending is Ending.EMPTY_DECK:
        return _("The deck ran out.")
    if played.knocker is None or played.ending is Ending.TURN_LIMIT:
        return _("The round hit its limit of turns.")
    if own and own.new_card and _had_no_turn(view):
        name = briefly(view.seats[played.knocker].name)
        # Translators: someone knocked before the reader's first turn, so the reader was simply given one last card.
        return _("**{name} knocked first:** you got {card}.", name=name, card=spread(own.new_card))
    return knock(view, played.knocker)


def loss(view: TableView) -> str:
    """Who lost, and how much."""
    played, losers = view.dealt, _losers(view)
    if played.spared:
        return _("**Nobody loses**, or all would be out.")
    if not losers:
        return _("**Nobody loses.**")
    if played.ending and not played.ending.is_showdown:
        return _("**Everyone else loses a chip.**")
    first, low = losers[0], score(losers[0].score or 0)
    if losers == [view.own] and not first.paid:
        return _("**You lose** with {score}.", score=low)
    if len(losers) > 1 or not first.paid:
        n, names = len(losers), few([seat.name for seat in losers])
        # Translators: {score} is the losing hand's score.
        return ngettext("**{names} loses** with {score}.", "**{names} lose** with {score}.", n, names=names, score=low)
    if first is view.own:
        return ngettext(
            "**You lose {n} chip** with {score}.", "**You lose {n} chips** with {score}.", first.paid, score=low
        )
    return ngettext(
        "**{name} loses {n} chip** with {score}.",
        "**{name} loses {n} chips** with {score}.",
        first.paid,
        name=briefly(first.name),
        score=low,
    )


def reasons(view: TableView) -> list[Note]:
    """What a player could not know from the two lines above, most pressing first."""
    lines = [_double(view), _what_it_means(view), _no_turn(view), *_surprises(view)]
    if view.phase is Phase.DECIDED:
        lines.insert(1, _("Game over. {button} shows the result.", button=Label.NEXT_ROUND.bold))
    if view.teaching and view.own:
        lines.append(_("You win when everyone else is out.") if not view.entry else "")
    return [(line,) for line in lines if line]


def _losers(view: TableView) -> list[SeatView]:
    return [seat for seat in view.seats if seat.loss]


def _had_no_turn(view: TableView) -> bool:
    return bool(view.own and view.own.cards) and view.reader not in view.dealt.moved


def _no_turn(view: TableView) -> str:
    return _("The round ended before your turn.") if _had_no_turn(view) and view.dealt.moved else ""


def _made(view: TableView) -> str:
    played = view.dealt
    n, names = len(played.makers), few([view.seats[seat].name for seat in played.makers])
    yours = played.makers == (view.reader,)
    if played.ending is Ending.THREE_ACES:
        return _("✨ **You have three aces!**") if yours else _("✨ **{name} has three aces!**", name=names)
    if not played.moved.intersection(played.makers):
        if yours:
            return _("✨ **You were dealt 31!**")
        return ngettext("✨ **{names} was dealt 31!**", "✨ **{names} were dealt 31!**", n, names=names)
    return (
        _("✨ **You made 31!**")
        if yours
        else ngettext("✨ **{names} made 31!**", "✨ **{names} made 31!**", n, names=names)
    )


def _double(view: TableView) -> str:
    """Why a knocker paid what they did."""
    played, losers = view.dealt, _losers(view)
    alone_lowest = [seat.number for seat in losers] == [played.knocker] and not played.makers
    if not (alone_lowest and view.rules.knocker_pays_double):
        return ""
    if losers[0].loss > losers[0].paid > 0:
        # Translators: a knocker pays double, which here cost both their last chip and the free ride that follows it.
        return _("Paying double took the chip and the ride.")
    return knocker_pays_double() if losers[0].paid == 2 else ""


def _what_it_means(view: TableView) -> str:
    """Who is out now, or else who has just begun their free ride."""
    losers = _losers(view)
    if out := [seat for seat in losers if not seat.live]:
        names = few([seat.name for seat in out])
        return (
            _("You are out.")
            if view.own in out
            else ngettext("{names} is out.", "{names} are out.", len(out), names=names)
        )
    riders = [seat for seat in losers if not seat.chips_after]
    if view.own in riders:
        return _("You play on until you lose again.")
    n, names = len(riders), few([seat.name for seat in riders]) if riders else ""
    # Translators: the player has no chips, but plays on until their next loss. In Schwimmen this is "swimming".
    return ngettext("{names} plays on with no chips.", "{names} play on with no chips.", n, names=names) if n else ""


def _surprises(view: TableView) -> list[str]:
    played, scores = view.dealt, {seat.number: seat.score for seat in view.seats if seat.score is not None}
    if played.ending and not played.ending.is_showdown:
        return []
    safe_in_a_tie = not played.spared and played.knocker is not None and scores[played.knocker] == min(scores.values())
    return [
        _("The knocker is safe in a tie.") if safe_in_a_tie and not view.seats[played.knocker or 0].loss else "",
        _("After a knock, 31 is only a score.") if THIRTY_ONE in scores.values() and not played.makers else "",
        _("Three cards of one rank score 30½.") if any(each % 1 for each in scores.values()) else "",
        over_thirty_one() if max(scores.values()) > THIRTY_ONE else "",
    ]
