"""A table: people and bots at a game. Each verb refuses, or changes it and plays on until it waits for a person."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from bot.engine import Game, Move
from bot.model.contests.standings import Entry
from bot.model.options import Choices, Options
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.table.events import Kind
from bot.model.table.guests import GuestList, GuestState
from bot.model.table.outcome import Outcome
from bot.model.table.roster import Roster
from bot.model.table.rounds import Combination, Rounds
from bot.model.table.seats import UNLIMITED, Eligible, Seat, Seats
from bot.model.table.status import ABANDONED, LOBBY_WAIT, Outages, Status, TableClock


@dataclass(slots=True)
class Table:
    guild_id: int | None
    channel_id: int
    options: Options
    secret: bytes
    clock: TableClock
    seats: Seats = field(default_factory=Seats)
    rounds: Rounds | None = None  # none before the deal
    guests: GuestList = field(default_factory=GuestList)
    outcome: Outcome = field(default_factory=Outcome)
    language: str = "en"  # of its shared message
    entry: Entry | None = None
    rematch_of: int | None = None
    can_call: bool = field(default=False, compare=False)  # it is a lobby in a server that has a players' role
    id: int = 0
    version: int = 0
    status: Status = Status.LOBBY

    @classmethod
    def open(
        cls,
        venue: Venue,
        person: Person,
        options: Options,
        secret: bytes,
        now: int,
        *,
        entry: Entry | None = None,
        eligible: Eligible = UNLIMITED,
    ) -> "Table":
        """Open a lobby, or without friends deal a game at once."""
        if options.friends and not venue.has_company:
            raise RefusedError(Reason.NO_COMPANY)
        table = cls(venue.guild_id, venue.channel_id, options, secret, TableClock(now), entry=entry)
        table.seats.append(Seat.of(person, 0, claimed=entry is None))
        if options.friends:
            table.version = 1
            table.clock.start(now, LOBBY_WAIT)
        else:
            table.deal(person, now, eligible)
        return table

    # Questions

    @property
    def board_id(self) -> int:
        return self.guild_id or self.channel_id

    @property
    def roster(self) -> Roster:
        return Roster(self.seats, self.guests, self.options, self.status, self.game)

    @property
    def play(self) -> Rounds:
        assert self.rounds, "a lobby has no cards"
        return self.rounds

    @property
    def game(self) -> Game | None:
        return self.rounds.game if self.rounds else None

    @property
    def dealt(self) -> Game:
        return self.play.game

    @property
    def people(self) -> list[int]:
        return self.seats.people

    @property
    def clocked(self) -> bool:
        """Whether turns and showdowns are timed, which they are while one person could keep another waiting."""
        is_running = self.status is Status.PLAYING and not self.clock.stalled
        return is_running and self.roster.company > 1 and not self.play.resting

    @property
    def awaited(self) -> int | None:
        """The person whose turn the clock is running on."""
        return self.seats[self.dealt.round.turn].user_id if self.clocked and not self.dealt.round.ending else None

    @property
    def ping_at(self) -> int | None:
        """When that person is to be called, unless they have begun their turn."""
        return None if self.awaited is None or self.dealt.round.picked_up else self.clock.ping_at(self.options.clock)

    def seat_of(self, user_id: int) -> int | None:
        return self.seats.held_by(user_id)

    def seat_for(self, person: Person) -> int:
        return self.roster.seat_for(person)

    def is_followed_by(self, user_id: int) -> bool:
        """Whether the person's private copy is kept up to date."""
        return not self.roster.has_left(user_id)

    def is_current(self, version: int) -> bool:
        """Whether the cards still lie as a button of that version showed them."""
        return (self.rounds.since if self.rounds else 0) <= version <= self.version

    # Gathering

    def join(self, person: Person, now: int) -> None:
        """Sit down in a lobby. In a running game, ask for a bot's seat, or else for a seat in the rematch."""
        if self.roster.is_carried(person.id) and not self.status.closed:
            self.come_back(person, now)
            return
        if reason := self.roster.why_not_join(person.id):
            raise RefusedError(reason)
        with self._action(now):
            if self.status is Status.LOBBY:
                self.seats.append(Seat.of(person, 0))
                self.guests.note(person, GuestState.NOTHING)
            else:
                self.guests.note(
                    person, GuestState.WAITING if self.roster.may_drop_in(person.id) else GuestState.PROMISED
                )

    def carry_over(self, person: Person, now: int) -> None:
        """Keep a seat in a rematch's lobby for someone from the last game, who has not asked for it yet."""
        with self._action(now):
            self.seats.append(replace(Seat.of(person, 0), carried=True))

    def invite(self, host: Person, guest: Person, now: int) -> None:
        """Note that a person has been called to this table, which happens once."""
        self.roster.need_invitable(host, guest)
        with self._action(now):
            self.guests.note(guest, GuestState.INVITED)

    def set_up(self, opener: Person, choices: Choices, now: int) -> None:
        """Change a lobby's options."""
        self.roster.need_opener(opener)
        options = self.options.changed(choices, people=len(self.seats))
        with self._action(now, presser=opener):
            self.options = options

    def lock(self, opener: Person, now: int, *, locked: bool) -> None:
        """Keep the table and its rematches to those who are seated or invited, or open it to all again."""
        self.roster.need_opener(opener)
        with self._action(now, presser=opener):
            self.guests.locked = locked

    def remove(self, opener: Person, user_id: int, now: int) -> None:
        """Take another person out of a lobby, and keep them from the game and its rematches."""
        self.roster.need_opener(opener)
        if (seat := self.seat_of(user_id)) is None:
            raise RefusedError(Reason.NOT_IN_LOBBY)
        self._remove(seat, GuestState.REMOVED, now)

    def deal(self, person: Person, now: int, eligible: Eligible = UNLIMITED) -> None:
        """Begin the game. For its first minute a lobby waits for its opener to do that."""
        self.roster.need_dealer(person, opener_only=now < self.clock.anyone_deals_at)
        with self._action(now, presser=person):
            self.seats.fill(self.options.rules, eligible if self.options.ranked else UNLIMITED)
            self.rounds = Rounds.first(self.seats, self.secret, self.options, self.entry)
            self.status = Status.PLAYING

    # Play

    def move(self, person: Person, move: Move | Combination, now: int) -> None:
        seat = self.roster.player_seat(person)
        if isinstance(move, Move):
            self.play.check(seat, move)
            with self._action(now, presser=person):
                self.play.play(move, Kind.PLAYED)
        else:
            move.check(self.play, seat)
            with self._action(now, presser=person):
                move.play(self.play)

    def next_round(self, person: Person, now: int) -> None:
        """Note that a person is done with a showdown. The next round is dealt when all who were dealt in are.

        After the round that decided the game, it takes the person on to the result. A second press changes nothing.
        """
        if self.status is Status.FINISHED:
            seat = self.seats.dealt_to(person.id)
            seat = self.seat_for(person) if seat is None else seat
            if seat not in self.play.ready:
                self.play.ready, self.version = self.play.ready | {seat}, self.version + 1
            return
        seat = self.roster.player_seat(person)
        self.play.check_next_round(seat)
        if self.play.counts_next_round(seat):
            with self._action(now, presser=person):
                self.play.ready |= {seat}

    def come_back(self, person: Person, now: int) -> None:
        """Note that a person is here. That changes nothing unless they were away or carried, or the clock stopped."""
        if (number := self.seat_of(person.id)) is None or self.status.closed:
            return
        if self.seats[number].away or self.seats[number].carried or self.clock.stalled:
            with self._action(now, presser=person):
                pass  # the press itself is the change

    def carry_to(self, venue: Venue) -> None:
        """Move a daily deal to wherever its player has opened it."""
        self.guild_id, self.channel_id = venue.guild_id, venue.channel_id

    # Leaving

    def leave(self, person: Person, now: int) -> None:
        """Leave at no cost: a lobby, a game that one is out of, or the wait for a seat."""
        if self.roster.is_playing(person.id):
            raise RefusedError(Reason.DEALT_SINCE)
        self.quit(person, now)

    def quit(self, person: Person, now: int) -> None:
        """Leave, which is a loss for someone who is still in a game. An entrant withdraws from the contest."""
        self.status.need_open()
        if self.guests.has_asked(person.id):
            with self._action(now):
                self.guests.note(person, GuestState.NOTHING)
            if self.seat_of(person.id) is None:
                return
        self._vacate(self.seat_for(person), now)

    def hand_to_bot(self, moderator: Person, user_id: int, now: int) -> None:
        """Take a person's seat away, at no cost to them, and keep them from the rematches. The others play on."""
        self.status.need_open()
        if (seat := self.seat_of(user_id)) is None:
            raise RefusedError(Reason.OVERTAKEN)
        if self.people == [seat]:
            self.end(moderator, now)
        else:
            if self.seats[seat].out_at is None:  # someone who is out has earned their result
                self.seats[seat].settled = True
            self._remove(seat, GuestState.REMOVED_BY_MODERATOR, now)

    def forget(self, user_id: int, now: int) -> None:
        """Take the person's name off the table, and let them leave with no result.

        A table that had removed them is locked, since it can no longer tell them from a newcomer.
        """
        number = self.seats.dealt_to(user_id)
        if self.status.closed or (number is None and user_id not in self.guests.by_id):
            return
        if self.guests.state_of(user_id).is_removed:
            self.guests.locked = True
        self.guests.by_id.pop(user_id, None)
        if number is not None:
            self.seats[number].forget()
        if number is not None and self.seats[number].present:
            self._vacate(number, now, last=Status.ENDED)
        else:
            with self._action(now):
                pass  # raises the version, and stops a clock that ran only because the person was waiting

    def end(self, moderator: Person, now: int) -> None:
        """Close the table with no result for anyone."""
        self.status.need_open()
        with self._action(now):
            self.outcome.closer_id, self.outcome.closer = moderator.id, moderator.name
            self._close(Status.ENDED, now)

    # The clock

    def time_out(self, now: int, outages: Outages = ()) -> None:
        """Act on the deadline, if it has come even with the time added that the bot was down."""
        self.clock.allow(outages, now)
        if self.clock.is_due(now):
            with self._action(now):
                if self.clocked:
                    self.play.time_out()
                else:
                    self._close(Status.EXPIRED if self.rounds else Status.ENDED, now)

    def stop_if_too_late(self, now: int) -> None:
        """Close a game that has outlived its contest."""
        if self.entry and self.entry.closes_at <= now and not self.status.closed:
            with self._action(now):
                self._close(Status.EXPIRED, now)

    def stall(self, now: int) -> None:
        """Stop timing turns until the next press."""
        if self.clocked:
            with self._action(now):
                self.clock.stalled = True

    # What every action goes through

    @contextmanager
    def _action(self, now: int, presser: Person | None = None) -> Iterator[None]:
        """Wrap a change: afterwards the bots play, the game may end, and the deadline and version move on.

        A press shows that its person is there, so it brings them back and starts a clock that was stopped.
        """
        timed, position = self.clocked and self.play.wait, self.rounds and self.rounds.position
        if presser and self.rounds:
            self.rounds.attend(self.seat_for(presser), presser, resumes_clock=self.clock.stalled)
            self.clock.stalled = False
        elif presser:
            self.seats[self.seat_for(presser)].carried = False
        yield
        self.version += 1
        if self.status is Status.PLAYING:
            self._play_on(now)
        if self.rounds and self.rounds.position != position:
            self.rounds.since = self.version
        if self.status is Status.LOBBY:
            self.options = self.options.changed({}, people=len(self.seats))
            self.clock.start(now, LOBBY_WAIT)
        elif self.status is Status.PLAYING and not self.clocked:
            self.clock.start(now, ABANDONED)
        elif self.status is Status.PLAYING and self.play.wait != timed:
            self.clock.start(now, self.play.seconds_to_wait)

    def _play_on(self, now: int) -> None:
        """Play until a person has to choose, or the game is over."""
        rounds = self.play
        rounds.deal_if_all_are_ready()
        self._play_round()
        if rounds.deserted:
            self._hand_to_bots(rounds.still_in, now)
            self._play_round()
        if rounds.is_over:
            self.outcome.winner, self.outcome.score = rounds.finish(), rounds.contest_score
            self._close(Status.FINISHED, now)
        elif rounds.resting:  # those who are away may take a week to come back
            self._settle([number for number in self.people if not rounds.game.lives[number]], now)

    def _play_round(self) -> None:
        """Play the round as far as it goes without a person. At its end, seat those who wait."""
        self.play.play_until_a_choice(newcomer_waits=bool(self.guests.who_are(GuestState.WAITING)))
        if self.dealt.round.ending and self.dealt.winner is None:
            self.guests.seat_the_waiting(self.seats, self.dealt.number + 1)

    def _remove(self, number: int, state: GuestState, now: int) -> None:
        person = self.seats[number].person
        assert person
        self.guests.note(person, state)
        self._vacate(number, now)

    def _vacate(self, number: int, now: int, last: Status = Status.QUIT) -> None:
        """Empty a seat. A lobby drops it, and in a game a bot takes over. The last person closes the table."""
        with self._action(now):
            if not self.rounds:
                del self.seats[number]
                if not self.seats:
                    self._close(Status.ENDED, now)
                return
            seat = self.seats[number]
            if not seat.is_persons_in(self.dealt.number):  # a newcomer who has had no cards yet gets no result
                seat.settled = True
            if self.people == [number]:
                self._close(last, now)
            else:
                self._hand_to_bots([number], now)
                self.clock.stalled = self.clock.stalled and len(self.people) > 1

    def _hand_to_bots(self, numbers: Sequence[int], now: int) -> None:
        """Let these seats' people leave, each with their result. Someone who was away left when they went away."""
        for number in numbers:
            seat = self.seats[number]
            seat.left_at, seat.missed = seat.left_at or self.seats.next_exit, 0
        self._settle(numbers, now)
        for number in numbers:
            self.play.hand_over(number)

    def _close(self, status: Status, now: int) -> None:
        self.status, self.outcome.closed_at = status, now
        self.clock.stop()
        self.guests.promise_the_waiting()
        self.seats.release_all(given_up=status in (Status.QUIT, Status.EXPIRED))
        if status is not Status.ENDED:
            self._settle(self.people, now)

    def _settle(self, numbers: Sequence[int], now: int) -> None:
        if self.entry is None:
            self.outcome.settle(self.seats, self.guests, numbers, self.options, now)
