"""What carries from a game with friends to its rematch: the people around the table, and the tally of wins."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot.model.people import Person
from bot.model.table.seats import Seats

MOST_INVITED = 16


class GuestState(StrEnum):
    """What a guest is at the table for, or why they are kept from it. The values are stored."""

    NOTHING = "nothing"
    INVITED = "invited"
    WAITING = "waiting"  # for a bot's seat, from the next round
    PROMISED = "promised"  # a seat in the rematch
    REMOVED = "removed"  # by the opener
    REMOVED_BY_MODERATOR = "moderated"

    @property
    def is_removed(self) -> bool:
        return self in (GuestState.REMOVED, GuestState.REMOVED_BY_MODERATOR)


@dataclass(slots=True)
class Guest:
    """What the table knows of a person apart from any seat that they hold."""

    person: Person
    state: GuestState = GuestState.NOTHING
    wins: int = 0  # in the table's earlier games
    unseated: bool = False  # they left a seat, which someone else has taken since
    left_at: int | None = None  # when they left that seat, in the table's order of exits


@dataclass(slots=True)
class GuestList:
    """The people whom a table knows apart from their seats, and what else carries over to its rematch."""

    by_id: dict[int, Guest] = field(default_factory=dict)  # in the order in which they asked
    bot_wins: int = 0  # in the earlier games
    locked: bool = False  # only those who have had a seat or an invitation may join

    def who_are(self, state: GuestState) -> list[Person]:
        return [guest.person for guest in self.by_id.values() if guest.state is state]

    def state_of(self, user_id: int) -> GuestState:
        return self.by_id[user_id].state if user_id in self.by_id else GuestState.NOTHING

    def has_asked(self, user_id: int) -> bool:
        """Whether the person is waiting for a seat, in this game or in the rematch."""
        return self.state_of(user_id) in (GuestState.WAITING, GuestState.PROMISED)

    def was_unseated(self, user_id: int) -> bool:
        return user_id in self.by_id and self.by_id[user_id].unseated

    @property
    def unseated(self) -> dict[int, Person]:
        """Those who left a seat that someone else has taken since, by when they left."""
        return {guest.left_at: guest.person for guest in self.by_id.values() if guest.left_at}

    def note(self, person: Person, state: GuestState) -> None:
        """Note what a person is here for now. A guest of whom nothing else is known is dropped."""
        guest = replace(self.by_id.pop(person.id, Guest(person)), person=person, state=state)
        if guest != Guest(person):
            self.by_id[person.id] = guest

    def seat_the_waiting(self, seats: Seats, from_round: int) -> None:
        """Give the live bots' seats to those who wait, and promise the rematch to any who are left over."""
        for person, number in zip(self.who_are(GuestState.WAITING), seats.on_offer, strict=False):
            if former := seats[number].person:
                guest = self.by_id.setdefault(former.id, Guest(former))
                guest.unseated, guest.left_at = True, None if seats[number].carried else seats[number].left_at
            seats.take_over(number, person, from_round)
            self.note(person, GuestState.NOTHING)
        self.promise_the_waiting()

    def promise_the_waiting(self) -> None:
        for person in self.who_are(GuestState.WAITING):
            self.by_id[person.id].state = GuestState.PROMISED

    def after(self, seats: Seats, winning_seat: int | None) -> "GuestList":
        """Return the list that the rematch begins with: the tally with this game counted, and who stays out."""
        following = GuestList(bot_wins=self.bot_wins, locked=self.locked)
        for user_id, guest in self.by_id.items():
            if guest.wins or guest.state.is_removed:
                state = guest.state if guest.state.is_removed else GuestState.NOTHING
                following.by_id[user_id] = Guest(guest.person, state, guest.wins)
        winner = None if winning_seat is None else seats[winning_seat]
        if winner and winner.held_by_a_bot:
            following.bot_wins += 1
        elif winner and (person := winner.person):
            following.by_id.setdefault(person.id, Guest(person)).wins += 1
        return following
