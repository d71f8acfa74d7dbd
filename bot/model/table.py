"""A table: people and bots at a game. Each verb refuses, or changes it and plays on until it waits for a person."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random

from bot.engine import DRAW, PASS, THIRTY_ONE, Ending, Game, Level, Move
from bot.engine.record import game_record, record_digest
from bot.engine.shuffle import deck_for
from bot.model.events import Event, Kind, PlayedRound, Recap
from bot.model.moments import Moment, moments_of
from bot.model.options import Options
from bot.model.people import Person, Venue
from bot.model.refusals import Reason, RefusedError
from bot.model.results import NewResult, Result, new_result
from bot.model.seats import Seat, next_exit, placings
from bot.model.standings import DAY, ROUNDS, ContestScore, Entry, Standings
from bot.model.status import Status
from bot.players import bot_name, player_for

LOBBY_WAIT = 10 * 60
ABANDONED = 7 * DAY
READING_PAUSE = 20
PING_AFTER = 10


@dataclass(slots=True)
class Table:
    guild_id: int | None
    channel_id: int
    options: Options
    secret: bytes
    seats: list[Seat]
    language: str = "en"  # of its shared message
    entry: Entry | None = None
    rematch_of: int | None = None
    id: int = 0
    version: int = 0
    status: Status = Status.LOBBY
    game: Game | None = None  # once the bots have played on, the last round that a person was in
    events: tuple[Event, ...] = ()  # of that round
    recap: Recap | None = None  # of the round before it
    steps: tuple[int, ...] = ()  # for each seat, its person's presses that played
    timed_from: int = 0  # downtime since then still has to be added to `due_at`
    due_at: int | None = None
    stalled: bool = False  # its clock is stopped, because it could not be shown
    winner: int | None = None
    closed_at: int | None = None
    closer_id: int | None = None
    closer: str | None = None
    digest: str | None = None
    moments: tuple[Moment, ...] = ()
    results: list[Result] = field(default_factory=list)
    standings: Standings | None = None  # of its contest, once its own game is over

    # What the verbs have brought about since it was opened or loaded.
    ended_rounds: list[PlayedRound] = field(default_factory=list, compare=False)
    new_results: list[NewResult] = field(default_factory=list, compare=False)
    score: ContestScore | None = field(default=None, compare=False)  # in its contest
    _last_seen: tuple[PlayedRound, Recap | None] | None = field(default=None, compare=False)

    @classmethod
    def open(
        cls, venue: Venue, person: Person, options: Options, secret: bytes, now: int, *, entry: Entry | None = None
    ) -> "Table":
        """A lobby, or without friends a game that is dealt at once."""
        if options.friends and not venue.has_company:
            raise RefusedError(Reason.NO_COMPANY)
        table = cls(venue.guild_id, venue.channel_id, options, secret, [], entry=entry)
        with table._action(now):
            table._sit(person)
            if not options.friends:
                table._deal()
        return table

    # What it is

    @property
    def board_id(self) -> int:
        return self.guild_id or self.channel_id

    @property
    def dealt(self) -> Game:
        assert self.game, "a lobby has no cards"
        return self.game

    @property
    def people(self) -> list[int]:
        """The seats that belong to people."""
        return [number for number, seat in enumerate(self.seats) if seat.present]

    @property
    def shared(self) -> bool:
        """Whether more than one person was dealt in. Hands then stay private, whoever leaves."""
        return sum(seat.present or seat.left_in is not None for seat in self.seats) > 1

    @property
    def resting(self) -> bool:
        """Everyone who is still in the game is away."""
        return all(self.seats[seat].away for seat in self.people if self.dealt.lives[seat])

    @property
    def clocked(self) -> bool:
        return self.status is Status.PLAYING and len(self.people) > 1 and not (self.resting or self.stalled)

    @property
    def awaited(self) -> int | None:
        """The person whose turn the clock is running on."""
        return self.seats[self.dealt.round.turn].user_id if self.clocked and not self.dealt.round.ending else None

    @property
    def ping_at(self) -> int | None:
        """When that person is to be called, unless they have begun their turn."""
        if self.awaited is None or self.due_at is None or self.dealt.round.picked_up:
            return None
        return self.due_at - self.options.clock + min(PING_AFTER, self.options.clock // 3)

    @property
    def left_to_bots(self) -> bool:
        """Whether no person is in the game any more, and `play_on` has yet to find its winner."""
        return self._last_seen is not None

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number in self.people if self.seats[number].user_id == user_id), None)

    def seat_for(self, person: Person) -> int:
        seat = self.seat_of(person.id)
        if seat is None:
            raise RefusedError(Reason.NOT_SEATED, self.seats[self.people[0]].name if self.people else "")
        return seat

    # The lobby

    def join(self, person: Person, now: int) -> None:
        if self.seat_of(person.id) is not None:
            raise RefusedError(Reason.ALREADY_SEATED)
        self._need_lobby()
        if len(self.seats) == self.options.most_people:
            raise RefusedError(Reason.LOBBY_FULL)
        with self._action(now):
            self._sit(person)

    def remove(self, opener: Person, user_id: int, now: int) -> None:
        self.need_opener(opener)
        if (seat := self.seat_of(user_id)) is None:
            raise RefusedError(Reason.NOT_IN_LOBBY)
        self._vacate(seat, now)

    def deal(self, opener: Person, now: int) -> None:
        self.need_opener(opener)
        with self._action(now):
            self._deal()

    def need_opener(self, person: Person) -> None:
        self._need_lobby()
        if self.seat_of(person.id) != 0:
            raise RefusedError(Reason.NOT_THE_OPENER, self.seats[0].name)

    # Play

    def move(self, person: Person, move: Move, now: int) -> None:
        seat = self._mover(person, move)
        with self._press(seat, person, now):
            self._play(move, Kind.PLAYED)

    def draw_again(self, person: Person, now: int) -> None:
        """End the turn, let the bots play, and draw."""
        seat = self._mover(person, PASS)
        with self._press(seat, person, now):
            self._play(PASS, Kind.PLAYED)
            self._play_until_a_choice()
            if not self.dealt.round.ending and self.dealt.round.turn == seat:
                self._play(DRAW, Kind.PLAYED)

    def draw_and_pass(self, person: Person, now: int) -> None:
        seat = self._mover(person, DRAW)
        with self._press(seat, person, now):
            self._play(DRAW, Kind.PLAYED)
            if PASS in self.dealt.round.legal:
                self._play(PASS, Kind.PLAYED)

    def next_round(self, person: Person, now: int) -> None:
        seat = self._player(person)
        if not self.dealt.round.ending:
            raise RefusedError(Reason.NOT_LEGAL)
        if self.resting and not self.dealt.lives[seat]:
            raise RefusedError(Reason.OUT_OF_CHIPS)
        with self._press(seat, person, now):
            self._next_round()

    def come_back(self, person: Person, now: int) -> None:
        """No move. It changes the table only for someone who was away, or if the clock was stopped."""
        seat = self.seat_for(person)
        if self.status is Status.PLAYING and (self.seats[seat].away or self.stalled):
            with self._action(now):
                self._attend(seat, person)

    def carry_to(self, venue: Venue) -> None:
        """A daily deal goes on wherever its player opens it."""
        self.guild_id, self.channel_id = venue.guild_id, venue.channel_id

    def play_on(self, now: int) -> None:
        """The bots play one more round among themselves, so that a caller can let other work in between."""
        assert self._last_seen
        self._next_round()
        self._play_until_a_choice()
        if self.dealt.winner is not None:
            self.winner = self.dealt.winner
            (self.game, self.events), self.recap = self._last_seen
            self._last_seen = None
            self._close(Status.FINISHED, now)

    # Leaving

    def leave(self, person: Person, now: int) -> None:
        """Leave at no cost: a lobby, or a game that one is out of."""
        seat = self._still_seated(person)
        if self.game and self.game.lives[seat]:
            raise RefusedError(Reason.DEALT_SINCE)
        self._vacate(seat, now)

    def quit(self, person: Person, now: int) -> None:
        self._vacate(self._still_seated(person), now)

    def forget(self, user_id: int, now: int) -> None:
        """Leave with no result, and no name."""
        for number, seat in enumerate(self.seats):
            if seat.user_id == user_id and not self.status.closed:
                seat.settled, seat.name, seat.username = True, "", ""
                if seat.present:
                    self._vacate(number, now, last=Status.ENDED)
                else:
                    self.version += 1
                seat.user_id = None if seat.left_in else user_id  # a game that closed behind them is erased later

    def end(self, moderator: Person, now: int) -> None:
        if self.status.closed:
            raise RefusedError(Reason.GAME_OVER)
        with self._action(now):
            self.closer_id, self.closer = moderator.id, moderator.name
            self._close(Status.ENDED, now)

    # The clock

    def time_out(self, now: int, outages: Sequence[tuple[int, int]] = ()) -> None:
        """Act on the deadline, if it has come even with the time added that the bot was down."""
        self.allow(outages, now)
        if self.due_at is None or self.due_at > now:
            return
        with self._action(now):
            if not self.clocked:
                self._close(Status.EXPIRED if self.game else Status.ENDED, now)
            elif self.dealt.round.ending:
                self._next_round()
            else:
                late = self.seats[self.dealt.round.turn]
                late.missed += 1
                late.left_at = next_exit(self.seats) if late.away else None
                self._bot_turn(Kind.TIMED_OUT)

    def allow(self, outages: Sequence[tuple[int, int]], now: int, unseen: int = 0) -> None:
        """Put the deadline off by the time that was nobody's. The version stays, so posted buttons still count."""
        lost = unseen + sum(max(ended - max(began, self.timed_from), 0) for began, ended in outages)
        if lost and self.due_at is not None:
            self.due_at, self.timed_from = self.due_at + lost, now

    def stall(self, now: int) -> None:
        if self.clocked:
            with self._action(now):
                self.stalled = True

    # The end

    def seal(self, earlier: Sequence[PlayedRound]) -> None:
        """Sum up a game that has just closed. It is given the rounds that had ended before it was loaded."""
        rounds = self.whole_game([*earlier, *self.ended_rounds])
        self.digest = record_digest(game_record(self.secret, [played.game for played in rounds]))
        if self.status is Status.FINISHED:
            self.moments = moments_of(rounds, self.people)
            self.score = ContestScore.of([played.game for played in rounds]) if self.entry else None

    def whole_game(self, ended: Sequence[PlayedRound]) -> list[PlayedRound]:
        """The ended rounds, and the one that was broken off."""
        broken_off = self.dealt.number > len(ended)
        return [*ended, *[PlayedRound(self.dealt, self.events)] * broken_off]

    # How it moves

    @contextmanager
    def _action(self, now: int) -> Iterator[None]:
        """Around every change: afterwards the bots play, the game may end, and the deadline and version move on."""
        timed = self._timed_turn()
        yield
        self.version += 1
        if self.status is Status.PLAYING:
            self._play_until_a_choice()
            self._judge(now)
        if not self.status.closed and (timed is None or timed != self._timed_turn()):
            self._set_deadline(now)

    @contextmanager
    def _press(self, seat: int, person: Person, now: int) -> Iterator[None]:
        with self._action(now):
            self._attend(seat, person)
            yield
        self.steps = tuple(steps + (number == seat) for number, steps in enumerate(self.steps))

    def _need_lobby(self) -> None:
        if self.status is not Status.LOBBY:
            raise RefusedError(Reason.GAME_OVER if self.status.closed else Reason.DEALT_SINCE)

    def _still_seated(self, person: Person) -> int:
        if self.status.closed:
            raise RefusedError(Reason.GAME_OVER)
        return self.seat_for(person)

    def _player(self, person: Person) -> int:
        seat = self._still_seated(person)
        if not self.game:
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

    def _sit(self, person: Person) -> None:
        chips, claimed = self.options.rules.chips, self.entry is None
        self.seats.append(Seat(person.id, person.name, chips, person.username, person.novice, claimed))

    def _attend(self, number: int, person: Person) -> None:
        seat = self.seats[number]
        if self.stalled:
            self.stalled, self.events = False, (*self.events, Event(Kind.RESUMED, number))
        if seat.away and self.dealt.lives[number]:
            seat.left_at, self.events = None, (*self.events, Event(Kind.RETURNED, number))
        seat.name, seat.username, seat.missed = person.name, person.username, 0

    def _vacate(self, number: int, now: int, last: Status = Status.QUIT) -> None:
        """A lobby passes to the next person, and in a game a bot takes the seat. Either closes behind the last."""
        seat = self.seats[number]
        with self._action(now):
            if not self.game:
                del self.seats[number]
                if not self.seats:
                    self._close(Status.ENDED, now)
            elif self.people == [number]:
                self._close(last, now)
            else:
                seat.left_at, seat.missed = seat.left_at or next_exit(self.seats), 0
                self._settle([number], now)
                seat.left_in, seat.claimed = self.game.number + bool(self.game.round.ending), False
                self.events += (Event(Kind.LEFT, number),)
                self.stalled &= len(self.people) > 1

    def _deal(self) -> None:
        rules = self.options.rules
        self.seats += [Seat(None, bot_name(seat), rules.chips) for seat in range(len(self.seats), rules.seats)]
        self.status, self.steps = Status.PLAYING, (0,) * len(self.seats)
        self._begin_round(Game.begin(replace(rules, seats=len(self.seats)), deck_for(self.secret, 1)))

    def _next_round(self) -> None:
        ended = self.dealt
        # Someone who left while the result was on show is news in the new round too.
        left = [number for number, seat in enumerate(self.seats) if seat.left_in == ended.number + 1]
        self.recap, self.events = Recap.of(ended), tuple(Event(Kind.LEFT, number) for number in left)
        self._begin_round(ended.next_round(deck_for(self.secret, ended.number + 1)))

    def _begin_round(self, game: Game) -> None:
        self.game = game
        if game.round.ending:
            self._note_round()

    def _play(self, move: Move, kind: Kind) -> None:
        self.events += (Event(kind, self.dealt.round.turn),)
        self.dealt.play(move)
        if self.dealt.round.ending:
            self._note_round()

    def _play_until_a_choice(self) -> None:
        played = self.dealt.round
        while not played.ending:
            seat = self.seats[played.turn]
            if not seat.present:
                self._bot_turn(Kind.BOT_PLAYED)
            elif len(played.legal) == 1:
                self._play(played.legal[0], Kind.FORCED)
            elif seat.away and not self.resting:
                self._bot_turn(Kind.STOOD_IN)
            else:
                return

    def _bot_turn(self, kind: Kind) -> None:
        """A bot makes what is left of the turn. Its whims follow from the secret: same moves, same replies."""
        game = self.dealt
        seat, rng = game.round.turn, Random(self.secret + f"{game.number}:{game.round.turns}".encode())
        # Nobody should profit from letting an expert play for them, or lose by an easy bot's blunders.
        player = player_for(self.options.bots if kind is Kind.BOT_PLAYED else Level.NORMAL, seat)
        while not game.round.ending and game.round.turn == seat:
            self._play(player(game.view(seat), rng), kind)

    def _note_round(self) -> None:
        game, exit_now = self.dealt, next_exit(self.seats)
        self.ended_rounds.append(PlayedRound(game, self.events))
        for number in game.round.order:
            seat, knocked = self.seats[number], number == game.round.knocker
            seat.chips = game.chips[number]
            if not game.lives[number]:
                seat.out_at, seat.claimed = exit_now, False
            if seat.present:
                seat.thirty_ones += game.round.ending is Ending.THIRTY_ONE and game.round.scores[number] == THIRTY_ONE
                seat.knocks += knocked
                seat.backfires += knocked and number in game.losses

    def _judge(self, now: int) -> None:
        game = self.dealt
        out = [seat for seat in self.people if not game.lives[seat]]
        contest_over = self.entry is not None and game.round.ending and (out or game.number == ROUNDS)
        if game.winner is not None or contest_over:
            self.winner = game.winner
            self._close(Status.FINISHED, now)
        elif out == self.people:
            self._last_seen = PlayedRound(game, self.events), self.recap
        elif self.resting:
            self._settle(out, now)  # the rest may take a week to come back

    def _close(self, status: Status, now: int) -> None:
        self.status, self.closed_at, self.due_at = status, now, None
        given_up = next_exit(self.seats) if status in (Status.QUIT, Status.EXPIRED) else None
        for number in self.people:
            seat = self.seats[number]
            seat.claimed, seat.left_at = False, seat.left_at or given_up
        if status is not Status.ENDED:
            self._settle(self.people, now)

    def _settle(self, numbers: Sequence[int], now: int) -> None:
        places = placings(self.seats, final=self.status.closed)
        for number in numbers:
            seat = self.seats[number]
            if not seat.settled and self.entry is None:
                seat.settled, won = True, number == self.winner and not seat.away
                self.new_results.append(new_result(self.seats, places, number, self.options, now, won=won))

    def _timed_turn(self) -> tuple[int, int] | None:
        """Names the turn, or the pause after a round, that a clock is running on."""
        return (self.dealt.number, self.dealt.round.turns) if self.clocked else None

    def _set_deadline(self, now: int) -> None:
        if self.clocked:
            wait = READING_PAUSE if self.dealt.round.ending else self.options.clock
        else:
            wait = ABANDONED if self.game else LOBBY_WAIT
        self.timed_from, self.due_at = now, now + wait
