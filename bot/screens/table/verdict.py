"""A round's end in short lines: what ended it, who lost, and why."""

from bot.engine import THIRTY_ONE, Ending
from bot.model.table.views import Phase, SeatView, TableView
from bot.screens.cards import spread
from bot.screens.language import _, ngettext
from bot.screens.table.labels import Label
from bot.screens.table.round_text import Note, few, knock, over_thirty_one
from bot.screens.table.turns.common import knocker_pays_double
from bot.screens.words import briefly, score


def cause(view: TableView) -> str:
    """What ended the round."""
    played, own = view.dealt, view.own
    if played.makers:
        return _made(view)
    if played.ending is Ending.EMPTY_DECK:
        # Translators: in Schwimmen. Everyone passed, and the deck cannot replace the three open cards.
        return _("Too few cards for a new middle.") if played.cards_left else _("The deck ran out.")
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
    if not losers:
        return _("**Nobody loses**, or all would be out.")
    if played.ending and not played.ending.is_showdown:
        if all(seat.paid for seat in losers):
            return _("**Everyone else loses a chip.**")
        # Translators: all the other players lose this round. One of them had no chip left to pay.
        return _("**Everyone else loses.**")
    if view.own in losers:
        return _own_loss(view.own, tied=len(losers) > 1)
    return _others_loss(losers)


def reasons(view: TableView) -> list[Note]:
    """What a player could not know from the two lines above, most pressing first."""
    is_over, is_learning = view.phase is Phase.DECIDED, view.teaching and not view.entry
    lines = [
        _own_fate(view),
        _double(view),
        _no_turn(view),
        _("Game over. {button} shows the result.", button=Label.NEXT_ROUND.bold) if is_over else "",
        _others_fate(view),
        *_surprises(view),
        _("You win when everyone else is out.") if is_learning and view.own and view.own.live else "",
    ]
    return [(line,) for line in lines if line]


def _own_loss(own: SeatView, *, tied: bool) -> str:
    low = score(own.score or 0)
    if not own.paid:
        # Translators: {score} is the losing hand's score.
        return _("**You lose** with {score}.", score=low)
    if tied:
        return _("**You lose a chip**, tied on {score}.", score=low)
    return ngettext("**You lose {n} chip** with {score}.", "**You lose {n} chips** with {score}.", own.paid, score=low)


def _others_loss(losers: list[SeatView]) -> str:
    places = {"names": few([seat.name for seat in losers]), "score": score(losers[0].score or 0)}
    if len(losers) > 1 or not losers[0].paid:
        # Translators: loses this round. {score} is the losing hand's score.
        return ngettext("**{names} loses** with {score}.", "**{names} lose** with {score}.", len(losers), **places)
    # Translators: {names} is one player here.
    return ngettext(
        "**{names} loses {n} chip** with {score}.",
        "**{names} loses {n} chips** with {score}.",
        losers[0].paid,
        **places,
    )


def _losers(view: TableView) -> list[SeatView]:
    return [seat for seat in view.seats if seat.loss]


def _had_no_turn(view: TableView) -> bool:
    return bool(view.own and view.own.cards) and view.reader not in view.dealt.moved


def _no_turn(view: TableView) -> str:
    """Unless the first line has said so, by telling of a deal or of an early knock."""
    played, own = view.dealt, view.own
    is_told = not played.moved or (own and own.new_card and not played.makers)
    return _("The round ended before your turn.") if _had_no_turn(view) and not is_told else ""


def _made(view: TableView) -> str:
    played = view.dealt
    n, names = len(played.makers), few([view.seats[seat].name for seat in played.makers])
    yours = played.makers == (view.reader,)
    if played.ending is Ending.THREE_ACES:
        return _("✨ **You have three aces!**") if yours else _("✨ **{name} has three aces!**", name=names)
    if not played.moved.intersection(played.makers):
        if yours:
            return _("✨ **You were dealt 31!**")
        # Translators: the first three cards score 31.
        return ngettext("✨ **{names} was dealt 31!**", "✨ **{names} were dealt 31!**", n, names=names)
    return (
        # Translators: the hand now scores exactly 31.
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
        return _("The knock cost a chip and the free ride.")
    return knocker_pays_double() if losers[0].paid == 2 else ""


def _own_fate(view: TableView) -> str:
    own = view.own
    if not (own and own.loss) or own.chips_after:
        return ""
    # Translators: the reader has no chips now, but is not out yet. In Schwimmen this is "swimming".
    return _("You play on until you lose again.") if own.live else _("You are out.")


def _others_fate(view: TableView) -> str:
    """Who else is out now, or else who has just begun their free ride."""
    without_chips = [seat for seat in _losers(view) if seat is not view.own and not seat.chips_after]
    if out := [seat.name for seat in without_chips if not seat.live]:
        # Translators: knocked out of the game.
        return ngettext("{names} is out.", "{names} are out.", len(out), names=few(out))
    if riders := [seat.name for seat in without_chips]:
        # Translators: the player has no chips, but plays on until their next loss. In Schwimmen this is "swimming".
        return ngettext(
            "{names} plays on with no chips.", "{names} play on with no chips.", len(riders), names=few(riders)
        )
    return ""


def _surprises(view: TableView) -> list[str]:
    played, scores = view.dealt, {seat.number: seat.score for seat in view.seats if seat.score is not None}
    if played.ending and not played.ending.is_showdown:
        return []
    lowest = [seat for seat in view.seats if seat.score == min(scores.values())]
    knocker_is_safe = any(seat.number == played.knocker and not seat.loss for seat in lowest) and not played.spared
    return [
        _("The knocker is safe in a tie.") if knocker_is_safe else "",
        _("After a knock, 31 is only a score.") if THIRTY_ONE in scores.values() and not played.makers else "",
        _("Three cards of one rank score 30½.") if any(each % 1 for each in scores.values()) else "",
        over_thirty_one() if max(scores.values()) > THIRTY_ONE else "",
    ]
