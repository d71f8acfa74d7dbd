"""A screen as a Components V2 message, and sending it with or without its files."""

import io
import logging
import re
from collections.abc import Awaitable, Callable
from typing import Any, Protocol, Self, TypeVar, cast

import aiohttp
import discord
from discord import ui

from bot.chat.screens.screen import Screen

log = logging.getLogger(__name__)
T = TypeVar("T")

CALL_FAILED = (discord.HTTPException, aiohttp.ClientError, OSError)
_TEXT_LIMIT = 4000
_FILE_REFUSED = {20009, 40005, 50013, 400001}  # filtered, too large, no permission, uploads limited


class TakesPresses(Protocol):
    async def pressed(self, interaction: discord.Interaction, custom_id: str) -> None: ...


class AnyButton(ui.DynamicItem[ui.Button[ui.LayoutView]], template=r"(?s).*"):
    """Every button of ours. The template takes any id, so that a malformed one gets an answer too."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(cast(ui.Button[ui.LayoutView], item))

    async def callback(self, interaction: discord.Interaction) -> None:
        await cast(TakesPresses, interaction.client).pressed(interaction, self.custom_id)


async def send(call: Callable[[ui.LayoutView, list[discord.File]], Awaitable[T]], screen: Screen, *, attach: bool) -> T:
    """Make a call to Discord with the screen. If only its files are refused, the text goes alone."""
    view, files = _build(screen, attach=attach)
    try:
        return await call(view, files)
    except discord.HTTPException as error:
        if not files or error.code not in _FILE_REFUSED:
            raise
        log.warning("Discord refused a file, so the message goes without it: %s", error)
    return await call(*_build(screen, attach=False))


def _build(screen: Screen, *, attach: bool) -> tuple[ui.LayoutView, list[discord.File]]:
    title = f"### {screen.title}" if screen.title else ""
    footer = "\n".join(f"-# {line}" for line in screen.footer.splitlines())
    items: list[ui.Item[ui.LayoutView]] = [ui.TextDisplay(title)] if title else []
    files = []
    if attach and screen.picture:
        try:
            files.append(discord.File(io.BytesIO(screen.picture.draw()), "table.png"))
            items.append(
                ui.MediaGallery(discord.MediaGalleryItem("attachment://table.png", description=screen.picture.alt))
            )
        except Exception:
            log.exception("A picture failed, so the message goes without it")
    items.append(ui.TextDisplay(_fitted(screen.text, _TEXT_LIMIT - len(title) - len(footer))))
    if attach and screen.file:
        files.append(discord.File(io.BytesIO(screen.file[1]), screen.file[0]))
        items.append(ui.File(f"attachment://{screen.file[0]}"))
    for row in screen.rows:
        items.append(
            ui.ActionRow(
                *(ui.Button(label=b.label, custom_id=str(b.id), style=b.style, disabled=b.disabled) for b in row)
            )
        )
    if footer:
        items.append(ui.TextDisplay(footer))
    view = ui.LayoutView(timeout=None)
    # A container's padding would take an eighth of the picture's width on a phone.
    for item in items if screen.picture else [ui.Container(*items, accent_colour=screen.colour)]:
        view.add_item(item)
    # discord.py keeps a live view in memory. A stopped one is only a layout, and `AnyButton` takes its presses.
    view.stop()
    return view, files


def _fitted(text: str, room: int) -> str:
    """Discord refuses a longer message whole, which would leave a table stuck; so lines go from the top."""
    while len(text.encode("utf-16-le")) // 2 > room:
        text = text.partition("\n")[2]
    return text
