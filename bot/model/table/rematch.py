"""From a game that is over to the next one at the same table."""

from collections.abc import Container

from bot.model.options import Options
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.guests import GuestState
from bot.model.table.seats import UNLIMITED, Eligible
from bot.model.table.status import Status
from bot.model.table.table import Table

SEATS_KEPT_FOR = 60 * 60  # seconds after a game, during which its people may still be around


def check_may_ask(old: Table, person: Person) -> None:
    """Refuse unless the game is over, and the person played in it or asked to."""
    if not (old.roster.has_played(person.id) or old.guests.has_asked(person.id)):
        old.seat_for(person)
    if old.entry or not (old.status.closed and old.rounds):
        raise RefusedError(Reason.NOT_LEGAL)


def expected_back(last: Table, person: Person) -> list[Person]:
    """The others who took part in a game to its end, clockwise from this person, and then those promised a seat."""
    first = last.seat_of(person.id) or 0
    clockwise = [*last.seats[first:], *last.seats[:first]] if last.rounds else []
    stayed = [seat.person for seat in clockwise if seat.present and not seat.carried]
    people = {each.id: each for each in (*stayed, *last.guests.who_are(GuestState.PROMISED)) if each}
    return [each for each in people.values() if each.id != person.id]


def open_rematch(
    last: Table, person: Person, secret: bytes, now: int, *, free: Container[int] = (), eligible: Eligible = UNLIMITED
) -> Table:
    """Open the table that follows the `last` one, which is a game that is over or a rematch's lobby that closed.

    It has the same choices. With friends it has the tally too, and keeps the seats of those who are `free` to sit.
    """
    venue = Venue(last.channel_id, last.guild_id, group=True)
    table = Table.open(venue, person, Options(last.options.chosen), secret, now, eligible=eligible)
    table.rematch_of = last.id
    if not last.options.friends:
        return table
    # A lobby that closed has lost its seats, so its lock would keep out the very people who sat in it.
    if reason := last.roster.why_kept_out(person.id) if last.rounds else last.roster.removal_of(person.id):
        raise RefusedError(reason)
    table.guests = last.guests.after(last.seats, last.outcome.winner)
    last.version += 1  # so that it gets one rematch, and no name is copied from it that has just been forgotten
    just_ended = now < (last.outcome.closed_at or 0) + SEATS_KEPT_FOR
    for guest in expected_back(last, person):
        if just_ended and guest.id in free and not _has_gone(last, guest) and not table.roster.why_not_join(None):
            table.carry_over(guest, now)
    for guest in _known_to(last):
        if table.roster.why_kept_out(guest.id) is Reason.LOCKED:
            table.guests.note(guest, GuestState.INVITED)
    return table


def _known_to(last: Table) -> list[Person]:
    """Everyone who had a seat or an invitation, whom a locked table lets in again."""
    guests = [guest.person for guest in last.guests.by_id.values() if not last.roster.why_kept_out(guest.person.id)]
    return [*(seat.person for seat in last.seats if seat.person), *guests]


def _has_gone(last: Table, person: Person) -> bool:
    """Whether the person was away when the game ended, or ended it by quitting."""
    number = last.seat_of(person.id)
    return number is not None and (last.seats[number].away or last.status is Status.QUIT)
