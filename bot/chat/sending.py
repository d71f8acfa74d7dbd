"""Sending a screen by any route, with its picture if Discord takes it."""

import io
import logging
import time
from collections.abc import Awaitable, Callable, Hashable
from typing import Any, Generic, NamedTuple, TypeVar

import aiohttp
import discord

from bot.chat.layout import PICTURE, layout
from bot.screens.screen import Screen

log = logging.getLogger(__name__)
T = TypeVar("T")

CALL_FAILED = (discord.HTTPException, aiohttp.ClientError, OSError)
_NOT_ABOUT_FILES = {10003, 10008, 10015, 10062, 30046, 40060, 40094, 50001, 50027, 50083, 160005}


class Refusals:
    """What Discord has refused lately, so that it is not asked again at every move."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._until: dict[Hashable, float] = {}

    def __contains__(self, key: Hashable) -> bool:
        return self._until.get(key, 0) > time.monotonic()

    def add(self, key: Hashable) -> None:
        now = time.monotonic()
        while self._until and self._until[oldest := next(iter(self._until))] <= now:
            del self._until[oldest]
        self._until.pop(key, None)
        self._until[key] = now + self._seconds

    def discard(self, key: Hashable) -> None:
        self._until.pop(key, None)


class Parts(NamedTuple):
    """The arguments of a call. Without files, an edit keeps the picture that the message has."""

    screen: Screen
    picture: bool = False
    files: list[discord.File] | None = None

    def to_send(self) -> dict[str, Any]:
        return self._body() | {"files": self.files or []}

    def to_edit(self) -> dict[str, Any]:
        return self._body() | ({} if self.files is None else {"attachments": self.files})

    def _body(self) -> dict[str, Any]:
        screen = self.screen
        mentions = discord.AllowedMentions.none()
        if screen.calls:  # as plain text, which a phone's notification can show
            mentions.users = [discord.Object(user_id) for user_id in screen.calls]
            return {"content": screen.text, "allowed_mentions": mentions}
        return {"view": layout(screen, picture=self.picture, file=bool(self.files)), "allowed_mentions": mentions}


class Sent(NamedTuple, Generic[T]):
    answer: T
    picture: int | None  # the look of the one that the message now has


class Sender:
    def __init__(self) -> None:
        self._no_files = Refusals(10 * 60)

    async def send(
        self, call: Callable[[Parts], Awaitable[T]], screen: Screen, way: Hashable, *, pictures: bool, has: int | None
    ) -> Sent[T]:
        """`way` is the channel and route, and `has` the message's picture. If files are refused, text goes alone."""
        look = screen.picture.look if screen.picture and pictures else None
        if look is not None and look == has:
            try:
                return Sent(await call(Parts(screen, picture=True)), look)
            except discord.HTTPException as error:
                _raise_unless_about_files(error)
        files = [] if way in self._no_files else _files(screen, pictures=pictures)
        if files:
            try:
                return Sent(await call(Parts(screen, look is not None, files)), look)
            except discord.HTTPException as error:
                _raise_unless_about_files(error)
                log.warning("Discord refused a file, so the message goes without it: %s", error)
        sent = Sent(await call(Parts(screen, files=[])), None)
        if files:  # only now is it sure that they were the cause
            self._no_files.add(way)
        return sent


def _raise_unless_about_files(error: discord.HTTPException) -> None:
    if error.code in _NOT_ABOUT_FILES or error.status in (401, 429) or error.status >= 500:
        raise error


def _files(screen: Screen, *, pictures: bool) -> list[discord.File]:
    if screen.file:
        return [discord.File(io.BytesIO(screen.file[1]), screen.file[0])]
    try:
        return [discord.File(io.BytesIO(screen.picture.draw()), PICTURE)] if screen.picture and pictures else []
    except Exception:
        log.exception("A picture failed, so the message goes without it")
        return []
