"""Who is acting, where, and what they have chosen for themselves."""

from dataclasses import dataclass

from bot.model.names import cleaned
from bot.model.refusals import Reason, RefusedError


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    username: str = ""
    novice: bool = False  # has not yet finished two games of the rule set that they are dealt

    def __post_init__(self) -> None:
        """Clean the name, and let someone whose name cannot be seen go by their username."""
        object.__setattr__(self, "name", cleaned(self.name) or self.username)


@dataclass(frozen=True, slots=True)
class Venue:
    """The channel in which someone acts."""

    channel_id: int
    guild_id: int | None = None
    parent_id: int | None = None  # of a thread
    group: bool = False  # a DM with other people in it
    category_id: int | None = None  # of the channel, or of a thread's channel
    read_only: bool = False  # the person may not send messages there, so the bot posts nothing public for them

    @property
    def board_id(self) -> int:
        """A server has one leaderboard, and so has each DM."""
        return self.guild_id or self.channel_id

    @property
    def has_company(self) -> bool:
        return self.guild_id is not None or self.group

    def need_may_post(self) -> None:
        """Refuse something that is of use only in public, to a person who may not send messages here."""
        if self.read_only:
            raise RefusedError(Reason.READ_ONLY)


@dataclass(frozen=True, slots=True)
class Preferences:
    pings: bool = True
    pictures: bool = True
    language: str | None = None  # none follows Discord's
