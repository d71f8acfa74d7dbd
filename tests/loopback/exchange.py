"""One interaction, its token, and what the bot did about it."""

import asyncio
import time
from dataclasses import dataclass, field

from tests.loopback.payloads import EPHEMERAL, Sitter
from tests.support.components import text_of


class PressRefusedError(Exception):
    """The pressed id had left its message, so the bot never heard of the press: "This interaction failed"."""


@dataclass(slots=True)
class Token:
    sitter: Sitter
    pressed: str | None  # a message's id
    given_at: float = field(default_factory=time.perf_counter)
    original: str | None = None  # set by the first response
    follow_ups: tuple[str, ...] = ()


@dataclass(eq=False)
class Exchange:
    id: int
    token: Token
    shown: asyncio.Future = field(default_factory=asyncio.Future)
    dispatched_at: float | None = None  # to the bot
    acknowledged_after: float | None = None
    shown_after: float | None = None
    message: dict | None = None  # the first thing that it showed
    calls: int = 0
    upload: int = 0

    def __await__(self):
        yield from asyncio.wait_for(asyncio.shield(self.shown), 30).__await__()
        return self

    @property
    def text(self):
        return text_of(self.message["components"])

    @property
    def private(self):
        return bool(self.message["flags"] & EPHEMERAL)

    def refuse(self, custom_id):
        self.shown.set_exception(PressRefusedError(custom_id))

    def show(self, message):
        if not self.shown.done():
            self.message, self.shown_after = message, time.perf_counter() - self.token.given_at
            self.shown.set_result(None)
