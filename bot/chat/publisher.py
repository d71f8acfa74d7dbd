"""Sees to it that every copy of a table or a tournament ends on the newest version."""

import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.chat.audience import PUBLIC, TOKEN_LIFE, Audience, Message, Retry
from bot.chat.avatars import Avatars
from bot.chat.courier import Courier, UndeliveredError, WayShutError
from bot.chat.mending import Mender
from bot.chat.reply import Reply, Shown
from bot.chat.tasks import Tasks
from bot.model.people import Preferences
from bot.model.refusals import RefusedError
from bot.model.standings import Standings
from bot.model.status import Status
from bot.model.table import Table
from bot.screens.screen import Screen
from bot.tables import Copy, Role, Service, Subject, UnreadableGameError

log = logging.getLogger(__name__)

_REMEMBERED = 45  # seconds after which an idle subject is dropped from memory
_STANDINGS_EVERY = 1.5
_TOO_LATE_TO_PING = 2


class Publisher:
    def __init__(self, service: Service, courier: Courier, avatars: Avatars, tasks: Tasks) -> None:
        self.observer: Callable[[float], None] | None = None  # is told how long after a change each edit landed
        self._service = service
        self._courier = courier
        self._avatars = avatars
        self._tasks = tasks
        self._mender = Mender(service, courier, avatars.get)
        self._audiences: OrderedDict[Subject, Audience] = OrderedDict()
        self._active: set[Audience] = set()  # those with work left, or with a clock

    # Replies. The publisher knows of each, so that one that lands late or never is mended.

    async def show_pressed(self, reply: Reply, state: Table | Standings, *, note: str = "") -> None:
        """Draw it in the pressed message, which from now on is its slot's copy."""
        assert reply.interaction.message
        audience = self._hear(state, changed=False, reply=reply)
        audience.dismiss((Role.ASIDE, reply.person.id))
        message = audience.adopt(
            self._copy(reply, state, reply.interaction.message.id, private=reply.on_private_message)
        )
        newest, edition = (audience.state, audience.edition) if audience.state else (state, -1)
        screen = self._mender.screen(newest, message.copy)
        try:
            with message.writing(screen, edition) as write:
                if len(audience.messages) > 1:  # the others need not wait for this call
                    self._tend(audience)
                if shown := await reply.update(
                    replace(screen, note=note), has=write.picture, pictures=message.copy.pictures
                ):
                    write.land(shown.picture)
                    message.copy = self._with_token(message.copy, reply, shown)
        finally:
            self._tend(audience)

    async def show_anew(self, reply: Reply, state: Table | Standings, *, private: bool) -> Shown | None:
        """Reply with it as a new message, which retires its slot's older one."""
        audience = self._hear(state, changed=False, reply=reply)
        copy = self._copy(reply, state, 0, private=private)
        newest, edition = (audience.state, audience.edition) if audience.state else (state, -1)
        screen = self._mender.screen(newest, copy)
        audience.replies += 1
        try:
            if shown := await reply.post(screen, private=private, pictures=copy.pictures):
                copy = self._with_token(self._copy(reply, state, shown.message_id, private=shown.private), reply, shown)
                message = audience.add(copy)
                if shown.private == private and message.look is None:
                    with message.writing(screen, edition) as write:
                        write.land(shown.picture)
        finally:
            audience.replies -= 1
            self._tend(audience)
        return shown

    async def show_aside(self, reply: Reply, game_id: int, screen: Screen) -> None:
        """A private message that goes when its reader asks for another, or plays on."""
        if shown := await reply.post(screen):
            audience = self._audience(Subject.game(game_id))
            audience.add(self._with_token(Copy(Role.ASIDE, reply.person.id, shown.message_id), reply, shown))
            self._tend(audience)

    async def has_hand(self, table: Table, user_id: int) -> bool:
        audience = await self._recalled(Subject.game(table.id))
        hand = audience.in_slot((Role.PRIVATE, user_id))
        return bool(hand and hand.token(self._service.clock()))

    # What the store announces

    def table_changed(self, table: Table) -> None:
        if table.status is not Status.EXPIRED:  # nobody is looking at a table that was left a week ago
            self._tend(self._hear(table, changed=True))

    def contest_changed(self, contest_id: int) -> None:
        self.refresh(Subject.contest(contest_id))

    def preferences_changed(self, user_id: int, preferences: Preferences) -> None:
        """A copy takes up its reader's preferences at their next press."""

    async def recall_before_erasing(self, game_id: int) -> None:
        self._tend(await self._recalled(Subject.game(game_id)))

    def refresh(self, subject: Subject) -> None:
        """Read it again, and show it if anything is new."""
        audience = self._audience(subject)
        audience.stale = True
        self._tend(audience)

    # For the timer

    def is_unseen(self, game_id: int) -> bool:
        """Whether the person whose clock is running may not have been shown their turn yet."""
        audience = self._audiences.get(Subject.game(game_id))
        return bool(audience and (audience.unseen_since is not None or audience.stale or audience.keeping))

    def shown_until(self) -> int:
        behind = (each.behind_since for each in self._active if each.behind_since is not None)
        return min(behind, default=self._service.clock()) - _TOO_LATE_TO_PING

    def tick(self) -> None:
        """Try again what failed, call those who keep a table waiting, and forget the idle."""
        for audience in list(self._active):
            self._tend(audience)
            self._ping_if_due(audience)
        idle_since = time.monotonic() - _REMEMBERED
        while self._audiences and (oldest := next(iter(self._audiences.values()))).touched_at < idle_since:
            if oldest in self._active:
                self._audience(oldest.subject)
            else:
                del self._audiences[oldest.subject]

    def _audience(self, subject: Subject) -> Audience:
        audience = self._audiences.get(subject) or self._audiences.setdefault(subject, Audience(subject))
        self._audiences.move_to_end(subject)
        audience.touched_at = time.monotonic()
        return audience

    async def _recalled(self, subject: Subject) -> Audience:
        audience = self._audience(subject)
        if audience.stored is None:
            copies = await self._service.copies.load(subject)
            if audience.stored is None:
                audience.recall(copies)
        return audience

    def _hear(self, state: Table | Standings, *, changed: bool, reply: Reply | None = None) -> Audience:
        audience = self._audience((Subject.game if isinstance(state, Table) else Subject.contest)(state.id))
        audience.learn(state, self._service.clock(), changed=changed)
        if reply:
            audience.unreachable = False
            if not reply.has_channel:
                self._courier.shut_channels.add(reply.venue.channel_id)
            self._avatars.want(reply.interaction.user)
        entry = state.entry if isinstance(state, Table) else None
        if entry and entry.day is None and (audience.closed or state.version == 1):
            self.refresh(Subject.contest(entry.contest_id))
        return audience

    @staticmethod
    def _copy(reply: Reply, state: Table | Standings, message_id: int, *, private: bool) -> Copy:
        table = state if isinstance(state, Table) else None
        if private and table:
            return Copy(Role.PRIVATE, reply.person.id, message_id, pictures=reply.pictures, language=reply.language)
        if table and table.game and not table.shared and table.seat_of(reply.person.id) is not None:
            return Copy(*PUBLIC, message_id, pictures=reply.pictures, language=reply.language)
        return Copy(*PUBLIC, message_id, language=state.language)

    def _with_token(self, copy: Copy, reply: Reply, shown: Shown) -> Copy:
        expires_at = self._service.clock() + TOKEN_LIFE
        return copy._replace(token=reply.interaction.token, expires_at=expires_at, original=shown.original)

    def _tend(self, audience: Audience) -> None:
        """Start whatever is left to do. Each piece of work comes back here when it is done."""
        behind = [message for message in audience.messages.values() if audience.is_behind(message)]
        if audience.unseen_since is not None and audience.is_seen():
            since, audience.unseen_since = audience.unseen_since, None
            if self._service.clock() - since > _TOO_LATE_TO_PING:
                audience.stale = True
                self._tasks.start(self._keep(audience, self._mender.give_back_unseen_time(audience, since)))
        to_read = audience.stored is None or audience.stale or (audience.state is None and bool(behind))
        to_keep = to_read or any(audience.unsaved())
        if (
            to_keep
            and not audience.keeping
            and audience.retry.due
            and (not audience.stale or audience.read_after <= time.monotonic())
        ):
            self._tasks.start(self._keep(audience, self._read(audience) if to_read else self._save(audience)))
        ready = audience.stored is not None and audience.state is not None
        for message in behind if ready else ():
            if not (message.busy or message.writes) and message.retry.due:
                message.busy = True
                self._tasks.start(self._mend(audience, message))
        missing = ready and bool(audience.edition) and not audience.in_slot(PUBLIC) and not audience.unreachable
        missing = missing and self._mender.needs_public_copy(audience)
        if missing and not (audience.posting or audience.replies) and audience.retry.due:
            audience.posting = True
            self._tasks.start(self._post_again(audience))
        self._note_progress(
            audience, working=bool(behind or to_keep or missing or audience.keeping or audience.replies)
        )

    def _note_progress(self, audience: Audience, *, working: bool) -> None:
        if not working and audience.unseen_since is not None and audience.retry.due:
            self._tasks.start(self._keep(audience, self._stall(audience)))  # nothing is left to try
            working = True
        audience.behind_since = (audience.behind_since or self._service.clock()) if working else None
        if working or (audience.table and audience.table.clocked):
            self._active.add(audience)
        elif not any(message.busy or message.writes for message in audience.messages.values()):
            self._active.discard(audience)
            audience.state = None

    def _keep(self, audience: Audience, work: Coroutine[Any, Any, None]) -> Coroutine[Any, Any, None]:
        """Work on the database for an audience."""

        async def run() -> None:
            try:
                await work
            except (RefusedError, UnreadableGameError):
                audience.abandon()
            except Exception as error:
                log.warning("The messages of %s %d wait for the database: %r", *audience.subject, error)
                audience.stale = audience.subject.kind == "game" or audience.stale
                audience.retry.fail()
            finally:
                audience.keeping -= 1
            self._tend(audience)

        audience.keeping += 1
        return run()

    async def _read(self, audience: Audience) -> None:
        service, (kind, subject_id) = self._service, audience.subject
        await self._recalled(audience.subject)
        needed = audience.state is None and any(map(audience.is_behind, audience.messages.values()))
        if not (audience.stale or needed):
            return
        changed, audience.stale = audience.stale, False
        state: Table | Standings | None
        try:
            if kind == "game":
                state = await service.store.find(subject_id)
                if changed and state and (state.clocked or state.status is Status.LOBBY):
                    state = await service.deadlines.allow(subject_id, state.version, 0)
                    changed = (state.due_at or 0) > service.clock()  # else the timer is about to change it again
            else:
                audience.read_after = time.monotonic() + _STANDINGS_EVERY
                state = await service.contests.standings(subject_id)
        except BaseException:
            audience.stale |= changed
            raise
        if state is None:
            audience.abandon()
        else:
            audience.learn(state, service.clock(), changed=changed)

    async def _save(self, audience: Audience) -> None:
        kept, dropped = audience.unsaved()
        await self._service.copies.save(audience.subject, kept, dropped)
        audience.saved(kept, dropped)

    async def _stall(self, audience: Audience) -> None:
        log.warning(
            "Game %d cannot be shown in channel %d, so its clock stops", audience.subject.id, audience.channel_id
        )
        audience.unseen_since = None
        audience.learn(await self._service.deadlines.stall(audience.subject.id), self._service.clock(), changed=True)

    async def _mend(self, audience: Audience, message: Message) -> None:
        look, changed_at = message.look, audience.changed_at
        try:
            await self._mender.mend(audience, message)
            if self.observer and message.look not in (None, look) and audience.is_current(message):
                self.observer(time.monotonic() - changed_at)
        except Exception as error:
            _log_failure(audience, error)
            message.retry.fail()
            if message.retry.hopeless:
                audience.forget(message)
        finally:
            message.busy = False
        self._tend(audience)

    async def _post_again(self, audience: Audience) -> None:
        try:
            await self._mender.post_again(audience)
            audience.retry = Retry()
        except WayShutError:
            audience.unreachable = True
        except Exception as error:
            _log_failure(audience, error)
            audience.retry.fail()
            audience.unreachable = audience.retry.hopeless
        finally:
            audience.posting = False
        self._tend(audience)

    def _ping_if_due(self, audience: Audience) -> None:
        table, now = audience.table, self._service.clock()
        if not (table and table.ping_at and table.due_at and table.ping_at < now < table.due_at - _TOO_LATE_TO_PING):
            return
        turn = table.dealt.number, table.dealt.round.turns
        can_wait = self._courier.pacer.crowded and not audience.tokens(now)  # tables come before pings
        if (
            audience.pinged != turn
            and audience.unseen_since is None
            and not (audience.stale or audience.keeping or can_wait)
        ):
            audience.pinged = turn
            self._tasks.start(self._ping(audience, table))

    async def _ping(self, audience: Audience, table: Table) -> None:
        audience.replies += 1
        try:
            with suppress(UndeliveredError):  # a late ping is worse than none
                await self._mender.ping(audience, table)
        finally:
            audience.replies -= 1
        self._tend(audience)


def _log_failure(audience: Audience, error: Exception) -> None:
    traced = None if isinstance(error, UndeliveredError) else error
    log.warning("Could not show %s %d, and will try again: %s", *audience.subject, error, exc_info=traced)
