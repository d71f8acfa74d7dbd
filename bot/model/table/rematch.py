"""From a game that is over to the next one at the same table."""

from collections.abc import Container
from typing import NamedTuple

from bot.model.options import Options
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.clock import LOBBY_WAIT
from bot.model.table.guests import GuestState
from bot.model.table.seats import UNLIMITED, Eligible
from bot.model.table.table import Table


class Rematch(NamedTuple):
    table: Table
    called: list[int]  # the people to call to it


def check_may_ask(old: Table, person: Person) -> None:
    """Refuse unless the game is over, and the person played in it or asked to."""
    if not (old.roster.has_played(person.id) or old.guests.has_asked(person.id)):
        old.seat_for(person)
    if old.entry or not (old.status.closed and old.rounds):
        raise RefusedError(Reason.NOT_LEGAL)


def open_rematch(
    old: Table, person: Person, secret: bytes, now: int, *, free: Container[int] = (), eligible: Eligible = UNLIMITED
) -> Rematch:
    """Open a table with the same choices. A game with friends passes its tally on, and calls its people once.

    Those who were promised a seat get it at that call, if they are `free` and the game has only just ended.
    """
    check_may_ask(old, person)
    venue = Venue(old.channel_id, old.guild_id, group=True)
    table = Table.open(venue, person, Options(old.options.chosen), secret, now, eligible=eligible)
    table.rematch_of = old.id
    if not old.options.friends:
        return Rematch(table, [])
    table.guests = old.guests.after(old.seats, old.outcome.winner)
    old.version += 1  # so that the tally's names are not copied from a game in which one has just been forgotten
    if old.guests.called:
        return Rematch(table, [])
    old.guests.called, promised = True, old.guests.who_are(GuestState.PROMISED)
    just_ended = now < (old.outcome.closed_at or 0) + LOBBY_WAIT
    for guest in promised:
        if just_ended and guest.id in free and not table.roster.why_not_join(guest.id):
            table.join(guest, now)
    people = dict.fromkeys([*(old.seats[number].user_id for number in old.people), *(guest.id for guest in promised)])
    return Rematch(table, [user_id for user_id in people if user_id and user_id != person.id])
