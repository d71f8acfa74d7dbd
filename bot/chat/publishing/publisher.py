"""The publisher as the rest of the bot sees it: answers that show a table, the store's listener, the timer's calls."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace

from bot.chat.avatars import Avatars
from bot.chat.delivery.courier import Courier
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sending import Shown
from bot.chat.publishing.audience import PUBLIC, Audience
from bot.chat.publishing.drawing import screen_of
from bot.chat.publishing.facts import State, changes_the_channel, facts_of, is_played_alone_by
from bot.chat.publishing.message import CHANNEL, TOKEN_LIFE, UNKNOWN, Showing
from bot.chat.publishing.preferences import Restyling
from bot.chat.publishing.questions import Questions
from bot.chat.publishing.upkeep import Upkeep
from bot.chat.tasks import Tasks
from bot.model.table.status import Status
from bot.model.table.table import Table
from bot.screens.screen import Screen
from bot.service import Change, Copy, Role, Service, Subject

_RENEWED_AFTER = 60  # seconds; the age from which a tournament's token is worth a second call to replace
_COMMITS_TAKE = 2  # seconds at most, from the time that a change carries until it is announced


class Publisher:
    def __init__(self, service: Service, courier: Courier, avatars: Avatars, tasks: Tasks) -> None:
        self._service = service
        self._clock = service.clock
        self._courier = courier
        self._avatars = avatars
        self._tasks = tasks
        self._upkeep = Upkeep(service, courier, avatars, tasks)
        self._audiences = self._upkeep.audiences
        self._questions = Questions(self._audiences)
        self._restyling = Restyling(service, self._audiences, self._upkeep.keeper)
        self._has_resumed = False
        service.copies.listen(self._changed)

    @property
    def observer(self) -> Callable[[float], None] | None:
        """Is told how many seconds after a change each edit landed."""
        return self._upkeep.observer

    @observer.setter
    def observer(self, observer: Callable[[float], None] | None) -> None:
        self._upkeep.observer = observer

    # Answers. The publisher knows of each, so that one that lands late or never is mended.

    async def show_pressed(self, reply: Reply, state: State, *, note: str = "", instead: Screen | None = None) -> None:
        """Draw the state in the pressed message, which from now on is its reader's copy.

        A `note`, or a screen of this state to show `instead`, changes this one answer, which then stays until there
        is something new to show.
        """
        assert reply.interaction.message
        audience = self._hear(state, reply)
        audience.dismiss((Role.ASIDE, reply.person.id))
        audience.dismiss((Role.QUESTION, reply.person.id))
        message = audience.adopt(_copy_for(reply, state, reply.interaction.message.id, reply.on_private_message))
        screen, edition = self._draw(state, message.copy, audience)
        is_newest = audience.facts is not None and audience.facts.version == state.version
        answer = instead if instead and is_newest else screen
        answer = replace(answer, note=note) if note else answer
        try:
            with message.writing() as write:
                if shown := await reply.update(answer, has=write.before.picture, pictures=message.copy.pictures):
                    write.after = Showing(edition, screen.look, shown.picture)
                    message.take_token(self._with_token(message.copy, reply, shown))
        finally:
            self._audiences.wake(audience)

    async def show_anew(self, reply: Reply, state: State, *, private: bool) -> Shown | None:
        """Answer with the state in a new message, which retires its reader's older copy."""
        audience = self._hear(state, reply)
        copy = _copy_for(reply, state, 0, private)
        screen, edition = self._draw(state, copy, audience)
        audience.answers += 1
        try:
            if shown := await reply.post(screen, private=private, pictures=copy.pictures):
                copy = self._with_token(_copy_for(reply, state, shown.message_id, shown.private), reply, shown)
                as_drawn = shown.private == private  # a server can hide what was meant to be public
                audience.add(copy, Showing(edition, screen.look, shown.picture) if as_drawn else UNKNOWN)
        finally:
            audience.answers -= 1
            self._audiences.wake(audience)
        return shown

    async def show_aside(self, reply: Reply, game_id: int, screen: Screen) -> None:
        """Answer with a private message that is deleted when its reader asks for another, or plays on."""
        if shown := await reply.post(screen):
            audience = self._audiences.get(Subject.game(game_id))
            audience.add(self._with_token(Copy(Role.ASIDE, reply.person.id, shown.message_id), reply, shown))
            self._audiences.wake(audience)

    async def show_question(self, reply: Reply, state: State, screen: Screen) -> None:
        """Answer as `Reply.answer` does, with a question that loses its buttons when it no longer applies.

        That is when it is answered, the table is dealt or closes, or its reader plays on or asks another about it.
        """
        audience = self._hear(state, reply)
        if shown := await (reply.post(screen) if reply.given else reply.answer(screen)):
            copy = Copy(Role.QUESTION, reply.person.id, shown.message_id, language=reply.language)
            self._questions.add(audience, self._with_token(copy, reply, shown), facts_of(state).stage)
            self._audiences.wake(audience)

    def handling(self, reply: Reply) -> AbstractContextManager[None]:
        """Put this around the handling of every press, since the pressed message may be a question."""
        return self._questions.answering(reply)

    async def renew_token(self, reply: Reply, contest_id: int) -> None:
        """Take a press on a tournament's card as a new token for the card, though its answer is another message."""
        assert reply.interaction.message
        message_id, audience = reply.interaction.message.id, self._audiences.find(Subject.contest(contest_id))
        known = audience.find(message_id) if audience else None
        if known and known.token(self._clock() + TOKEN_LIFE - _RENEWED_AFTER):
            return
        standings = await self._service.contests.standings(contest_id)
        if standings and facts_of(standings).channel_id == reply.venue.channel_id and await reply.acknowledge():
            copy = _copy_for(reply, standings, message_id, private=False)
            card = self._hear(standings, reply).adopt(copy)
            card.take_token(self._with_token(copy, reply, Shown(message_id, private=False, original=True)))

    async def has_hand(self, table: Table, user_id: int) -> bool:
        """Whether the person has a private copy that can still be edited."""
        audience = self._audiences.get(Subject.game(table.id))
        await self._upkeep.keeper.recall(audience)
        hand = audience.in_slot((Role.PRIVATE, user_id))
        return bool(hand and hand.token(self._clock()))

    async def recall_before_erasing(self, game_id: int) -> None:
        """Read a game's stored copies, so that those of a person who is being erased can still be closed."""
        await self._upkeep.keeper.recall(self._audiences.get(Subject.game(game_id)))

    def note_locale(self, user_id: int, locale: str) -> None:
        self._restyling.note_locale(user_id, locale)

    # What the store announces

    def _changed(self, change: Change) -> None:
        if change.table:
            self.table_changed(change.table)
        else:
            self.refresh(change.subject)

    def table_changed(self, table: Table) -> None:
        if table.status is Status.EXPIRED:  # nobody is looking at a table that was left a week ago
            return
        audience = self._audiences.hear(table, changed=True)
        audience.result_owed |= changes_the_channel(table)
        facts = audience.facts
        if facts and facts.entered:
            if facts.entered.is_tournament and (facts.closed or facts.version == 1):
                self.refresh(Subject.contest(facts.entered.contest_id))
            if facts.closed:
                self._upkeep.entrants.standings_changed(facts.entered.contest_id, finisher=audience)

    def preferences_changed(self, user_id: int) -> None:
        self._tasks.start(self._restyling.redraw(user_id))

    # For the timer

    def refresh(self, subject: Subject) -> None:
        """Read the subject again, and show it in every copy that is not known to show the same."""
        self._audiences.refresh(subject)

    def is_unseen(self, game_id: int) -> bool:
        """Whether the person whose clock is running may not have been shown their turn yet."""
        audience = self._audiences.find(Subject.game(game_id))
        return bool(audience and (audience.unseen or audience.storage.stale or audience.storage.busy))

    def shown_until(self) -> int:
        """The time up to which every change has reached Discord."""
        return (self._upkeep.behind_since() or self._clock()) - _COMMITS_TAKE

    def tick(self) -> None:
        """Do what has become due: retries, pings and entrants' screens. It is called every second."""
        if not self._has_resumed:
            self._has_resumed = True
            self._tasks.start(self._upkeep.entrants.resume())
        self._upkeep.tick()

    def _hear(self, state: State, reply: Reply) -> Audience:
        if not reply.has_channel:
            self._courier.shut_channels.add(reply.venue.channel_id)
        self._avatars.want(reply.interaction.user)
        audience = self._audiences.hear(state, changed=False)
        audience.guild_id = reply.venue.guild_id if audience.guild_id is None else audience.guild_id
        audience.routes.refused -= {CHANNEL}  # a press is a sign that the channel may be open again
        return audience

    def _draw(self, state: State, copy: Copy, audience: Audience) -> tuple[Screen, int]:
        """The newest state's screen, and its edition. If a newer one was let go of, the answer is mended later."""
        edition = audience.edition if audience.state else UNKNOWN.edition
        return screen_of(audience.state or state, copy, self._avatars, audience.guild_id), edition

    def _with_token(self, copy: Copy, reply: Reply, shown: Shown) -> Copy:
        expires_at = self._clock() + TOKEN_LIFE
        return copy._replace(token=reply.interaction.token, expires_at=expires_at, original=shown.original)


def _copy_for(reply: Reply, state: State, message_id: int, private: bool) -> Copy:
    """A private copy, and the channel's copy of a solo game, follow their reader's preferences."""
    if private and isinstance(state, Table):
        return Copy(Role.PRIVATE, reply.person.id, message_id, pictures=reply.pictures, language=reply.language)
    if is_played_alone_by(state, reply.person.id):
        return Copy(*PUBLIC, message_id, pictures=reply.pictures, language=reply.language)
    return Copy(*PUBLIC, message_id, language=state.language)
