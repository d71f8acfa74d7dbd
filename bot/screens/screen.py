"""One message as a value."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from bot.screens.emojis import Emoji
from bot.screens.ids import ButtonId

MOST_IN_A_MENU = 25
GREEN, GOLD, GREY = 0x1E805A, 0xF8CA54, 0x80848E


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GOOD = auto()
    RISKY = auto()


class Button(NamedTuple):
    label: str
    id: ButtonId
    style: Style = Style.PLAIN
    disabled: bool = False
    emoji: Emoji | None = None  # before the label, which may then be empty


class MenuOf(Enum):
    CHOICES = auto()
    TEXT_CHANNELS = auto()
    CHANNELS = auto()  # any in which people write, and categories
    ROLES = auto()
    PEOPLE = auto()


class Menu(NamedTuple):
    """A select, which has a row to itself. Discord fills one of channels, roles or people."""

    prompt: str
    id: ButtonId
    choices: tuple[tuple[str, str], ...] = ()  # each a value and its label
    picked: tuple[str, ...] = ()  # values, or ids
    of: MenuOf = MenuOf.CHOICES
    at_least: int = 1
    at_most: int = 1
    last: bool = False  # it goes below the rows of buttons, and not above them


class Picture(NamedTuple):
    """A picture that is drawn only when it is needed, and then once for all who see the same."""

    painter: Callable[[Any], bytes]
    subject: Hashable
    alt: str
    instead: str = ""  # leads the text where the picture is not shown
    caption: str = ""  # leads the text where it is

    @property
    def look(self) -> int:
        return hash((self.painter, self.subject))

    def draw(self) -> bytes:
        return _drawn(self.painter, self.subject)


@lru_cache(maxsize=16)
def _drawn(painter: Callable[[Any], bytes], subject: Hashable) -> bytes:
    return painter(subject)


@dataclass(frozen=True, slots=True)
class Screen:
    text: str
    title: str = ""
    picture: Picture | None = None
    rows: Sequence[Sequence[Button]] = ()
    footer: str = ""
    colour: int | None = GREEN  # of the frame around a screen with no picture; none for no frame
    file: tuple[str, bytes] | None = None
    note: str = ""  # about one press; it stays until there is something else to show
    calls: tuple[int, ...] = ()  # the people whom it may notify
    calls_role: int | None = None  # the role that it may notify, when it is first sent and never on an edit
    menus: Sequence[Menu] = ()
    row_names: Sequence[str] = ()  # small print above each of the first rows

    @property
    def look(self) -> int:
        """A hash that is the same for two screens that read the same, and whose buttons do the same."""
        controls = *self.menus, *self.row_names, *map(tuple, self.rows)
        return hash((self.text, self.title, self.picture, self.footer, controls))
