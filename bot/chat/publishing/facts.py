"""All that the publisher reads from a table or from a contest's standings."""

from enum import Enum, auto
from typing import NamedTuple

from bot.model.contests.standings import Standings
from bot.model.table.status import Status
from bot.model.table.table import Table
from bot.service import Subject

State = Table | Standings


class Stage(Enum):
    LOBBY = auto()
    RUNNING = auto()
    CLOSED = auto()


class Countdown(NamedTuple):
    """A clock that is running on a person's turn, or on the pause after a round."""

    turn: tuple[int, int]  # the round, and the turn in it
    awaited: int | None
    ping_at: int | None
    due_at: int


class Entered(NamedTuple):
    """The contest that a table is part of."""

    contest_id: int
    board_id: int
    is_tournament: bool


class Facts(NamedTuple):
    version: int
    stage: Stage
    channel_id: int = 0
    language: str = "en"  # of the channel's message
    due_at: int | None = None
    watched: bool = False  # several people rely on the channel's message, so a lost one is posted again
    final: bool = False  # no copy will change again
    countdown: Countdown | None = None
    urgent_for: frozenset[int] | None = None  # the people who must see it at once, unless that is everyone
    entered: Entered | None = None
    standings_version: int = 0  # of an entrant's finished game, which changes without a version of its own
    announced_as_of: int | None = None  # when it closed, for a tournament with a result to announce

    @property
    def closed(self) -> bool:
        return self.stage is Stage.CLOSED

    @property
    def order(self) -> tuple[int, int]:
        return self.version, self.standings_version


def subject_of(state: State) -> Subject:
    return Subject.game(state.id) if isinstance(state, Table) else Subject.contest(state.id)


def facts_of(state: State) -> Facts:
    return _of_table(state) if isinstance(state, Table) else _of_contest(state)


def is_followed_by(state: State, user_id: int) -> bool:
    """Whether a person's private copy goes on showing the table."""
    return isinstance(state, Table) and state.is_followed_by(user_id)


def is_played_alone_by(state: State, user_id: int) -> bool:
    """Whether the channel's message is this person's own, and so follows their preferences."""
    return isinstance(state, Table) and bool(state.game) and not state.shared and state.seat_of(user_id) is not None


def changes_the_channel(table: Table) -> bool:
    """Whether a commit may be news to the channel. Its message goes on to the podium with the first person to do so."""
    return table.status is not Status.FINISHED or len(table.play.ready) <= 1


def _of_table(table: Table) -> Facts:
    status, entry, standings, due_at = table.status, table.entry, table.outcome.standings, table.clock.due_at
    watched = status in (Status.PLAYING, Status.FINISHED) and table.shared
    awaits_podium = watched and not table.play.ready  # a finished table shows its last showdown until someone is ready
    countdown, urgent_for = None, None
    if table.clocked and due_at:
        turn = table.dealt.number, table.dealt.round.turns
        countdown = Countdown(turn, table.awaited, table.ping_at, due_at)
        if table.awaited:
            urgent_for = frozenset({table.awaited})
        elif table.play.ready:  # the showdown is up, and only who is ready has changed
            urgent_for = frozenset()
    return Facts(
        version=table.version,
        stage=Stage.CLOSED if status.closed else Stage.LOBBY if status is Status.LOBBY else Stage.RUNNING,
        channel_id=table.channel_id,
        language=table.language,
        due_at=due_at,
        watched=watched,
        final=status.closed and not awaits_podium and (standings is None or standings.closed),
        countdown=countdown,
        urgent_for=urgent_for,
        entered=Entered(entry.contest_id, table.board_id, entry.day is None) if entry else None,
        standings_version=standings.version if standings else 0,
    )


def _of_contest(standings: Standings) -> Facts:
    watched = standings.day is None and bool(standings.finished if standings.closed else standings.entered)
    return Facts(
        version=standings.version,
        stage=Stage.CLOSED if standings.closed else Stage.RUNNING,
        channel_id=standings.channel_id or 0,
        language=standings.language,
        watched=watched,
        final=standings.closed,
        announced_as_of=standings.closes_at if standings.closed and watched else None,
    )
