"""Seasons: who is a month's champion, and who should wear the champions' role."""

from collections.abc import Sequence
from datetime import UTC, tzinfo
from enum import StrEnum
from typing import NamedTuple

from bot.model.boards.pages import BoardLine, Tab
from bot.model.calendar import day_at, first_of_month, month_of
from bot.model.servers import Obstacle

TITLES = (Tab.MONTH, Tab.DAILY)  # the boards that have a champion
MONTHS_A_PAGE = 4
_GRACE = 60  # seconds; a game that ended just before midnight may be written just after it


class Champion(NamedTuple):
    title: Tab
    user_id: int
    name: str
    chips: int
    username: str = ""  # shown when two champions have one name


class Season(NamedTuple):
    month: str  # such as "2026-12"
    champions: tuple[Champion, ...]

    @property
    def number(self) -> int:
        """The month as a number that rises with time, such as 202612."""
        return int(self.month.replace("-", ""))

    def holders(self, title: Tab) -> list[Champion]:
        return [champion for champion in self.champions if champion.title is title]


class HallPage(NamedTuple):
    """A page of the hall of fame, newest month first."""

    number: int  # from 0
    last: int
    seasons: list[Season]


def last_season(now: int, zone: tzinfo = UTC) -> str:
    """Name the latest month that is over. Its champions are the reigning ones, and if it has none, nobody reigns."""
    return month_of(first_of_month(day_at(now - _GRACE, zone)) - 1)


def champions_among(title: Tab, leaders: Sequence[BoardLine]) -> list[Champion]:
    """Crown all who share first place, unless they lead with nothing won."""
    winners = (line for line in leaders if line.rank == 1 and title.places(line))
    return [Champion(title, line.user_id, line.name, line.banked, line.username) for line in winners]


class RoleTrouble(NamedTuple):
    role_id: int
    obstacle: Obstacle
    taking: bool = False  # the bot wants to take the role off a former champion


class Worn(StrEnum):
    """Whether the bot has put a role on someone. The values are stored."""

    NO = "no"
    PERHAPS = "perhaps"  # a call was begun, and its answer is not known
    YES = "yes"


class Wearer(NamedTuple):
    """Someone who should wear a champions' role, or whom the bot gave it."""

    guild_id: int
    role_id: int
    user_id: int
    deserves: bool
    worn: Worn = Worn.NO
    obstacle: Obstacle | None = None
    forgotten: bool = False
    role_created: bool = False  # the bot created the role

    @property
    def is_free_to_go(self) -> bool:
        """Whether the record can be deleted without a call to take the role off.

        That is so if it was never given or is gone. A forgotten person's id is not kept to wait for a permission.
        """
        nothing_to_take = self.worn is Worn.NO or self.obstacle is Obstacle.ROLE_DELETED
        return not self.deserves and (nothing_to_take or (self.forgotten and self.obstacle is not None))


def trouble_among(wearers: Sequence[Wearer]) -> RoleTrouble | None:
    """Pick the one obstacle to report. A role that cannot be given comes before one that cannot be taken off."""
    waiting = (wearer for wearer in wearers if not wearer.is_free_to_go)
    troubles = (RoleTrouble(each.role_id, each.obstacle, not each.deserves) for each in waiting if each.obstacle)
    return min(troubles, key=lambda trouble: trouble.taking, default=None)


class Announcement(NamedTuple):
    """A month's champions, to be posted in a server's channel."""

    language: str
    season: Season
    trouble: RoleTrouble | None
