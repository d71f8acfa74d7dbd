"""A round in play, in lines that are short enough not to wrap on a phone."""

# Room: one line of a phone: about 36 letters with the placeholders filled, or 42 in small print.

from bot.engine import Hand, Move
from bot.model.table.events import Kind
from bot.model.table.views import Phase, TableView
from bot.screens.language import _, ngettext, ordinal
from bot.screens.table.buttons import Label
from bot.screens.table.turns import turn_screens
from bot.screens.table.turns.common import Note, you_got
from bot.screens.words import briefly, few, score, when


def latest(view: TableView) -> str:
    """The one thing that the reader most needs to know about what has just happened."""
    played, own = view.dealt, view.own
    if own and own.new_card:
        return you_got(own.new_card)
    if played.knocker is not None:
        return knock(view, played.knocker)
    return turn_screens(view.rules).news(view) or _recap(view)


def knock(view: TableView, seat: int) -> str:
    if seat == view.reader:
        # Translators: knocked on the table, to call for the last turns.
        return _("**You knocked.**")
    # Translators: the player {name} knocked on the table, to call for the last turns.
    return _("**{name} knocked!**", name=briefly(view.seats[seat].name))


def what_now(view: TableView, picked: Move | None) -> str:
    played = view.dealt
    if played.turn == view.reader:
        return turn_screens(view.rules).prompt(view, picked)
    name = briefly(view.seats[played.turn].name)
    if view.phase is Phase.DEALERS_CHOICE:
        # Translators: in Schwimmen the dealer chooses between the cards as dealt and three unseen ones.
        return _("**{name}** deals, and picks a hand.", name=name)
    if played.knocker is None:
        # Translators: the player {name} is to move.
        return _("It's **{name}**'s turn.", name=name)
    return _("It's **{name}**'s last turn.", name=name)


def clock(view: TableView) -> str:
    """With friends: when the turn or the showdown ends, or why no clock runs."""
    if view.resting:
        # Translators: all who are still in the game have missed their turns, so it waits for one of them.
        return _("Paused: everyone is away.")
    if view.stalled:
        # Translators: the turn clock was stopped while the table could not be shown. It resumes at a move.
        return _("Any move starts the clock again.")
    if not view.clocked:
        return ""
    if view.phase is Phase.DRAWN:
        # Translators: the player has drawn, and may still knock. {when} reads like "in 8 seconds".
        return _("The turn ends {when}.", when=when(view.due_at))
    if not view.dealt.ending:
        # Translators: {when} reads like "in 45 seconds".
        return _("Time runs out {when}.", when=when(view.due_at))
    if not shows_who_is_ready(view):
        # Translators: when the next round is dealt. {when} reads like "in 8 seconds".
        return _("Next round {when}.", when=when(view.due_at))
    ready = len([seat for seat in view.seats if seat.ready])
    everyone = len([seat for seat in view.seats if seat.ready or seat.awaited])
    # Translators: so many players have asked for the next round, which is dealt at a time such as "in 8 seconds".
    return _("Ready: {ready} of {all} · deal {when}", ready=ready, all=everyone, when=when(view.due_at))


def shows_who_is_ready(view: TableView) -> bool:
    """Whether a showdown marks those who have pressed Next round. A hand does only once its reader has.

    Until then it needs no edit, so none can land after the answer to that press and bring the button back.
    """
    return not (view.own and view.own.awaited)


def own_line(view: TableView) -> str:
    """The reader's score, which their cards follow, or else why they have no cards."""
    own = view.own
    if view.reader_waits or (own and own.arriving):
        return _("You join in the next round.")
    if own and own.cards:
        # Translators: {score} is what the reader's cards score, and they follow it. The shorter this is, the more cards
        # fit.
        return _("Your hand: **{score}**", score=score(own.score or 0))
    if own:
        # Translators: {place} reads like "3rd".
        return _("You are out, and placed {place}.", place=ordinal(own.place or 0))
    if view.reader_is_promised:
        return _("You have a seat in the rematch.")
    if view.reader_id is None:
        # Translators: {button} is the label "My hand".
        return _("{button} shows your cards.", button=Label.MY_HAND.bold)
    # Translators: the reader has no seat at this table.
    return _("You are watching.")


def own_cards(view: TableView) -> Hand:
    own = view.own
    return turn_screens(view.rules).hand(own.cards, own.new_card) if own and own.cards else ()


def own_absence(view: TableView) -> Note:
    if not (view.own and view.own.away and view.own.live):
        return ()
    # Translators: the reader has missed turns. A bot's win in that seat does not count. {button} is "I'm here".
    return _("A bot plays for you, but can't win for you."), _("Press {button} to play on.", button=Label.HERE.bold)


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


def _recap(view: TableView) -> str:
    """How the previous round ended, so that even a showdown that went by unseen is told."""
    if not view.recap:
        # Translators: a new game has just begun.
        return _("The cards are dealt.")
    number, names, n = view.dealt.number - 1, few(list(view.recap_names)), len(view.recap_names)
    if not n:
        # Translators: {round} is a number. Do not begin with it and a full stop, which Discord makes a list.
        return _("Nobody lost round {round}.", round=number)
    if view.reader in view.recap.seats:
        return (
            # Translators: {round} is a number. Do not begin with it and a full stop, which Discord makes a list.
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
    if kind is Kind.LEFT and seat.removed:
        # Translators: a bot plays the seat now. This must fit one line of a phone.
        return _("A moderator removed {name}.", name=name)
    if kind is Kind.LEFT:
        # Translators: the player {name} gave up the seat.
        return _("{name} left. A bot has the seat.", name=name) if seat.live else _("{name} left.", name=name)
    if kind is Kind.RETURNED and not seat.away:
        # Translators: the player {name} had been away, and plays again.
        return _("{name} is back.", name=name)
    # Translators: the bot could not reach Discord for a while, and gave that time back.
    return _("An outage stopped the clock for a while.") if kind is Kind.RESUMED else ""
