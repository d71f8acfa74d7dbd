"""A table: people and bots at a game. Each verb refuses, or changes it and plays on until it waits for a person."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from bot.engine import DRAW, PASS, Game, Hand, Move
from bot.engine.shuffle import deck_for
from bot.model.clock import ABANDONED, LOBBY_WAIT, SHOWDOWN_PAUSE, Outages, TableClock
from bot.model.eligibility import Eligibility
from bot.model.evening import MOST_INVITED, Evening, Wish
from bot.model.events import Kind
from bot.model.options import Choices, Options
from bot.model.outcome import Outcome
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.rounds import Rounds
from bot.model.seats import Seat, Seats
from bot.model.standings import ROUNDS, ContestScore, Entry
from bot.model.status import Status

Eligible = Mapping[int, Eligibility]  # by user id; nothing limits someone who is not in it
UNLIMITED: Eligible = MappingProxyType({})


@dataclass(slots=True)
class Table:
    guild_id: int | None
    channel_id: int
    options: Options
    secret: bytes
    clock: TableClock
    seats: Seats = field(default_factory=Seats)
    rounds: Rounds | None = None  # none before the deal
    evening: Evening = field(default_factory=Evening)
    outcome: Outcome = field(default_factory=Outcome)
    language: str = "en"  # of its shared message
    entry: Entry | None = None
    rematch_of: int | None = None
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
        with table._action(now):
            table._sit(person)
            if not options.friends:
                table._deal(eligible)
        return table

    # What it is

    @property
    def board_id(self) -> int:
        return self.guild_id or self.channel_id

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
    def shared(self) -> bool:
        return self.seats.shared

    @property
    def clocked(self) -> bool:
        """Whether turns and showdowns are timed."""
        return self.status is Status.PLAYING and len(self.people) > 1 and not (self.play.resting or self.clock.stalled)

    @property
    def awaited(self) -> int | None:
        """The person whose turn the clock is running on."""
        return self.seats[self.dealt.round.turn].user_id if self.clocked and not self.dealt.round.ending else None

    @property
    def ping_at(self) -> int | None:
        """When that person is to be called, unless they have begun their turn."""
        return None if self.awaited is None or self.dealt.round.picked_up else self.clock.ping_at(self.options.clock)

    @property
    def may_play_long(self) -> bool:
        """Whether the next verb could leave the bots a long game to finish among themselves."""
        return self.status is Status.PLAYING and self.entry is None and self.play.may_leave_bots_a_long_game

    def seat_of(self, user_id: int) -> int | None:
        return self.seats.held_by(user_id)

    def seat_for(self, person: Person) -> int:
        """The person's seat, or a refusal that says whose table this is."""
        seat = self.seat_of(person.id)
        if seat is None and self.evening.has_asked(person.id):
            raise RefusedError(Reason.NOT_DEALT_IN)
        if seat is None:
            raise RefusedError(Reason.NOT_SEATED, self.seats[self.people[0]].name if self.people else "")
        return seat

    def has(self, user_id: int) -> bool:
        """Whether the person has a seat, or is waiting for one."""
        return self.seat_of(user_id) is not None or self.evening.has_asked(user_id)

    def is_playing(self, user_id: int) -> bool:
        """Whether the person has been dealt into the running game and is still in it, so that leaving is a loss."""
        seat = self.seat_of(user_id)
        if seat is None or self.status is not Status.PLAYING:
            return False
        return bool(self.dealt.lives[seat]) and self.seats[seat].is_persons_in(self.dealt.number)

    def has_played(self, user_id: int) -> bool:
        """Whether the person has a seat, or had one and left it."""
        return self.seats.dealt_to(user_id) is not None or self.evening.was_unseated(user_id)

    def is_followed_by(self, user_id: int) -> bool:
        """Whether the person's private copy is kept up to date. It is, unless they have left."""
        return self.has(user_id) or not self.has_played(user_id)

    def is_current(self, version: int) -> bool:
        """Whether the cards still lie as a button of that version showed them."""
        return (self.rounds.since if self.rounds else 0) <= version <= self.version

    def why_not_join(self, user_id: int | None) -> Reason | None:
        """What keeps this person, or with none a newcomer, from a seat or the promise of one."""
        seat = None if user_id is None else self.seat_of(user_id)
        if self.status.closed:
            return Reason.GAME_OVER
        if not self.options.friends:
            return Reason.NOT_LEGAL
        if (seat is not None and self.seats[seat].out_at is None) or self.evening.has_asked(user_id or 0):
            return Reason.ALREADY_SEATED
        if self.status is Status.LOBBY:
            return Reason.LOBBY_FULL if len(self.seats) == self.options.most_people else None
        promises_left = len(self.evening.wishing(Wish.PROMISED)) < self.options.most_people - 1  # one is the opener's
        return None if promises_left or self._may_drop_in(user_id or 0) else Reason.LOBBY_FULL

    def need_opener(self, person: Person) -> None:
        self._need_lobby()
        if self.seat_of(person.id) != 0:
            raise RefusedError(Reason.NOT_THE_OPENER, self.seats[0].name)

    # Gathering

    def join(self, person: Person, now: int) -> None:
        """Sit down in a lobby. In a running game, ask for a bot's seat, or else for a seat in the rematch."""
        if reason := self.why_not_join(person.id):
            raise RefusedError(reason)
        with self._action(now):
            if self.status is Status.LOBBY:
                self._sit(person)
            else:
                self.evening.note(person, Wish.WAITING if self._may_drop_in(person.id) else Wish.PROMISED)

    def invite(self, guest: Person, now: int) -> None:
        """Note that a person has been called to this table, which happens once."""
        if self.evening.wish_of(guest.id) is Wish.INVITED:
            raise RefusedError(Reason.ALREADY_INVITED, guest.name)
        if len(self.evening.wishing(Wish.INVITED)) == MOST_INVITED:
            raise RefusedError(Reason.TOO_MANY_INVITED)
        if reason := self.why_not_join(guest.id):
            raise RefusedError(Reason.ALREADY_HERE if reason is Reason.ALREADY_SEATED else reason, guest.name)
        with self._action(now):
            self.evening.note(guest, Wish.INVITED)

    def set_up(self, opener: Person, choices: Choices, now: int) -> None:
        """Change a lobby's options."""
        self.need_opener(opener)
        options = self.options.changed(choices, people=len(self.seats))
        with self._action(now):
            self.options = options

    def remove(self, opener: Person, user_id: int, now: int) -> None:
        self.need_opener(opener)
        if (seat := self.seat_of(user_id)) is None:
            raise RefusedError(Reason.NOT_IN_LOBBY)
        self._vacate(seat, now)

    def deal(self, person: Person, now: int, eligible: Eligible = UNLIMITED) -> None:
        """Begin the game. For its first minute a lobby waits for its opener to do that."""
        self._need_lobby()
        if self.seat_of(person.id) is None:
            raise RefusedError(Reason.JOIN_FIRST)
        if self.seat_of(person.id) != 0 and now < self.clock.anyone_deals_at:
            raise RefusedError(Reason.OPENER_DEALS_FIRST, self.seats[0].name)
        with self._action(now):
            self._deal(eligible)

    @property
    def tally(self) -> Evening:
        """The evening's wins, with this game's once it has a winner."""
        return self.evening.after(None if self.outcome.winner is None else self.seats[self.outcome.winner])

    # Play

    def move(self, person: Person, move: Move, now: int) -> None:
        with self._press(self._mover(person, move), person, now):
            self.play.play(move, Kind.PLAYED)

    def exchange(self, person: Person, take: Move, discard: Move, now: int) -> None:
        """Take a card from the middle, and put one of the hand's in its place."""
        seat = self._mover(person, take)
        trial = Game(self.dealt.rules, self.dealt.log)
        trial.play(take)
        if take.card is None or trial.round.turn != seat or discard not in trial.round.legal:
            raise RefusedError(Reason.NOT_LEGAL)
        with self._press(seat, person, now):
            self.play.play(take, Kind.PLAYED)
            self.play.play(discard, Kind.PLAYED)

    def draw_again(self, person: Person, now: int) -> None:
        """End the turn, let the bots play, and draw."""
        seat = self._mover(person, PASS)
        with self._press(seat, person, now):
            self.play.play(PASS, Kind.PLAYED)
            self.play.play_until_a_choice()
            if self.dealt.round.turn == seat and DRAW in self.dealt.round.legal:
                self.play.play(DRAW, Kind.PLAYED)

    def draw_and_pass(self, person: Person, now: int) -> None:
        with self._press(self._mover(person, DRAW), person, now):
            self.play.play(DRAW, Kind.PLAYED)
            if PASS in self.dealt.round.legal:
                self.play.play(PASS, Kind.PLAYED)

    def next_round(self, person: Person, now: int) -> None:
        """Be done with a showdown. The next round is dealt when everyone who is still in is.

        After the round that decided the game, it takes the person on to the result. A second press changes nothing.
        """
        if self.status is Status.FINISHED:
            seat = self.seats.dealt_to(person.id)
            seat = self.seat_for(person) if seat is None else seat
            if seat not in self.play.ready:
                self.play.ready, self.version = self.play.ready | {seat}, self.version + 1
            return
        seat = self._player(person)
        if not self.dealt.round.ending:
            raise RefusedError(Reason.NOT_LEGAL)
        if self.play.resting and not self.dealt.lives[seat]:
            raise RefusedError(Reason.OUT_OF_CHIPS)
        if seat not in self.play.ready:
            with self._press(seat, person, now):
                self.play.ready |= {seat}

    def come_back(self, person: Person, now: int) -> None:
        """Show that the person is there. It changes the table only if they were away, or if the clock was stopped."""
        seat = self.seat_of(person.id)
        if seat is not None and self.status is Status.PLAYING and (self.seats[seat].away or self.clock.stalled):
            with self._action(now):
                self._attend(seat, person)

    def carry_to(self, venue: Venue) -> None:
        """Move a daily deal to wherever its player has opened it."""
        self.guild_id, self.channel_id = venue.guild_id, venue.channel_id

    # Leaving

    def leave(self, person: Person, now: int) -> None:
        """Leave at no cost: a lobby, a game that one is out of, or the wait for a seat."""
        if self.is_playing(person.id):
            raise RefusedError(Reason.DEALT_SINCE)
        self.quit(person, now)

    def quit(self, person: Person, now: int) -> None:
        """Leave, which is a loss for someone who is still in a game. An entrant withdraws from the contest."""
        self._need_open()
        if not self.evening.has_asked(person.id):
            self._vacate(self.seat_for(person), now)
            return
        with self._action(now):
            self.evening.note(person, Wish.NOTHING)
        if (seat := self.seat_of(person.id)) is not None:
            self._vacate(seat, now)

    def hand_to_bot(self, moderator: Person, user_id: int, now: int) -> None:
        """Take a person's seat away, at no cost to them. The others play on."""
        self._need_open()
        if (seat := self.seat_of(user_id)) is None:
            raise RefusedError(Reason.OVERTAKEN)
        if self.people == [seat]:
            self.end(moderator, now)
        else:
            self.seats[seat].settled |= self.seats[seat].out_at is None  # someone who is out has earned their result
            self._vacate(seat, now)

    def forget(self, user_id: int, now: int) -> None:
        """Take the person's name off the table, and let them leave with no result."""
        number = self.seats.dealt_to(user_id)
        if self.status.closed or (number is None and user_id not in self.evening.guests):
            return
        self.evening.guests.pop(user_id, None)
        self.version += 1
        if number is not None:
            seat = self.seats[number]
            seat.settled, seat.name, seat.username = True, "", ""
            if seat.present:
                self._vacate(number, now, last=Status.ENDED)

    def end(self, moderator: Person, now: int) -> None:
        """Close the table with no result for anyone."""
        self._need_open()
        with self._action(now):
            self.outcome.closer_id, self.outcome.closer = moderator.id, moderator.name
            self._close(Status.ENDED, now)

    # The clock

    def time_out(self, now: int, outages: Outages = ()) -> None:
        """Act on the deadline, if it has come even with the time added that the bot was down."""
        self.clock.allow(outages, now)
        if not self.clock.is_due(now):
            return
        with self._action(now):
            if not self.clocked:
                self._close(Status.EXPIRED if self.rounds else Status.ENDED, now)
            elif self.dealt.round.ending:
                self.play.deal_next(self._deck)
            else:
                late = self.seats[self.dealt.round.turn]
                late.missed += 1
                late.left_at = self.seats.next_exit if late.away else None
                self.play.play_bot_turn(Kind.TIMED_OUT)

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

    # How it moves

    @contextmanager
    def _action(self, now: int) -> Iterator[None]:
        """Wrap a change: afterwards the bots play, the game may end, and the deadline and version move on."""
        timed, position = self._timed_turn(), self.rounds and self.rounds.position
        yield
        self.version += 1
        if self.status is Status.PLAYING:
            self._play_on(now)
        if self.rounds and self.rounds.position != position:
            self.rounds.since = self.version
        if not self.status.closed and (timed is None or timed != self._timed_turn()):
            self.clock.start(now, self._time_allowed())

    @contextmanager
    def _press(self, seat: int, person: Person, now: int) -> Iterator[None]:
        with self._action(now):
            self._attend(seat, person)
            yield

    def _need_open(self) -> None:
        if self.status.closed:
            raise RefusedError(Reason.GAME_OVER)

    def _need_lobby(self) -> None:
        self._need_open()
        if self.rounds:
            raise RefusedError(Reason.DEALT_SINCE)

    def _player(self, person: Person) -> int:
        self._need_open()
        seat = self.seat_for(person)
        if not self.rounds:
            raise RefusedError(Reason.NOT_LEGAL)
        return seat

    def _mover(self, person: Person, move: Move) -> int:
        seat, played = self._player(person), self.dealt.round
        if not self.dealt.lives[seat]:
            raise RefusedError(Reason.OUT_OF_CHIPS)
        if not played.ending and played.turn != seat:
            raise RefusedError(Reason.NOT_YOUR_TURN, self.seats[played.turn].name)
        if move not in played.legal:
            raise RefusedError(Reason.NOT_LEGAL)
        return seat

    def _may_drop_in(self, user_id: int) -> bool:
        return not self.has_played(user_id) and len(self.evening.wishing(Wish.WAITING)) < len(self.seats.on_offer)

    def _sit(self, person: Person) -> None:
        self.seats.append(Seat.of(person, 0, claimed=self.entry is None))
        self.evening.note(person, Wish.NOTHING)
        self.options = self.options.changed({}, people=len(self.seats))

    def _attend(self, number: int, person: Person) -> None:
        seat = self.seats[number]
        if self.clock.stalled:
            self.clock.stalled = False
            self.play.tell(Kind.RESUMED, number)
        if seat.away and self.dealt.lives[number]:
            seat.left_at = None
            self.play.tell(Kind.RETURNED, number)
        seat.name, seat.username, seat.missed = person.name, person.username, 0

    def _vacate(self, number: int, now: int, last: Status = Status.QUIT) -> None:
        """Empty a seat: a lobby closes up, and in a game a bot takes over. The last person closes the table."""
        seat = self.seats[number]
        seat.settled |= bool(self.rounds and not seat.is_persons_in(self.dealt.number))  # a newcomer with no cards yet
        with self._action(now):
            if not self.rounds:
                del self.seats[number]
                self.options = self.options.changed({}, people=len(self.seats))
                if not self.seats:
                    self._close(Status.ENDED, now)
            elif self.people == [number]:
                self._close(last, now)
            else:
                seat.left_at, seat.missed = seat.left_at or self.seats.next_exit, 0
                self._settle([number], now)
                seat.left_in = self.dealt.number + bool(self.dealt.round.ending)
                seat.release()
                self.rounds.note_leaving(number)
                self.clock.stalled &= len(self.people) > 1

    def _deck(self, round_number: int) -> Hand:
        chosen = self.entry.decks if self.entry else ()
        return deck_for(self.secret, chosen[round_number - 1] if chosen else round_number, self.options.rules)

    def _deal(self, eligible: Eligible) -> None:
        for seat in self.seats:
            if self.options.ranked and seat.user_id and seat.user_id in eligible:
                seat.rank(eligible[seat.user_id])
        self.seats.fill(self.options.rules)
        game = Game.begin(replace(self.options.rules, seats=len(self.seats)), self._deck(1))
        self.rounds = Rounds(self.seats, self.secret, self.options.bots, game, losses=() if self.entry else None)
        self.rounds.begin(game)
        self.status = Status.PLAYING

    def _play_on(self, now: int) -> None:
        """Play until a person has to choose, or the game is over."""
        rounds = self.play
        if rounds.ready and not (rounds.unready or rounds.resting):
            rounds.deal_next(self._deck)
        rounds.play_until_a_choice()
        game = rounds.game
        if game.round.ending and game.winner is None:
            self.evening.seat_the_waiting(self.seats, game.number + 1)
        contest_over = self.entry and game.round.ending and (not rounds.still_in or game.number == ROUNDS)
        if game.winner is not None or contest_over:
            self._finish(game.winner, now)
        elif not rounds.still_in:
            self._finish(rounds.play_out(self._deck), now)
        elif rounds.resting:  # those who are away may take a week to come back
            self._settle([number for number in self.people if not game.lives[number]], now)

    def _finish(self, winner: int | None, now: int) -> None:
        self.outcome.winner, self.play.ready = winner, frozenset()
        if self.play.losses is not None:
            self.outcome.score = ContestScore.of([self.dealt])._replace(losses=self.play.losses)
        self._close(Status.FINISHED, now)

    def _close(self, status: Status, now: int) -> None:
        self.status, self.outcome.closed_at = status, now
        self.clock.stop()
        self.evening.promise_the_waiting()
        given_up = self.seats.next_exit if status in (Status.QUIT, Status.EXPIRED) else None
        for number in self.people:
            self.seats[number].left_at = self.seats[number].left_at or given_up
            self.seats[number].release()
        if status is not Status.ENDED:
            self._settle(self.people, now)

    def _settle(self, numbers: Sequence[int], now: int) -> None:
        if self.entry is None:
            self.outcome.settle(self.seats, numbers, self.options, now)

    def _timed_turn(self) -> tuple[int, int, int, bool] | None:
        """Identify the turn, or the showdown, that the clock is running on."""
        return self.play.turn if self.clocked else None

    def _time_allowed(self) -> int:
        if self.clocked:
            return SHOWDOWN_PAUSE if self.dealt.round.ending else self.options.clock
        return ABANDONED if self.rounds else LOBBY_WAIT
