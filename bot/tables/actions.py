"""What the service is told about an action, and what it answers."""

from dataclasses import dataclass

from bot.storage.table import Table


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str


@dataclass(frozen=True, slots=True)
class Place:
    channel_id: int
    guild_id: int | None = None
    parent_id: int | None = None  # of a thread

    @property
    def board_id(self) -> int:
        """A server has one leaderboard, and so has each DM."""
        return self.guild_id or self.channel_id


@dataclass(frozen=True, slots=True)
class Press:
    """Who pressed a button, where, and the game and version that it was drawn for."""

    person: Person
    place: Place
    game_id: int
    version: int


@dataclass(frozen=True, slots=True)
class Update:
    """The table as it now stands."""

    table: Table
    changed: bool = False
    new_turn: bool = False  # who is called on to play has changed
    resumed: bool = False  # a start found a game to go on with
