"""Watches turns whose clock is running: pings a slow player, and gives back time when a turn was shown late."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from bot.chat.publishing import Publisher
from bot.chat.tasks import Tasks
from bot.model.refusals import RefusedError
from bot.model.table.table import Table
from bot.screens import notices
from bot.screens.language import speaking
from bot.service import Change, Service, UnreadableGameError

log = logging.getLogger(__name__)

LATE = 3  # seconds; a turn that could not be seen for so long gets them back
_TOO_LATE_TO_PING = 2  # seconds before the deadline


@dataclass(slots=True)
class TimedTurn:
    """A person's turn, or the pause after a round."""

    table: Table
    unseen_since: int | None  # none once whoever must act has been shown this version
    pinged: bool = False


class TurnWatch:
    def __init__(self, service: Service, publisher: Publisher, tasks: Tasks) -> None:
        self._service = service
        self._publisher = publisher
        self._tasks = tasks
        self._turns: dict[int, TimedTurn] = {}  # by game

    def changed(self, change: Change) -> None:
        if change.table:
            self.follow(change.table)

    def follow(self, table: Table) -> None:
        """Take note of a table's newest state. A ping is deleted as soon as its turn is begun or over."""
        known = self._turns.get(table.id)
        if known and known.table.version > table.version:
            return
        same_call = known is not None and _call_of(known.table) == _call_of(table)
        if table.options.friends and not same_call:
            self._publisher.delete_ping(table.id)
        if not table.clocked:
            self._turns.pop(table.id, None)
        elif known and known.table.version == table.version:
            known.table = table  # only its deadline has moved
        else:
            self._turns[table.id] = TimedTurn(table, self._service.clock(), bool(known and known.pinged and same_call))

    def is_unseen(self, game_id: int) -> bool:
        """Whether the person whose clock is running may not have been shown their turn yet."""
        turn = self._turns.get(game_id)
        return turn is not None and turn.unseen_since is not None

    async def look(self) -> None:
        """Give back the time of turns that were shown late, and ping those who keep a table waiting."""
        for game_id, turn in list(self._turns.items()):
            if turn is not self._turns.get(game_id):
                continue
            try:
                if turn.unseen_since is not None:
                    await self._allow_for_delay(turn, turn.unseen_since)
            except (RefusedError, UnreadableGameError):
                self._turns.pop(game_id, None)
            if turn.unseen_since is None and not turn.pinged and self._is_time_to_ping(turn.table):
                turn.pinged = True
                self._tasks.start(self._ping(turn.table))

    async def _allow_for_delay(self, turn: TimedTurn, since: int) -> None:
        """Give the time back once the turn is seen, or stop the clock if nothing is left that could show it."""
        table, deadlines = turn.table, self._service.deadlines
        if (seen_at := self._publisher.seen_since(table.id, table.awaited)) is not None:
            if seen_at - since >= LATE:
                await deadlines.allow(table.id, table.version, seen_at - since)
            turn.unseen_since = None
        elif not self._publisher.is_still_trying(table.id):
            log.warning("Game %d cannot be shown in channel %d, so its clock stops", table.id, table.channel_id)
            self.follow(await deadlines.stall(table.id))

    def _is_time_to_ping(self, table: Table) -> bool:
        ping_at, due_at = table.ping_at, table.clock.due_at
        return bool(ping_at and due_at and ping_at < self._service.clock() < due_at - _TOO_LATE_TO_PING)

    async def _ping(self, table: Table) -> None:
        assert table.awaited
        call, stored = _call_of(table), None
        if (await self._service.people.preferences(table.awaited)).pings:
            with suppress(UnreadableGameError):
                stored = await self._service.store.find(table.id)  # which another process may have changed
        if stored is None or _call_of(stored) != call:
            return
        with speaking(table.language):
            screen = notices.ping(table.awaited)
        await self._publisher.post_ping(table, screen, (table.id, call))
        if (turn := self._turns.get(table.id)) is None or _call_of(turn.table) != call:  # the turn ended meanwhile
            self._publisher.delete_ping(table.id)


def _call_of(table: Table) -> tuple[int, int, int | None] | None:
    """The round, turn and person that a ping would be for, while that turn has not been begun."""
    return (table.dealt.number, table.dealt.round.turns, table.awaited) if table.ping_at else None
