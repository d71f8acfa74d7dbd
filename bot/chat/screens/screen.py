"""One message as a value."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from discord import ButtonStyle

from bot.chat.ids import ButtonId

GREEN, GOLD, GREY = 0x1E805A, 0xF8CA54, 0x80848E


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: ButtonId
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Picture:
    draw: Callable[[], bytes]  # called only where files can be attached
    alt: str


@dataclass(frozen=True, slots=True)
class Screen:
    text: str
    title: str = ""
    picture: Picture | None = None
    rows: Sequence[Sequence[Button]] = ()
    footer: str = ""
    colour: int = GREEN
    file: tuple[str, bytes] | None = None
