"""What the copies of each kind of subject show. A new kind is a subclass of `Content`, and a line in `KINDS`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Self

from bot.model.contests.daily import DailyPost
from bot.model.table.status import Status
from bot.model.table.table import Table
from bot.model.table.viewing import view_of
from bot.screens import notices
from bot.screens.contests.daily import daily_post
from bot.screens.contests.tournaments import tournament_screen
from bot.screens.screen import Screen
from bot.screens.table.pictures import AvatarLookup
from bot.screens.table.table import table_screen
from bot.service import Message, Service, Subject, Token
from bot.service.contests.tournaments import TournamentCard


class Content(ABC):
    """A subject as it stands at one moment."""

    state: object  # what was read
    subject: Subject
    channel_id: int
    language: str  # of the channel's copy
    guild_id: int | None = None
    version = 0
    closed = False
    final = False  # no copy will change again, so none stays stored
    needs_channel_copy = False  # several people rely on the channel's copy, so a lost one is posted again
    spare_tokens: Sequence[Token] = ()  # of other subjects' messages, to post with where the bot has no channel
    pause = 0  # seconds between two edits of a copy
    waits_for_ration = False  # an edit that Discord refuses for the message's age is tried later, and nothing is posted

    @classmethod
    @abstractmethod
    async def read(cls, service: Service, subject_id: int) -> Self | None:
        """Read the subject from the database. None means that it has been deleted."""

    @abstractmethod
    def screen(self, user_id: int | None, avatars: AvatarLookup) -> Screen:
        """Draw one person's private copy, or the channel's, in the language that is being spoken."""

    def reader_of(self, message: Message) -> int | None:
        """The person whose language and choice of pictures a message follows, if there is one."""
        return message.user_id or None

    def farewell(self, user_id: int) -> str | None:
        """The sentence that closes a person's private copy, once they have left."""
        return None


class TableContent(Content):
    """A lobby or a game."""

    def __init__(self, table: Table) -> None:
        self.state = self.table = table
        self.subject = Subject.game(table.id)
        self.channel_id, self.guild_id, self.language = table.channel_id, table.guild_id, table.language
        self.version = table.version
        self.closed = table.status.closed
        self.needs_channel_copy = table.options.friends and table.status in (Status.PLAYING, Status.FINISHED)
        awaits_podium = self.needs_channel_copy and not table.play.ready  # the last showdown stays until a press
        awaits_contest = table.outcome.standings is not None and not table.outcome.standings.closed
        self.final = self.closed and not awaits_podium and not awaits_contest

    @classmethod
    async def read(cls, service: Service, subject_id: int) -> Self | None:
        table = await service.deadlines.current(subject_id)
        return cls(table) if table else None

    def screen(self, user_id: int | None, avatars: AvatarLookup) -> Screen:
        return table_screen(view_of(self.table, user_id), avatars)

    def reader_of(self, message: Message) -> int | None:
        table = self.table
        if not message.user_id and table.game and table.people and not table.options.friends:
            return table.seats[table.people[0]].user_id
        return super().reader_of(message)

    def farewell(self, user_id: int) -> str | None:
        if removal := self.table.roster.removal_of(user_id):
            return notices.REFUSALS[removal]
        return None if self.table.is_followed_by(user_id) else notices.LEFT


class TournamentContent(Content):
    """A tournament's card."""

    waits_for_ration = True

    def __init__(self, card: TournamentCard) -> None:
        standings = card.standings
        self.state = self.card = card
        self.subject = Subject.contest(standings.id)
        self.channel_id, self.guild_id, self.language = standings.channel_id or 0, card.guild_id, standings.language
        self.version = standings.version
        self.closed = self.final = standings.closed
        self.needs_channel_copy = bool(standings.finished if standings.closed else standings.entered)
        self.spare_tokens = card.entrants_tokens

    @classmethod
    async def read(cls, service: Service, subject_id: int) -> Self | None:
        card = await service.tournaments.card(subject_id)
        return cls(card) if card else None

    def screen(self, user_id: int | None, avatars: AvatarLookup) -> Screen:
        return tournament_screen(self.card.standings, avatars, self.card.players_role)


class DailyPostContent(Content):
    """A server's daily post. Its subject's id is that of its message."""

    pause = 60
    waits_for_ration = True

    def __init__(self, message_id: int, post: DailyPost) -> None:
        self.state = self.post = post
        self.subject = Subject.daily_post(message_id)
        self.channel_id, self.guild_id, self.language = post.channel_id, post.guild_id, post.language

    @classmethod
    async def read(cls, service: Service, subject_id: int) -> Self | None:
        post = await service.daily.posted_as(subject_id)
        return cls(subject_id, post) if post else None

    def screen(self, user_id: int | None, avatars: AvatarLookup) -> Screen:
        return daily_post(self.post)


KINDS: dict[str, type[Content]] = {"game": TableContent, "contest": TournamentContent, "daily": DailyPostContent}
