"""Who is at a table, and what each of them may do there. It answers or refuses, and changes nothing."""

from dataclasses import dataclass

from bot.engine import Game
from bot.model.options import Options
from bot.model.people import Person
from bot.model.refusals import Reason, RefusedError
from bot.model.table.guests import MOST_INVITED, GuestList, GuestState
from bot.model.table.seats import Seats
from bot.model.table.status import Status

_REMOVALS = {GuestState.REMOVED: Reason.REMOVED, GuestState.REMOVED_BY_MODERATOR: Reason.REMOVED_BY_MODERATOR}
_NEWCOMER = 0  # an id that nobody has


@dataclass(frozen=True, slots=True)
class Roster:
    seats: Seats
    guests: GuestList
    options: Options
    status: Status
    game: Game | None

    @property
    def company(self) -> int:
        """How many people have a seat, or are waiting for a bot's."""
        return len(self.seats.people) + len(self.guests.who_are(GuestState.WAITING))

    def has(self, user_id: int) -> bool:
        """Whether the person has a seat, or is waiting for one."""
        return self.seats.held_by(user_id) is not None or self.guests.has_asked(user_id)

    def has_played(self, user_id: int) -> bool:
        """Whether the person has a seat, or had one and left it."""
        return self.seats.dealt_to(user_id) is not None or self.guests.was_unseated(user_id)

    def has_left(self, user_id: int) -> bool:
        """Whether the person was removed, or gave up a seat and has not asked for another."""
        return self.guests.state_of(user_id).is_removed or (self.has_played(user_id) and not self.has(user_id))

    def is_carried(self, user_id: int) -> bool:
        """Whether the person has a seat only because they had one in the last game."""
        seat = self.seats.held_by(user_id)
        return seat is not None and self.seats[seat].carried

    def is_playing(self, user_id: int) -> bool:
        """Whether the person has been dealt into the running game and is still in it, so that leaving is a loss."""
        seat = self.seats.held_by(user_id)
        if seat is None or self.game is None or self.status.closed or self.seats[seat].carried:
            return False
        return bool(self.game.lives[seat]) and self.seats[seat].is_persons_in(self.game.number)

    def seat_for(self, person: Person) -> int:
        """The person's seat, or a refusal that says how to get one or whose table this is."""
        if (seat := self.seats.held_by(person.id)) is not None:
            return seat
        if self.guests.has_asked(person.id):
            raise RefusedError(Reason.NOT_DEALT_IN)
        if removal := self.removal_of(person.id):
            raise RefusedError(removal)
        if self.status is Status.PLAYING and not self.why_not_join(person.id):
            raise RefusedError(Reason.JOIN_TO_PLAY)
        raise RefusedError(Reason.NOT_SEATED, next((seat.name for seat in self.seats if seat.present), ""))

    def player_seat(self, person: Person) -> int:
        """The person's seat, or a refusal unless the game is being played."""
        self.status.need_open()
        seat = self.seat_for(person)
        if self.game is None:
            raise RefusedError(Reason.NOT_LEGAL)
        return seat

    def may_drop_in(self, user_id: int) -> bool:
        """Whether a bot's seat is left for the person. Nobody has two seats in one game."""
        return not self.has_played(user_id) and len(self.guests.who_are(GuestState.WAITING)) < len(self.seats.on_offer)

    def removal_of(self, user_id: int) -> Reason | None:
        """The refusal for someone who was taken off this table, in this game or in one before it."""
        return _REMOVALS.get(self.guests.state_of(user_id))

    def why_kept_out(self, user_id: int) -> Reason | None:
        """What keeps this person from the table even when it has room."""
        is_known = self.has_played(user_id) or self.guests.state_of(user_id) is not GuestState.NOTHING
        return self.removal_of(user_id) or (Reason.LOCKED if self.guests.locked and not is_known else None)

    def why_not_join(self, user_id: int | None) -> Reason | None:
        """Say why a person cannot have a seat or the promise of one. With no person, only the room is checked."""
        if user_id is None:
            return self._why_no_room(_NEWCOMER)
        return self.why_kept_out(user_id) or self._why_no_room(user_id)

    def _why_no_room(self, user_id: int) -> Reason | None:
        seat = self.seats.held_by(user_id)
        if self.status.closed:
            return Reason.GAME_OVER
        if not self.options.friends:
            return Reason.NOT_LEGAL
        if (seat is not None and self.seats[seat].out_at is None) or self.guests.has_asked(user_id):
            return Reason.ALREADY_SEATED
        if self.status is Status.LOBBY:
            return Reason.LOBBY_FULL if len(self.seats) == self.options.most_people else None
        # One of the rematch's seats is its opener's.
        promises_left = len(self.guests.who_are(GuestState.PROMISED)) < self.options.most_people - 1
        return None if promises_left or self.may_drop_in(user_id) else Reason.LOBBY_FULL

    def need_invitable(self, host: Person, guest: Person) -> None:
        """Refuse unless there is room for the guest, who has not been called before. The opener may undo a removal."""
        self.status.need_open()
        opener = self.seats[self.seats.people[0]]
        if self.removal_of(guest.id) and opener.user_id != host.id:
            raise RefusedError(Reason.NOT_THE_OPENER, opener.name)
        if self.guests.state_of(guest.id) is GuestState.INVITED:
            raise RefusedError(Reason.ALREADY_INVITED, guest.name)
        if len(self.guests.who_are(GuestState.INVITED)) == MOST_INVITED:
            raise RefusedError(Reason.TOO_MANY_INVITED)
        if reason := self._why_no_room(guest.id):
            raise RefusedError(Reason.ALREADY_HERE if reason is Reason.ALREADY_SEATED else reason, guest.name)

    def need_opener(self, person: Person) -> None:
        """Refuse unless this is a lobby, and the person has its first seat."""
        if self._lobby_seat(person) != 0:
            raise RefusedError(Reason.NOT_THE_OPENER, self.seats[0].name)

    def need_dealer(self, person: Person, *, opener_only: bool) -> None:
        """Refuse unless this is a lobby, and the person may deal it."""
        seat = self._lobby_seat(person)
        if seat is None:
            raise RefusedError(self.why_not_join(person.id) or Reason.JOIN_FIRST)
        if seat != 0 and opener_only:
            raise RefusedError(Reason.OPENER_DEALS_FIRST, self.seats[0].name)

    def _lobby_seat(self, person: Person) -> int | None:
        self.status.need_open()
        if self.game:
            raise RefusedError(Reason.DEALT_SINCE)
        return self.seats.held_by(person.id)
