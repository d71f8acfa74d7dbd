"""The publisher's work on the database: reading a state, and storing the copies that a restart must find."""

import logging
import time
from collections.abc import Coroutine
from typing import Any, NamedTuple

from bot.chat.publishing.audience import Audience
from bot.chat.publishing.audiences import Audiences
from bot.chat.publishing.facts import Stage, facts_of
from bot.chat.publishing.message import Fate, Message, Retry
from bot.chat.publishing.steps import awaits_announcement
from bot.model.refusals import RefusedError
from bot.service import Copy, Role, Service, UnreadableGameError

log = logging.getLogger(__name__)

_STORED_TOKEN_AGE = 5 * 60  # a newer token is stored only after this, which spares most presses a write
_STANDINGS_EVERY = 1.5  # seconds


class Unsaved(NamedTuple):
    kept: list[Copy]
    dropped: list[Copy]


def unsaved(audience: Audience) -> Unsaved:
    """What to store and what to delete, so that no token is stored for longer than it is needed."""
    rows, final = audience.storage.rows or {}, bool(audience.facts and audience.facts.final)
    live = (each.copy for each in audience.messages if each.fate is Fate.LIVE and not final)
    kept = [copy for copy in live if _is_worth_storing(copy, rows.get(copy.slot))]
    overwritten = {copy.slot for copy in kept}

    def is_needed(message: Message | None, row: Copy) -> bool:
        if message is None or message.copy.slot != row.slot:
            return False
        is_settled = message.fate is Fate.LIVE and not audience.is_behind(message)
        return not (final and is_settled) or awaits_announcement(message, audience)

    left = (row for row in rows.values() if row.slot not in overwritten)
    return Unsaved(kept, [row for row in left if not is_needed(audience.find(row.message_id), row)])


def _is_worth_storing(copy: Copy, row: Copy | None) -> bool:
    if not copy.message_id or copy.role is Role.QUESTION:
        return False
    if row is None or (row.message_id, row.pictures, row.language) != (copy.message_id, copy.pictures, copy.language):
        return True
    return (copy.expires_at or 0) - (row.expires_at or 0) > _STORED_TOKEN_AGE


class Keeper:
    def __init__(self, service: Service, audiences: Audiences) -> None:
        self._service = service
        self._audiences = audiences

    def review(self, audience: Audience, now: int, *, needs_state: bool) -> bool:
        """Start the audience's next read or write. Returns whether any is under way or still to come."""
        storage = audience.storage
        if storage.busy or not storage.retry.is_due(now):
            return True
        if storage.rows is None:
            self.start(audience, self.recall(audience))
        elif needs_state or (storage.stale and storage.read_after <= time.monotonic()):
            self.start(audience, self._read(audience))
        elif any(changes := unsaved(audience)):
            self.start(audience, self._save(audience, changes))
        return bool(storage.busy) or storage.stale

    def start(self, audience: Audience, work: Coroutine[Any, Any, None]) -> None:
        """Do work on the database in the background. If it fails, the audience's next work waits a while."""
        storage = audience.storage

        async def run() -> None:
            try:
                await work
                storage.retry = Retry()
            except (RefusedError, UnreadableGameError):
                audience.abandon()
            except Exception as error:
                log.warning("The messages of %s %d wait for the database: %r", *audience.subject, error)
                storage.retry = storage.retry.after_failure(self._service.clock())
            finally:
                storage.busy -= 1

        storage.busy += 1
        self._audiences.start(audience, run())

    async def recall(self, audience: Audience) -> None:
        """Read the stored copies, unless that has been done."""
        if audience.storage.rows is None:
            copies = await self._service.copies.load(audience.subject)
            if audience.storage.rows is None:
                audience.recall(copies)
                self._audiences.wake(audience)

    async def _read(self, audience: Audience) -> None:
        storage, subject = audience.storage, audience.subject
        changed, storage.stale = storage.stale, False
        try:
            if subject.is_game:
                found = await self._read_table(subject.id, changed=changed)
            else:
                storage.read_after = time.monotonic() + _STANDINGS_EVERY
                found = await self._read_standings(subject.id, changed=changed)
        except BaseException:
            storage.stale |= changed
            raise
        # Nothing can be drawn if the database has only an older version, as after a restore.
        if not found or audience.state is None:
            audience.abandon()

    async def _read_table(self, game_id: int, *, changed: bool) -> bool:
        service = self._service
        if (table := await service.store.find(game_id)) is None:
            return False
        facts = facts_of(table)
        if changed and (facts.countdown or facts.stage is Stage.LOBBY):
            table = await service.deadlines.allow(game_id, facts.version, 0)  # adds any outage to its deadline
            changed = (facts_of(table).due_at or 0) > service.clock()  # else the timer is about to change it again
        self._audiences.hear(table, changed=changed)
        return True

    async def _read_standings(self, contest_id: int, *, changed: bool) -> bool:
        if standings := await self._service.contests.standings(contest_id):
            self._audiences.hear(standings, changed=changed)
        return standings is not None

    async def _save(self, audience: Audience, changes: Unsaved) -> None:
        await self._service.copies.save(audience.subject, *changes)
        left = {slot: row for slot, row in (audience.storage.rows or {}).items() if row not in changes.dropped}
        audience.storage.rows = left | {copy.slot: copy for copy in changes.kept}
