"""Sends a screen by any route, with its picture if Discord takes it."""

import io
import logging
import time
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.chat.delivery.codes import Code
from bot.chat.delivery.layout import PICTURE, layout
from bot.screens.screen import Screen

log = logging.getLogger(__name__)

CONNECTION_LOST = (aiohttp.ClientError, OSError)
CALL_FAILED = (discord.HTTPException, *CONNECTION_LOST)
_NOT_ABOUT_FILES = {
    Code.UNKNOWN_CHANNEL,
    Code.UNKNOWN_MESSAGE,
    Code.UNKNOWN_WEBHOOK,
    Code.UNKNOWN_INTERACTION,
    Code.ALREADY_ACKNOWLEDGED,
    Code.TOO_MANY_FOLLOW_UPS,
    Code.MISSING_ACCESS,
    Code.INVALID_TOKEN,
    Code.THREAD_ARCHIVED,
    Code.THREAD_LOCKED,
}


class Refusals:
    """What Discord has refused lately, so that it is not asked again at every move."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._until: dict[Hashable, float] = {}

    def __contains__(self, key: Hashable) -> bool:
        return self._until.get(key, 0) > time.monotonic()

    def discard(self, key: Hashable) -> None:
        self._until.pop(key, None)

    def add(self, key: Hashable) -> None:
        now = time.monotonic()
        while self._until and self._until[oldest := next(iter(self._until))] <= now:
            del self._until[oldest]
        self._until.pop(key, None)
        self._until[key] = now + self._seconds


class Upload(NamedTuple):
    """A picture that a message has."""

    look: int
    attachment_id: int


class Shown(NamedTuple):
    """The message that a call made or changed."""

    message_id: int
    private: bool
    original: bool = False  # it is an interaction's own response, not a follow-up
    picture: Upload | None = None


class Parts(NamedTuple):
    """The arguments of a call. They can be used again, for another try."""

    screen: Screen
    look: int | None = None  # of the picture, if it is shown
    file: tuple[str, bytes] | None = None  # to upload
    kept: Upload | None = None

    def to_send(self) -> dict[str, Any]:
        return self._body() | {"files": self._files()}

    def to_edit(self) -> dict[str, Any]:
        """An edit lists all that the message is to have, since a file that it leaves out may not survive."""
        return self._body() | {"attachments": [_KeptAttachment(self.kept)] if self.kept else self._files()}

    def shown_in(self, message: discord.Message, *, original: bool = False) -> Shown:
        """Read Discord's answer. It names an uploaded picture only in the component that shows it."""
        galleries = (each for each in message.components if isinstance(each, discord.MediaGalleryComponent))
        attachment_id = next((gallery.items[0].media.attachment_id for gallery in galleries), None)
        picture = Upload(self.look, attachment_id) if self.look is not None and attachment_id else None
        return Shown(message.id, message.flags.ephemeral, original, picture)

    def _files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(self.file[1]), self.file[0])] if self.file else []

    def _body(self) -> dict[str, Any]:
        screen = self.screen
        mentions = discord.AllowedMentions.none()
        if screen.calls:  # as plain text, which a phone's notification can show
            mentions.users = [discord.Object(user_id) for user_id in screen.calls]
            return {"content": screen.text, "allowed_mentions": mentions}
        view = layout(screen, picture=self.look is not None, file=self.file is not None)
        return {"view": view, "allowed_mentions": mentions}


class _KeptAttachment:
    """Stands for a `discord.Attachment` in an edit. A message gives none for a file that a component shows."""

    def __init__(self, upload: Upload) -> None:
        self._id = upload.attachment_id

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self._id), "filename": PICTURE}


Call = Callable[[Parts], Awaitable[Shown]]


class Sender:
    def __init__(self) -> None:
        self._no_files = Refusals(10 * 60)

    async def send(self, call: Call, screen: Screen, route: Hashable, *, pictures: bool, has: Upload | None) -> Shown:
        """Keep the picture that the message `has`, or else upload the new one, or else send the text alone.

        `route` names the channel and the kind of call. Where files were refused, none is tried for a while.
        """
        look = screen.picture.look if screen.picture and pictures else None
        if has and has.look == look:
            try:
                return await call(Parts(screen, look, kept=has))
            except discord.HTTPException as error:
                _raise_unless_about_files(error)
        file = None if route in self._no_files else _file_of(screen, pictures=pictures)
        if file:
            try:
                return await call(Parts(screen, look, file))
            except discord.HTTPException as error:
                _raise_unless_about_files(error)
                log.warning("Discord refused a file, so the message goes without it: %s", error)
        shown = await call(Parts(screen))
        if file:  # only now is it sure that the file was the cause
            self._no_files.add(route)
        return shown


def _raise_unless_about_files(error: discord.HTTPException) -> None:
    if error.code in _NOT_ABOUT_FILES or error.status in (401, 429) or error.status >= 500:
        raise error


def _file_of(screen: Screen, *, pictures: bool) -> tuple[str, bytes] | None:
    if screen.file:
        return screen.file
    try:
        return (PICTURE, screen.picture.draw()) if screen.picture and pictures else None
    except Exception:
        log.exception("A picture failed, so the message goes without it")
        return None
