"""A round in play, in lines that are short enough not to wrap on a phone."""

from bot.engine import THIRTY_ONE, Card
from bot.model.table.events import Kind
from bot.model.table.round_view import ToldTurn
from bot.model.table.views import Name, Phase, TableView
from bot.screens.cards import in_a_row, spread
from bot.screens.language import _, listed, ngettext, ordinal
from bot.screens.table.labels import Label
from bot.screens.table.turns import turn_screens
from bot.screens.words import briefly, when

Note = tuple[str, ...]  # lines of small print that belong together


def latest(view: TableView) -> str:
    """The one thing that the reader most needs to know about what has just happened."""
    played, own = view.dealt, view.own
    if played.knocker is not None:
        return knock(view, played.knocker)
    if own and own.new_card:
        # Translators: the card that the reader has just drawn or taken.
        return _("You got {card}.", card=spread(own.new_card))
    telling = [told for told in played.recent if _changed_the_open_cards(told)]
    if telling or (played.recent and (view.shared or view.reader in played.moved)):
        return _turn(view, (telling or played.recent)[-1])
    return _recap(view)


def knock(view: TableView, seat: int) -> str:
    if seat == view.reader:
        # Translators: knocked on the table, to call for the last turns.
        return _("**You knocked.**")
    return _("**{name} knocked!**", name=briefly(view.seats[seat].name))


def what_now(view: TableView, picked: Card | None) -> str:
    played = view.dealt
    if view.resting:
        return _("Everyone is away, so the table rests.")
    if played.turn == view.reader:
        return turn_screens(view.rules).prompt(view, picked)
    name = briefly(view.seats[played.turn].name)
    if view.phase is Phase.DEALERS_CHOICE:
        return _("**{name}** deals, and picks a hand.", name=name)
    if played.knocker is None:
        return _("It's **{name}**'s turn.", name=name)
    return _("It's **{name}**'s last turn.", name=name)


def clock(view: TableView) -> str:
    """With friends: when the turn, or the showdown, ends."""
    if view.stalled:
        return _("The clock waits for a press.")
    if not view.clocked:
        return ""
    if not view.dealt.ending:
        # Translators: {when} reads like "in 45 seconds".
        return _("Time runs out {when}.", when=when(view.due_at))
    ready = sum(seat.ready for seat in view.seats)
    everyone = ready + sum(seat.awaited for seat in view.seats)
    # Translators: so many players have asked for the next round, which is dealt at a time such as "in 8 seconds".
    return _("Ready: {ready} of {all} · deal {when}", ready=ready, all=everyone, when=when(view.due_at))


def own_line(view: TableView) -> str:
    """The reader's cards, or why they have none."""
    own = view.own
    if view.reader_waits or (own and own.arriving):
        return _("You are dealt in next round.")
    if own and own.cards:
        # Translators: the reader's cards. The fewer letters come before them, the longer a hand fits a phone.
        return _("Your hand: {cards}", cards=in_a_row(turn_screens(view.rules).hand(own.cards, own.new_card)))
    if own:
        # Translators: {place} reads like "3rd".
        return _("You are out, and placed {place}.", place=ordinal(own.place or 0))
    if view.reader_is_promised:
        return _("You have a seat in the rematch.")
    if view.reader_id is None:
        return _("{button} shows your cards.", button=Label.MY_HAND.bold)
    return _("You are watching.")


def own_absence(view: TableView) -> Note:
    if not (view.own and view.own.away and view.own.live):
        return ()
    return _("A bot has your seat: its win won't count."), _("Press {button} to play on.", button=Label.HERE.bold)


def about_people(view: TableView) -> list[Note]:
    """Who else is away, has left or has come, most pressing first."""
    own, notes = view.own, list[Note]()
    for told in reversed(view.dealt.recent):
        if told.by is Kind.TIMED_OUT:
            notes.append((_("⏱️ Time ran out for {name}.", name=briefly(view.seats[told.turn.seat].owner)),))
            break
    notes += [(line,) for kind, seat in reversed(view.dealt.news) if (line := _news(view, kind, seat))]
    if away := [seat.name for seat in view.seats if seat.away and seat.live and seat is not own]:
        # Translators: they have missed their turns. {names} may also read "3 players".
        notes.append((ngettext("{names} is away.", "{names} are away.", len(away), names=few(away)),))
    if view.waiting:
        n, names = len(view.waiting), few(list(view.waiting))
        notes.append((ngettext("{names} joins next round.", "{names} join next round.", n, names=names),))
    return notes


def lessons(view: TableView) -> list[Note]:
    own, notes = view.own, list[Note]()
    if own and (own.score or 0) > THIRTY_ONE and not view.rules.three_aces:
        notes.append((over_thirty_one(),))
    if own and view.teaching and view.legal:
        notes.append(turn_screens(view.rules).lesson(view))
    return notes


def over_thirty_one() -> str:
    # Translators: unlike in blackjack, a score above 31 does not lose.
    return _("Over 31 is simply a high score.")


def few(names: list[Name]) -> str:
    """One or two names, or else how many there are."""
    if len(names) > 2:
        # Translators: stands in for more than two names, as the subject of a sentence.
        return ngettext("{n} player", "{n} players", len(names))
    return listed([briefly(name) for name in names])


def _recap(view: TableView) -> str:
    """How the previous round ended, so that even a showdown that went by unseen is told."""
    if not view.recap:
        return _("The cards are dealt.")
    number, names, n = view.dealt.number - 1, few(list(view.recap_names)), len(view.recap_names)
    if not n:
        return _("Nobody lost round {round}.", round=number)
    if view.reader in view.recap.seats:
        return (
            _("You won round {round}.", round=number) if view.recap.won else _("You lost round {round}.", round=number)
        )
    places = {"names": names, "round": number}
    if view.recap.won:
        # Translators: by making 31 or three aces, which cost all the others a chip.
        return ngettext("{names} won round {round}.", "{names} won round {round}.", n, **places)
    # Translators: they had the lowest score in that round.
    return ngettext("{names} lost round {round}.", "{names} lost round {round}.", n, **places)


def _news(view: TableView, kind: Kind, number: int) -> str:
    seat = view.seats[number]
    name = briefly(seat.owner)
    if kind is Kind.LEFT:
        # Translators: gave up their seat.
        return _("{name} left. A bot has the seat.", name=name) if seat.live else _("{name} left.", name=name)
    if kind is Kind.RETURNED and not seat.away:
        # Translators: they had been away, and play again.
        return _("{name} is back.", name=name)
    return _("The clock stopped while I was cut off.") if kind is Kind.RESUMED else ""


def _changed_the_open_cards(told: ToldTurn) -> bool:
    return bool(told.turn.threw) or told.turn.middle != told.turn.middle_after


def _turn(view: TableView, told: ToldTurn) -> str:
    turn, seat = told.turn, view.seats[told.turn.seat]
    name = briefly(seat.name if told.by is Kind.BOT_PLAYED else seat.owner)
    if turn.took and turn.threw:
        # Translators: the player took the first card, and gave up the second for it.
        return _("{name} took {taken} for {card}.", name=name, taken=spread(turn.took), card=spread(turn.threw))
    if turn.threw:
        # Translators: put the card on the discard pile.
        return _("{name} discarded {card}.", name=name, card=spread(turn.threw))
    if turn.switched:
        return _("{name} dealt, and changed hands.", name=name)
    if turn.swapped:
        return _("{name} swapped all three.", name=name)
    if turn.kept:
        return _("{name} dealt, and kept the hand.", name=name)
    if turn.renewed:
        return _("All passed, so the middle is new.")
    # Translators: let their turn go by without changing a card.
    return _("{name} passed.", name=name) if turn.passed else _("{name} drew a card.", name=name)
