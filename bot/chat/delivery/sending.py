"""Sends a screen by any route, with its picture if Discord takes it."""

import asyncio
import io
import logging
import time
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.chat.delivery.layout import PICTURE, layout
from bot.screens.screen import Screen

log = logging.getLogger(__name__)

CONNECTION_LOST = (aiohttp.ClientError, OSError)
CALL_FAILED = (discord.HTTPException, *CONNECTION_LOST)
# One thread of its own, so that a line of pictures holds up neither the event loop nor the other threads' work.
_PAINTER = ThreadPoolExecutor(1, "painter")


class Code(IntEnum):
    """The error codes of Discord's that the bot tells apart."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062  # its three seconds are over
    TOO_MANY_OLD_EDITS = 30046  # of messages over an hour old; it comes as a 429
    ALREADY_ACKNOWLEDGED = 40060
    TOO_MANY_FOLLOW_UPS = 40094
    MISSING_ACCESS = 50001
    MISSING_PERMISSIONS = 50013
    INVALID_TOKEN = 50027
    THREAD_ARCHIVED = 50083
    ENTRY_POINT_LEFT_OUT = 50240  # of a registration
    THREAD_LOCKED = 160005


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


class Shown(NamedTuple):
    """The message that a call made or changed."""

    message_id: int
    private: bool
    original: bool = False  # it is an interaction's own response, not a follow-up

    @classmethod
    def of(cls, message: discord.Message, *, original: bool = False) -> "Shown":
        return cls(message.id, message.flags.ephemeral, original)


class Parts(NamedTuple):
    """A screen as the arguments of a call to Discord. They can be built again for another try."""

    screen: Screen
    file: tuple[str, bytes] | None = None  # the screen's file, or else its picture

    def to_send(self) -> dict[str, Any]:
        """Build the arguments of a new message, which notifies only those whom its screen calls."""
        screen, mentions = self.screen, discord.AllowedMentions.none()
        if screen.calls:
            mentions.users = [discord.Object(user_id) for user_id in screen.calls]
        if screen.calls_role:
            mentions.roles = [discord.Object(screen.calls_role)]
        return self._body() | {"files": self._files(), "allowed_mentions": mentions}

    def to_edit(self) -> dict[str, Any]:
        """Build the arguments of an edit. It lists all attachments, or old uploads would pile up."""
        return self._body() | {"attachments": self._files(), "allowed_mentions": discord.AllowedMentions.none()}

    def _files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(self.file[1]), self.file[0])] if self.file else []

    def _body(self) -> dict[str, Any]:
        screen = self.screen
        if (screen.calls or screen.calls_role) and not (screen.title or screen.rows):
            return {"content": screen.text}  # as plain text, which a phone's notification can show
        has_file = self.file is not None
        return {"view": layout(screen, picture=has_file and not screen.file, file=has_file)}


Call = Callable[[Parts], Awaitable[Shown]]


class Sender:
    def __init__(self) -> None:
        self._no_files = Refusals(10 * 60)

    async def send(self, call: Call, screen: Screen, caller: Hashable, *, pictures: bool) -> Shown:
        """Send a screen with its picture or file, or if Discord refuses that, with its text alone.

        `caller` names the channel and whose permissions count. One whose file was refused tries none for a while.
        """
        file = None if caller in self._no_files else await _file_of(screen, pictures=pictures)
        if file:
            try:
                return await call(Parts(screen, file))
            except discord.HTTPException as error:
                if error.code in _NOT_ABOUT_FILES or error.status in (401, 429) or error.status >= 500:
                    raise
                log.warning("Discord refused a file, so the message goes without it: %s", error)
        shown = await call(Parts(screen))
        if file:  # only now is it sure that the file was the cause
            self._no_files.add(caller)
        return shown


async def _file_of(screen: Screen, *, pictures: bool) -> tuple[str, bytes] | None:
    if screen.file or not (screen.picture and pictures):
        return screen.file
    try:
        return PICTURE, await asyncio.get_running_loop().run_in_executor(_PAINTER, screen.picture.draw)
    except Exception:
        log.exception("A picture failed, so the message goes without it")
        return None
