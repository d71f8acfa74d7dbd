"""A screen as a Components V2 message."""

from itertools import zip_longest
from typing import Any

import discord
from discord import ui

from bot.screens.screen import Button, Menu, MenuOf, Screen, Style
from bot.screens.words import lines, small

PICTURE = "table.png"
_TEXT_LIMIT, _ALT_LIMIT, _LABEL_LIMIT = 4000, 1024, 80
_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.GOOD: discord.ButtonStyle.success,
    Style.RISKY: discord.ButtonStyle.danger,
}
_TEXT_CHANNELS = [discord.ChannelType.text, discord.ChannelType.news]
_THREADS = [discord.ChannelType.public_thread, discord.ChannelType.private_thread, discord.ChannelType.news_thread]
_FORUMS = [discord.ChannelType.forum, discord.ChannelType.media]
_CHANNELS = [*_TEXT_CHANNELS, *_FORUMS, discord.ChannelType.voice, discord.ChannelType.category]


def layout(screen: Screen, *, picture: bool, file: bool) -> ui.LayoutView:
    title, footer = f"### {screen.title}" if screen.title else "", small(screen.footer)
    text = lines(f"⚠️ {screen.note}" if screen.note else "", screen.text)
    items: list[ui.Item[ui.LayoutView]] = [ui.TextDisplay(title)] if title else []
    if screen.picture and picture:
        alt = screen.picture.alt[:_ALT_LIMIT]
        items.append(ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{PICTURE}", description=alt)))
        text = lines(screen.picture.caption, text)
    elif screen.picture:
        text = lines(screen.picture.instead, text)
    names = [small(name) for name in screen.row_names]
    items.append(ui.TextDisplay(_fitted(text, _TEXT_LIMIT - _length("".join([title, footer, *names])))))
    if screen.file and file:
        items.append(ui.File(f"attachment://{screen.file[0]}"))
    items += [ui.ActionRow(_select(menu)) for menu in screen.menus if not menu.last]
    for row, name in zip_longest(screen.rows, names):
        if name:
            items.append(ui.TextDisplay(name))
        items.append(ui.ActionRow(*map(_button, row)))
    items += [ui.ActionRow(_select(menu)) for menu in screen.menus if menu.last]
    if footer:
        items.append(ui.TextDisplay(footer))
    view = ui.LayoutView(timeout=None)
    is_framed = screen.colour is not None and not screen.picture  # a frame takes an eighth of a phone's width
    for item in [ui.Container(*items, accent_colour=screen.colour)] if is_framed else items:
        view.add_item(item)
    # discord.py keeps a live view in memory. A stopped one is only a layout, whose presses the client takes.
    view.stop()
    return view


def _button(button: Button) -> ui.Button[ui.LayoutView]:
    return ui.Button(
        label=button.label[:_LABEL_LIMIT] or None,
        emoji=discord.PartialEmoji(name=button.emoji.name, id=button.emoji.id) if button.emoji else None,
        custom_id=str(button.id),
        style=_STYLES[button.style],
        disabled=button.disabled,
    )


def _select(menu: Menu) -> ui.Item[ui.LayoutView]:
    common: dict[str, Any] = {"custom_id": str(menu.id), "placeholder": menu.prompt}
    common |= {"min_values": menu.at_least, "max_values": menu.at_most}
    if menu.of is MenuOf.CHOICES:
        options = [
            discord.SelectOption(label=label, value=value, default=value in menu.picked)
            for value, label in menu.choices
        ]
        return ui.Select(options=options, **common)
    common["default_values"] = [discord.Object(int(each)) for each in menu.picked]
    if menu.of is MenuOf.ROLES:
        return ui.RoleSelect(**common)
    if menu.of is MenuOf.PEOPLE:
        return ui.UserSelect(**common)
    kinds = _CHANNELS if menu.of is MenuOf.CHANNELS else [*_TEXT_CHANNELS, *_THREADS]
    return ui.ChannelSelect(channel_types=kinds, **common)


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _fitted(text: str, room: int) -> str:
    """Discord refuses a longer message whole, which would leave a table stuck; so lines go from the top."""
    while _length(text) > room:
        text = text.partition("\n")[2]
    return text
