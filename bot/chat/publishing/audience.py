"""What is known of one game or contest: its newest state, and its messages. Plain data, with no clock and no I/O."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.chat.publishing.facts import Facts, State, is_followed_by
from bot.chat.publishing.message import CHANNEL, UNKNOWN, Fate, Message, Retry, Showing, Way
from bot.service import Copy, Role, Subject

Slot = tuple[Role, int]  # a role and a person; each has one live message at most
PUBLIC: Slot = (Role.PUBLIC, 0)
PING: Slot = (Role.PING, 0)


class Unseen(NamedTuple):
    """A version with a running clock, which whoever must act on it has not been shown yet."""

    version: int
    since: int


@dataclass(slots=True)
class Storage:
    """How the audience stands with the database."""

    rows: dict[Slot, Copy] | None = None  # None until they have been read
    dismissed: frozenset[Slot] = frozenset()  # before they were read
    stale: bool = False  # the state has to be read again
    read_after: float = 0
    busy: int = 0
    retry: Retry = Retry()  # noqa: RUF009


@dataclass(slots=True)
class Routes:
    """What is known of the ways to post a new message."""

    channel_open: bool = True
    lent: tuple[Way, ...] = ()  # the tokens of a tournament's entrants
    refused: frozenset[Way] = frozenset()


@dataclass(slots=True, eq=False, weakref_slot=True)
class Audience:
    subject: Subject
    facts: Facts | None = None
    state: State | None = None  # let go of when there is nothing to draw
    edition: int = 0  # rises with every change that is heard of, also of a deadline alone
    changed_at: float = 0
    guild_id: int | None = None
    messages: list[Message] = field(default_factory=list)
    answers: int = 0  # the new messages that replies are posting
    result_owed: bool = False  # the channel may be sent a new message; once it is closed, only for news of the result
    unseen: Unseen | None = None
    keep_until: int = 0
    storage: Storage = field(default_factory=Storage)
    routes: Routes = field(default_factory=Routes)

    @property
    def channel_id(self) -> int:
        return self.facts.channel_id if self.facts else 0

    # The state

    def learn(self, state: State, facts: Facts, now: int, *, changed: bool) -> None:
        """Take a state unless a newer one is known. `changed` means that no copy can be assumed to show it."""
        known = self.facts
        if known and facts.order < known.order:
            return
        is_newer = known is not None and facts.order > known.order
        if changed or is_newer:
            self.edition += 1
        elif self.state is not None:
            return  # of two with one version, the one from a commit has the later deadline
        if facts.countdown is None:
            self.unseen = None
        elif changed and (is_newer or known is None):
            self.unseen = Unseen(facts.version, now)
        if known and known.stage is not facts.stage:
            for message in self.messages:
                if message.copy.role is Role.QUESTION:
                    message.fate = Fate.MOOT
        self.result_owed |= not facts.closed
        self.state, self.facts = state, facts

    def abandon(self) -> None:
        """Drop everything, because the subject has been deleted or cannot be read."""
        self.facts = self.state = self.unseen = None
        self.messages, self.storage.rows, self.storage.stale = [], {}, False

    # The messages

    def find(self, message_id: int) -> Message | None:
        return next((each for each in self.messages if each.copy.message_id == message_id), None)

    def in_slot(self, slot: Slot) -> Message | None:
        return next((each for each in self.messages if each.fate is Fate.LIVE and each.copy.slot == slot), None)

    def is_behind(self, message: Message) -> bool:
        return message.shows_subject and message.shows.edition != self.edition

    def tokens(self, now: int) -> list[Way]:
        """The live tokens, newest first."""
        own = (message.token(now) for message in self.messages)
        live = {way for way in (*own, *self.routes.lent) if way and way.expires_at > now}
        return sorted(live, key=lambda way: -way.expires_at)

    def ways_to_post(self, now: int) -> list[Way]:
        """The channel comes first, since a send that is repeated there makes no second message."""
        ways = [CHANNEL, *self.tokens(now)] if self.routes.channel_open else self.tokens(now)
        return [way for way in ways if way not in self.routes.refused]

    def adopt(self, copy: Copy) -> Message:
        """Make a message the live one of its slot. One that is known already keeps its token."""
        message = self.find(copy.message_id)
        if message is None:
            self.messages.append(message := Message(copy, fate=Fate.REPLACED))
        if message.fate is not Fate.LIVE or message.copy.slot != copy.slot:
            self.dismiss(copy.slot, Fate.REPLACED)
            message.fate, message.shows = Fate.LIVE, message.shows._replace(edition=UNKNOWN.edition)
        known, message.copy, message.beyond_channel = message.copy, copy, False
        message.take_token(known)
        return message

    def add(self, copy: Copy, shows: Showing = UNKNOWN) -> Message:
        """Note a message that has just been posted. Of two that were on their way together, the older gives way."""
        message, rival = self.find(copy.message_id), self.in_slot(copy.slot)
        if message is None:  # else it was pressed before its own answer came back
            self.messages.append(message := Message(copy, shows, Fate.REPLACED))
        if message.copy.token is None:
            message.take_token(copy)
        if rival is None or rival.copy.message_id < copy.message_id:
            self.dismiss(copy.slot, Fate.REPLACED)
            message.fate = Fate.LIVE
        return message

    def dismiss(self, slot: Slot, fate: Fate = Fate.MOOT) -> None:
        if message := self.in_slot(slot):
            message.fate = fate
        if self.storage.rows is None:
            self.storage.dismissed |= {slot}

    def forget(self, message: Message) -> None:
        self.messages = [each for each in self.messages if each is not message]

    def recall(self, copies: list[Copy]) -> None:
        """Add the stored messages, which are taken to show the state that was last stored until it changes."""
        storage = self.storage
        storage.rows = {copy.slot: copy for copy in copies}
        for copy in copies:
            if (known := self.find(copy.message_id)) is None:
                fate = Fate.REPLACED if copy.slot in storage.dismissed else Fate.LIVE
                self.messages.append(Message(copy, Showing(edition=0), fate))  # before any change
            elif known.copy.token is None:
                known.take_token(copy)
        # A tournament's card stays stored until its close has been announced.
        self.result_owed |= PUBLIC in storage.rows and not self.subject.is_game

    def take_stock(self) -> None:
        """Dismiss the private copies of people who have left, and add the channel's message if it is missing."""
        facts, state = self.facts, self.state
        if facts is None or state is None or self.storage.rows is None:
            return
        for message in self.messages:
            role, user_id = message.copy.slot
            if role is Role.PRIVATE and message.fate is Fate.LIVE and not is_followed_by(state, user_id):
                message.fate = Fate.READER_LEFT
        if facts.watched and self.result_owed and self.edition and not self.in_slot(PUBLIC):
            self.messages.append(Message(Copy(*PUBLIC, 0), beyond_channel=True))
