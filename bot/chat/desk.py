"""Where every command and press comes in: who is let through, and what is said when something goes wrong."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import discord

from bot.chat.answer import Answer
from bot.chat.flood import FloodGate
from bot.chat.ids import MalformedButtonError
from bot.chat.screens import notices
from bot.chat.screens.screen import Screen
from bot.engine import RulesError
from bot.tables import RefusedError, UnreadableGameError

log = logging.getLogger(__name__)

MOST_AT_ONCE = 300
_SORRY = notices.notice(notices.APOLOGY)


class Desk:
    def __init__(self) -> None:
        self.flood = FloodGate()
        self.observer: Callable[[str, float], None] | None = None  # is told each outcome, and the seconds it took
        self._working: set[asyncio.Task[Any]] = set()
        self._admitted = 0
        self._closing = False

    async def serve(
        self,
        interaction: discord.Interaction,
        work: Callable[[Answer], Awaitable[object]],
        *,
        private: bool = True,
        cost: int = 1,
    ) -> None:
        started, answer = time.perf_counter(), Answer(interaction, private=private)
        self._track(asyncio.current_task())
        if self._closing or self._admitted >= MOST_AT_ONCE:
            outcome, word = "busy", notices.notice(notices.RESTARTING if self._closing else notices.BUSY)
        elif not self.flood.admit(answer.person.id, cost):
            outcome, word = "limited", notices.notice(notices.TOO_FAST)
        else:
            outcome, word = await self._run(work, answer)
        if not answer.given:
            await answer.post(word)
        if self.observer:
            self.observer("undelivered" if answer.failed else outcome, time.perf_counter() - started)

    def in_background(self, work: Coroutine[Any, Any, object]) -> None:
        self._track(asyncio.create_task(work))

    async def drain(self, seconds: float) -> None:
        """Take nothing new, and let what has begun finish."""
        self._closing = True
        if self._working:
            await asyncio.wait(self._working, timeout=seconds)

    def _track(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._working.add(task)
            task.add_done_callback(self._working.discard)

    async def _run(self, work: Callable[[Answer], Awaitable[object]], answer: Answer) -> tuple[str, Screen]:
        """The outcome, and what to say if the work has not answered."""
        self._admitted += 1
        try:
            await work(answer)
        except RefusedError as error:
            return "refused", notices.refusal(error)
        except RulesError as error:
            return "refused", notices.notice(str(error))
        except MalformedButtonError:
            return "refused", notices.notice(notices.MALFORMED)
        except UnreadableGameError as error:
            log.error("Game %d cannot be read: %r", error.game_id, error.__cause__)
            return "error", notices.notice(notices.UNREADABLE)
        except Exception:
            log.exception("An interaction in channel %d failed", answer.place.channel_id)
            return "error", _SORRY
        finally:
            self._admitted -= 1
        return "ok", _SORRY
