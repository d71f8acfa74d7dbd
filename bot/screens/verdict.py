"""A round's end in words: who lost how many chips, and why."""

import zlib

from bot.engine import THIRTY_ONE, Ending, score_label
from bot.model.views import SeatView, TableView
from bot.screens.language import _, later, ngettext
from bot.screens.words import all_named, lines, named, sentences, small, spread

# What each character says after a good round and after a bad one, by seat. Every card is face up by then.
_REMARKS = (
    (later("Cool as ice."), later("I slipped.")),
    (later("Too slow!"), later("Maybe I should look at my cards first.")),
    (later("Just as I calculated."), later("A lesson, and a costly one.")),
    (later("All or nothing, and it's all!"), later("One more card and I'd have had it.")),
    (later("Small paws, big hand."), later("Eek!")),
    (later("One good leap."), later("Back to the pond.")),
    (later("I meant to do that."), later("I have eight more lives.")),
    (later("Finders keepers."), later("Who shuffled this?")),
    (later("No need to hurry."), later("Wake me for the next round.")),
)


def verdict(view: TableView) -> str:
    played, dealt_in = view.dealt, [seat for seat in view.seats if seat.score is not None]
    low = min(seat.score or 0 for seat in dealt_in)
    lowest = [seat for seat in dealt_in if seat.score == low]
    places = {"names": all_named(seat.name for seat in lowest), "score": score_label(low)}
    if played.ending is Ending.THIRTY_ONE:
        makers = all_named(seat.name for seat in dealt_in if seat.score == THIRTY_ONE)
        if played.on_the_deal:
            why = _("✨ **Thirty-one on the deal for {names}!** Everyone else pays.", names=makers)
        else:
            why = _("✨ **Thirty-one for {names}!** Everyone else pays.", names=makers)
        return lines(why, _losses(view))
    if len(lowest) > 1:
        why = _("{names} tied for lowest, on {score}.", **places)
    elif lowest[0].number == played.knocker:
        why = _("{names} was lowest, on {score}, and a knocker pays double for that.", **places)
    else:
        why = _("{names} was lowest, on {score}.", **places)
    if played.ending is Ending.EMPTY_DECK:
        why = sentences(_("The deck ran out."), why)
    elif played.ending is Ending.TURN_LIMIT:
        why = sentences(_("The round reached its limit of {n} turns.", n=view.rules.turn_limit), why)
    return lines(why, _losses(view), small(_surprises(view, dealt_in, lowest)))


def hands_shown(view: TableView) -> str:
    dealt_in = sorted((seat for seat in view.seats if seat.cards), key=lambda seat: -(seat.score or 0))
    return "\n".join(
        f"**{score_label(seat.score or 0)}** {named(seat.name)}: {spread(*seat.cards)}" for seat in dealt_in
    )


def remark(view: TableView) -> str:
    """Now and then a bot that stood out says something."""
    played = view.dealt
    stood_out = [seat for seat in view.seats if seat.loss or seat.number == played.knocker or seat.score == THIRTY_ONE]
    luck = zlib.crc32(f"{view.fingerprint}{played.number}".encode())
    speaker = stood_out[luck // 3 % len(stood_out)] if stood_out and not luck % 3 else None
    if speaker is None or speaker.name.bot is None:
        return ""
    return f"> **{named(speaker.name)}:** *{_(_REMARKS[speaker.name.bot][bool(speaker.loss)])}*"


def _surprises(view: TableView, dealt_in: list[SeatView], lowest: list[SeatView]) -> str:
    scores, knocker = [seat.score or 0 for seat in dealt_in], view.dealt.knocker
    tied_knocker = len(lowest) > 1 and any(seat.number == knocker for seat in lowest)
    short = len(lowest) == 1 and lowest[0].number == knocker and lowest[0].paid < 2
    return lines(
        _("Nobody pays more chips than they have.") if short else "",
        _("The knocker is safe in a tie.") if tied_knocker and view.rules.knocker_wins_ties else "",
        _("After a knock, 31 is only a score.") if THIRTY_ONE in scores else "",
        _("Over 31 is no bust, only a high score.") if max(scores) > THIRTY_ONE else "",
        _("Three of one rank score 30½.") if any(score % 1 for score in scores) else "",
    )


def _losses(view: TableView) -> str:
    if view.dealt.spared:
        return _("**Nobody loses**, since that would put everyone out.")
    told, losers = [], [seat for seat in view.seats if seat.loss]
    for paid in (1, 2):
        if names := [seat.name for seat in losers if seat.paid == paid]:
            who, n = all_named(names), len(names)
            single = ngettext("**{names} loses 1 chip.**", "**{names} lose 1 chip.**", n, names=who)
            told.append(single if paid == 1 else _("**{names} loses 2 chips.**", names=who))
    if riders := [seat.name for seat in losers if seat.live and not seat.chips_after]:
        told.append(_("Free ride for {names}: still in, until the next loss.", names=all_named(riders)))
    if out := [seat.name for seat in losers if not seat.live]:
        told.append(ngettext("{names} is out.", "{names} are out.", len(out), names=all_named(out)))
    return " ".join(told)
