"""Whether a person's seat counts on the boards."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

MOST_RANKED_GAMES = 3  # open at once in one server


class Unranked(StrEnum):
    """Why a seat does not count, at a table whose options are ranked. The values are stored."""

    TOO_MANY_GAMES = "too many"
    BARRED = "barred"
    JOINED_LATE = "late"
    NO_RIVAL = "no rival"  # it won, but every other seat had been joined late


class GameLink(NamedTuple):
    """Where a game is. A private one has no message that a link could lead to."""

    guild_id: int
    channel_id: int
    message_id: int | None = None


class Eligibility(NamedTuple):
    """What a server knows of a person at the deal."""

    barred: bool = False
    slots_in_use: frozenset[int] = frozenset()  # each open ranked game holds one of the person's numbered slots

    @property
    def free_slot(self) -> int | None:
        return next((slot for slot in range(MOST_RANKED_GAMES) if slot not in self.slots_in_use), None)


Eligible = Mapping[int, Eligibility]  # by user id; nothing limits someone who is not in it
UNLIMITED: Eligible = MappingProxyType({})
