"""The publisher as the rest of the bot sees it: answers that show a subject, changes, and the timer's questions."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from discord.utils import snowflake_time

from bot.chat.avatars import Avatars
from bot.chat.delivery.courier import Courier, UndeliveredError, UnreachableError
from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sending import Shown
from bot.chat.publishing.contents import KINDS, Content, TableContent
from bot.chat.publishing.copies import PING, PUBLIC, Copy, Drawing, Publication
from bot.chat.publishing.editor import Editor
from bot.chat.tasks import Tasks
from bot.model.people import Preferences
from bot.model.table.status import Status
from bot.model.table.table import Table
from bot.screens.screen import Screen
from bot.service import Change, Message, Role, Service, Subject, Token

TOKEN_LIFE = 14 * 60  # Discord allows 15 minutes
_RENEWED_AFTER = 60  # seconds; the age from which a token is worth a second call to replace
_REMEMBERED = 60  # seconds for which an idle subject's copies stay in memory
_POSTED_AGAIN_AFTER = timedelta(minutes=1)
_COMMITS_TAKE = 2  # seconds at most, from the time that a change carries until it is announced


class Publisher:
    def __init__(self, service: Service, courier: Courier, avatars: Avatars, tasks: Tasks) -> None:
        self._service = service
        self._clock = service.clock
        self._courier = courier
        self._avatars = avatars
        self._editor = Editor(service, courier, avatars, tasks)
        self._publications: dict[Subject, Publication] = {}

    def observe(self, observer: Callable[[float], None]) -> None:
        """Have a function told how many seconds after a change each edit landed."""
        self._editor.observer = observer

    # Changes

    def changed(self, change: Change) -> None:
        """Mark every copy of a subject as out of date."""
        table = change.table
        if table and table.status is Status.EXPIRED and not table.entry:  # it was left a week ago
            return
        publication = self._publication(change.subject)
        publication.change(TableContent(table) if table else None)
        self._editor.wake_all(publication)

    def refresh(self, subject: Subject) -> None:
        """Read a subject again, and show it in every copy that is not known to show the same."""
        self.changed(Change(subject, None))

    # Answers. The publisher knows of each, so that one that lands late or never is mended.

    async def show_pressed(self, reply: Reply, table: Table, *, note: str = "", instead: Screen | None = None) -> None:
        """Draw a table in the pressed message, which from now on is its reader's copy.

        A `note`, or a screen of this table to show `instead`, changes this one answer, which then stays until there
        is something new to show.
        """
        assert reply.interaction.message
        self._note_press(reply)
        publication = self._publication(Subject.game(table.id))
        content = publication.answer_from(TableContent(table))
        publication.retire((Role.POPUP, reply.person.id))
        copy = publication.pressed(_message(reply, reply.interaction.message.id, private=reply.on_private_message))
        drawing = self._draw_answer(reply, copy, content)
        screen = instead if instead and content.version == table.version and not copy.retired else drawing.screen
        try:
            if not table.options.friends:  # an overlap costs another edit, which would race a quick player's next press
                await copy.let_call_end()
            with copy.calling():
                self._editor.wake_all(publication)
                shown = await reply.update(replace(screen, note=note) if note else screen, pictures=drawing.pictures)
                if shown:
                    copy.note_answer(drawing.look, self._token(reply, shown))
        finally:
            self._editor.wake(copy)

    async def show_anew(self, reply: Reply, state: Table | Content, *, private: bool, note: str = "") -> Shown | None:
        """Answer with a new message, which retires its reader's older copy. A `note` stays until the next edit."""
        self._note_press(reply)
        content = TableContent(state) if isinstance(state, Table) else state
        publication = self._publication(content.subject)
        draft, changes = Copy(publication, _message(reply, 0, private=private)), publication.changes
        drawing = self._draw_answer(reply, draft, publication.answer_from(content))
        try:
            with publication.replacing(draft.message.slot):
                shown = await reply.post(replace(drawing.screen, note=note), private=private, pictures=drawing.pictures)
            if shown:
                message = _message(reply, shown.message_id, private=shown.private, token=self._token(reply, shown))
                is_hidden = shown.private and not private  # a server can hide what was meant to be public
                current = not (is_hidden or draft.to_draw) and changes == publication.changes
                self._editor.wake(publication.add_post(message, drawing.look, current=current))
        finally:
            self._editor.wake_all(publication)
        return shown

    async def show_popup(self, reply: Reply, game_id: int, screen: Screen) -> None:
        """Answer with a private message that is deleted when its reader asks for another, or plays on."""
        if shown := await reply.post(screen):
            self._hang_on(game_id, Message(Role.POPUP, reply.person.id, shown.message_id, self._token(reply, shown)))

    async def renew_token(self, reply: Reply, subject: Subject) -> None:
        """Take a press on the channel's copy as a new token for that copy, though its answer is another message."""
        assert reply.interaction.message
        message_id, publication = reply.interaction.message.id, self._publication(subject)
        known = publication.live(PUBLIC)
        if known and known.message.id == message_id and known.token(self._clock() + TOKEN_LIFE - _RENEWED_AFTER):
            return
        content = await KINDS[subject.kind].read(self._service, subject.id)
        if content and content.channel_id == reply.venue.channel_id and await reply.acknowledge():
            self._note_press(reply)
            copy = publication.pressed(_message(reply, message_id, private=False))
            copy.note_token(self._token(reply, Shown(message_id, private=False, original=True)))
            self._editor.wake(copy)
            self._editor.wake_all(publication)

    # What a feature needs to know before it answers

    def link_if_just_posted(self, reply: Reply, subject: Subject) -> str | None:
        """The link to a subject's copy in the channel, if that is under a minute old. It is empty while in flight."""
        publication = self._publication(subject)
        if PUBLIC in publication.posting:
            return ""
        copy, venue = publication.live(PUBLIC), reply.venue
        if not copy or copy.lost:
            return None
        if reply.interaction.created_at - snowflake_time(copy.message.id) >= _POSTED_AGAIN_AFTER:
            return None
        return f"https://discord.com/channels/{venue.guild_id or '@me'}/{venue.channel_id}/{copy.message.id}"

    async def has_hand(self, table: Table, user_id: int) -> bool:
        """Whether the person has a private copy that can still be edited."""
        await self.load_copies(table.id)
        hand = self._publication(Subject.game(table.id)).live((Role.PRIVATE, user_id))
        return bool(hand and hand.token(self._clock()))

    async def is_copy(self, game_id: int, message_id: int) -> bool:
        """Whether a message shows this game's table."""
        await self.load_copies(game_id)
        messages = (copy.message for copy in self._publication(Subject.game(game_id)).copies)
        return any(message.id == message_id and message.role.shows_subject for message in messages)

    async def load_copies(self, game_id: int) -> None:
        """Read a game's stored copies, so that those of a person who is about to be erased can still be closed."""
        await self._editor.load(self._publication(Subject.game(game_id)))

    # For the timer

    async def post_ping(self, table: Table, screen: Screen, occasion: object) -> None:
        """Post a message that stays until `delete_ping`. It is not tried again: a late ping is worse than none."""
        await self.load_copies(table.id)
        publication = self._publication(Subject.game(table.id))
        tokens = publication.tokens(self._clock())
        with suppress(UndeliveredError):
            for token in tokens if self._courier.pacer.crowded else (*tokens, None):  # tables come before pings
                with suppress(UnreachableError):
                    async with self._courier.route(table.channel_id, token) as route:
                        shown = await route.post(screen, occasion)
                    if not shown.private:
                        self._hang_on(table.id, Message(*PING, shown.message_id, token))
                        return
                if token:
                    publication.spent.add(token.value)

    def delete_ping(self, game_id: int) -> None:
        publication = self._publication(Subject.game(game_id))
        publication.retire(PING)
        self._editor.wake_all(publication)

    def seen_since(self, game_id: int, user_id: int | None) -> int | None:
        """Return since when a copy for this person, or with none for anyone, has shown the game's newest state."""
        copies = self._publication(Subject.game(game_id)).copies
        theirs = (copy for copy in copies if user_id is None or copy.message.user_id in (0, user_id))
        current = (copy for copy in theirs if copy.shows is not None and copy not in self._editor.behind)
        return min((copy.settled_at for copy in current if not copy.retired), default=None)

    def is_still_trying(self, game_id: int) -> bool:
        return any(copy in self._editor.behind for copy in self._publication(Subject.game(game_id)).copies)

    def shown_until(self) -> int:
        """The time up to which every change has reached Discord."""
        return min(self._editor.behind.values(), default=self._clock()) - _COMMITS_TAKE

    def tick(self) -> None:
        """Wake the copies whose wait is over, and let go of what is idle. It is called every second."""
        now, busy = self._clock(), {copy.publication for copy in self._editor.behind}
        for copy in list(self._editor.behind):
            self._editor.wake(copy)
        for publication in list(self._publications.values()):
            if publication in busy or any(copy.calls for copy in publication.copies):
                publication.used_at = now
            elif abs(now - publication.used_at) > _REMEMBERED:
                del self._publications[publication.subject]
            else:
                publication.content = None

    def _publication(self, subject: Subject) -> Publication:
        if (publication := self._publications.get(subject)) is None:
            publication = self._publications[subject] = Publication(subject)
        publication.used_at = self._clock()
        return publication

    def _note_press(self, reply: Reply) -> None:
        self._avatars.want(reply.interaction.user)
        if reply.has_channel:  # a press is a sign that a channel which refused the bot may be open again
            self._courier.shut_channels.discard(reply.venue.channel_id)
        else:
            self._courier.shut_channels.add(reply.venue.channel_id)

    def _draw_answer(self, reply: Reply, copy: Copy, content: Content) -> Drawing:
        is_reader = content.reader_of(copy.message) == reply.person.id
        preferences = Preferences(pictures=reply.pictures, language=reply.language) if is_reader else None
        return copy.draw(content, preferences, self._avatars)

    def _hang_on(self, game_id: int, message: Message) -> None:
        publication = self._publication(Subject.game(game_id))
        self._editor.wake(publication.add(message))
        self._editor.wake_all(publication)

    def _token(self, reply: Reply, shown: Shown) -> Token:
        return Token(reply.interaction.token, self._clock() + TOKEN_LIFE, shown.original)


def _message(reply: Reply, message_id: int, *, private: bool, token: Token | None = None) -> Message:
    slot = (Role.PRIVATE, reply.person.id) if private else PUBLIC
    return Message(*slot, message_id, token, reply.discords_language)
