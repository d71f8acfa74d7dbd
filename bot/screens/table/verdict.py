"""A round's end in short lines: what ended it, who lost, and why."""

# Room: one line of a phone: about 36 letters with the placeholders filled, or 42 in small print.

from bot.engine import THIRTY_ONE, Ending
from bot.model.table.views import Phase, SeatView, TableView
from bot.screens.language import _, ngettext
from bot.screens.table.round_text import knock
from bot.screens.table.turns.common import Note, you_got
from bot.screens.words import briefly, few, score, sentences

_ROUNDS_WITH_THE_GOAL = (1, 3)  # at whose showdowns a new player is told how the game is won


def cause(view: TableView) -> str:
    """What ended the round, and the card that the reader's last draw brought."""
    own = view.own
    return sentences(_ending(view), you_got(own.new_card) if own and own.new_card else "")


def _ending(view: TableView) -> str:
    played = view.dealt
    if played.makers:
        return _made(view)
    if played.ending is Ending.EMPTY_DECK:
        # Translators: why a round ended. In Schwimmen, all passed and the deck cannot replace the three open cards.
        return _("Too few cards for a new middle.") if played.cards_left else _("The deck ran out.")
    if played.knocker is None or played.ending is Ending.TURN_LIMIT:
        return _("The round hit its limit of turns.")
    return knock(view, played.knocker)


def loss(view: TableView) -> str:
    """Who lost, and how much."""
    played, losers = view.dealt, _losers(view)
    if not losers:
        # Translators: said of a showdown.
        return _("**Nobody loses a chip.**")
    if played.ending and not played.ending.is_showdown:
        if all(seat.paid for seat in losers):
            return _("**Everyone else loses a chip.**")
        # Translators: all the other players lose this round. One of them had no chip left to pay.
        return _("**Everyone else loses.**")
    if view.own in losers:
        return _own_loss(view.own, tied=len(losers) > 1)
    return _others_loss(losers)


def reasons(view: TableView) -> list[Note]:
    """List what explains a showdown beyond its cause and its loss, most pressing first."""
    played, own = view.dealt, view.own
    is_learning = view.teaching and not view.entry and bool(own and own.live) and view.phase is not Phase.DECIDED
    lines = [
        # Translators: follows "Nobody loses a chip."
        _("A loss would have put everyone out.") if played.spared else "",
        _double(view),
        _("The round ended before your turn.") if own and own.cards and _came_too_soon(view) else "",
        _others_without_chips(view),
        *_surprises(view),
        _("You win when everyone else is out.") if is_learning and played.number in _ROUNDS_WITH_THE_GOAL else "",
    ]
    return [_own_without_chips(view), *((line,) for line in lines if line)]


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


def _came_too_soon(view: TableView) -> bool:
    """Whether others had a turn and the reader had none."""
    return bool(view.dealt.moved) and view.reader not in view.dealt.moved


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
        # Translators: the reader's hand now scores exactly 31.
        _("✨ **You made 31!**")
        if yours
        # Translators: the hand of {names}, one player or several, now scores exactly 31.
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
    if losers[0].paid < 2:
        return ""
    if losers[0] is view.own:
        # Translators: the knocker alone had the lowest score, and so loses two chips.
        return _("You knocked, so you pay double.")
    return _("{name} knocked, and pays double.", name=briefly(losers[0].name))


def _own_without_chips(view: TableView) -> Note:
    own = view.own
    if not (own and own.loss) or own.chips_after:
        return ()
    if not own.live:
        # Translators: knocked out of the game, having lost the last chip.
        return (_("You are out."),)
    # Translators: the reader has no chips now, but is not out yet. A life ring marks such a player at the table.
    return _("🛟 You have no chips, so you swim."), _("You play on until you lose again.")


def _others_without_chips(view: TableView) -> str:
    """Who else is out now, or else who has just begun to swim."""
    without_chips = [seat for seat in _losers(view) if seat is not view.own and not seat.chips_after]
    if out := [seat.name for seat in without_chips if not seat.live]:
        # Translators: knocked out of the game. {names} is one or two names, or reads like "3 players".
        return ngettext("{names} is out.", "{names} are out.", len(out), names=few(out))
    if swimmers := [seat.name for seat in without_chips]:
        # Translators: the player has no chips, but plays on until their next loss. A life ring marks them.
        return ngettext(
            "🛟 {names} has no chips, and swims.",
            "🛟 {names} have no chips, and swim.",
            len(swimmers),
            names=few(swimmers),
        )
    return ""


def _surprises(view: TableView) -> list[str]:
    """Explain the scores and the escapes that look like mistakes."""
    played, shown = view.dealt, [seat for seat in view.seats if seat.score is not None]
    if played.ending and not played.ending.is_showdown:
        return []
    found, lowest = [], min(seat.score or 0 for seat in shown)
    for seat in shown:
        if seat.number == played.knocker and seat.score == lowest and not (seat.loss or played.spared):
            found.append(_("{name} knocked, and is safe in a tie.", name=briefly(seat.name)))
        if seat.score == THIRTY_ONE and not played.makers:
            # Translators: after a knock, 31 is a score like any other, and costs the others nothing.
            found.append(_("{name} got 31, but after the knock.", name=briefly(seat.name)))
        if (seat.score or 0) % 1:
            found.append(_("{name} has three of a kind: 30½.", name=briefly(seat.name)))
    return found
