"""What carries from a game with friends to its rematch: the people around the table, and the tally of wins."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.model.people import Person
from bot.model.table.seats import Seat, Seats

MOST_INVITED = 16


class GuestState(StrEnum):
    """What a guest is at the table for. The values are stored."""

    NOTHING = "nothing"
    INVITED = "invited"
    WAITING = "waiting"  # for a bot's seat, from the next round
    PROMISED = "promised"  # a seat in the rematch


@dataclass(slots=True)
class Guest:
    """What the table knows of a person apart from any seat that they hold."""

    person: Person
    state: GuestState = GuestState.NOTHING
    wins: int = 0  # in the table's earlier games
    unseated: bool = False  # they left a seat, which someone else has taken since


@dataclass(slots=True)
class GuestList:
    by_id: dict[int, Guest] = field(default_factory=dict)  # in the order in which they asked
    bot_wins: int = 0  # in the earlier games
    called: bool = False  # the game's people have been called for a rematch

    def who_are(self, state: GuestState) -> list[Person]:
        return [guest.person for guest in self.by_id.values() if guest.state is state]

    def state_of(self, user_id: int) -> GuestState:
        return self.by_id[user_id].state if user_id in self.by_id else GuestState.NOTHING

    def has_asked(self, user_id: int) -> bool:
        """Whether the person is waiting for a seat, in this game or in the rematch."""
        return self.state_of(user_id) in (GuestState.WAITING, GuestState.PROMISED)

    def was_unseated(self, user_id: int) -> bool:
        return user_id in self.by_id and self.by_id[user_id].unseated

    def note(self, person: Person, state: GuestState) -> None:
        """Note what a person is here for now. A guest of whom nothing else is known is dropped."""
        guest = replace(self.by_id.pop(person.id, Guest(person)), person=person, state=state)
        if guest != Guest(person):
            self.by_id[person.id] = guest

    def seat_the_waiting(self, seats: Seats, from_round: int) -> None:
        """Give the live bots' seats to those who wait, and promise the rematch to any who are left over."""
        for person, number in zip(self.who_are(GuestState.WAITING), seats.on_offer, strict=False):
            if former := _person_in(seats[number]):
                self.by_id.setdefault(former.id, Guest(former)).unseated = True
            seats.take_over(number, person, from_round)
            self.note(person, GuestState.NOTHING)
        self.promise_the_waiting()

    def promise_the_waiting(self) -> None:
        for person in self.who_are(GuestState.WAITING):
            self.by_id[person.id].state = GuestState.PROMISED

    def after(self, seats: Seats, winning_seat: int | None) -> "GuestList":
        """The tally with this game counted, once it has a winner. The rematch begins with it."""
        winner = None if winning_seat is None else seats[winning_seat]
        guests = {key: Guest(guest.person, wins=guest.wins) for key, guest in self.by_id.items() if guest.wins}
        if winner and not winner.held_by_a_bot and (person := _person_in(winner)):
            guests.setdefault(person.id, Guest(person)).wins += 1
        return GuestList(guests, self.bot_wins + bool(winner and winner.held_by_a_bot))


def _person_in(seat: Seat) -> Person | None:
    return None if seat.user_id is None else Person(seat.user_id, seat.name, seat.username, seat.novice)
