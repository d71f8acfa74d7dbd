"""Where every command and press comes in: who is let through, and what is said when something goes wrong."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from datetime import datetime
from itertools import starmap

import discord

from bot.chat.delivery.reply import Reply
from bot.chat.delivery.sending import Sender
from bot.chat.tasks import Tasks
from bot.model.refusals import Reason, RefusedError
from bot.screens import notices
from bot.screens.ids import MalformedButtonError
from bot.screens.language import speaking
from bot.service import Service, UnreadableGameError

log = logging.getLogger(__name__)

BURST = 30  # the presses that one person may make at once
PER_SECOND = 3
HEAVY = 3  # the cost of a review, a chart or a record, where a press is 1

# Waiting costs one deferral, while someone who is turned away presses again at once. So the limit is high: about as
# many presses as a process handles in the seconds before it apologises for being slow.
MOST_AT_ONCE = 1200
_LONGEST_SHUFFLE = 10 * 60  # seconds, well inside an interaction's 15 minutes
Work = Callable[[Reply], Awaitable[object]]


class FloodGate:
    """Limits how fast one person may ask for things. Only those who asked in the last few seconds take memory."""

    def __init__(self) -> None:
        self._full_at: OrderedDict[int, float] = OrderedDict()

    def admit(self, user_id: int, cost: int = 1) -> bool:
        now = time.perf_counter()
        while self._full_at and next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)
        full_at = max(self._full_at.get(user_id, now), now) + cost / PER_SECOND
        if full_at - now > BURST / PER_SECOND + 1e-6:
            return False
        self._full_at[user_id] = full_at
        self._full_at.move_to_end(user_id)
        return True

    def refund(self, user_id: int) -> None:
        if user_id in self._full_at:
            self._full_at[user_id] -= 1 / PER_SECOND


class Admission:
    def __init__(self, service: Service, sender: Sender, tasks: Tasks) -> None:
        self.flood = FloodGate()
        self.observer: Callable[[str, float], None] | None = None  # is told each outcome, and the seconds it took
        self.time_listener: Callable[[datetime], None] | None = None  # is told when Discord made each interaction
        self.closing = False
        self._service = service
        self._sender = sender
        self._tasks = tasks
        self._admitted = 0
        self._waiting: list[tuple[Work, Reply, int]] = []  # work that waits for a deal, and when it gives up

    async def serve(self, interaction: discord.Interaction, work: Work, *, private: bool = True, cost: int = 1) -> None:
        started, reply = time.perf_counter(), Reply(interaction, self._sender, private=private)
        if self.time_listener:
            self.time_listener(interaction.created_at)
        self._tasks.include(asyncio.current_task())
        problem: str | RefusedError
        if self.closing or self._admitted >= MOST_AT_ONCE:
            outcome, problem = "busy", notices.RESTARTING if self.closing else notices.BUSY
        elif not self.flood.admit(reply.person.id, cost):
            outcome, problem = "limited", notices.TOO_FAST
        else:
            outcome, problem = await self._run(work, reply)
        if _lacks_a_deal(problem):
            with speaking(reply.language):
                await reply.post_meanwhile(notices.notice(notices.SHUFFLING))
            self._waiting.append((work, reply, self._service.clock() + _LONGEST_SHUFFLE))
        else:
            await _explain(reply, problem)
        if self.observer:
            self.observer("undelivered" if reply.failed else outcome, time.perf_counter() - started)

    async def retry_waiting(self) -> None:
        """Do again the work that found no deal in stock. Its answer replaces the word that the bot is shuffling."""
        waiting, self._waiting = self._waiting, []
        await asyncio.gather(*starmap(self._retry, waiting))

    async def _retry(self, work: Work, reply: Reply, until: int) -> None:
        reply.given = False
        _, problem = ("busy", notices.RESTARTING) if self.closing else await self._run(work, reply)
        if _lacks_a_deal(problem) and self._service.clock() < until:
            self._waiting.append((work, reply, until))
        else:
            await _explain(reply, problem)

    async def _run(self, work: Work, reply: Reply) -> tuple[str, str | RefusedError]:
        """Do the work. Return its outcome, and what to say if it has not answered."""
        self._admitted += 1
        try:
            preferences = await self._service.people.preferences(reply.person.id)
            reply.language, reply.pictures = preferences.language or reply.language, preferences.pictures
            await self._service.housekeeping.used_in(reply.venue.guild_id)
            with speaking(reply.language):
                await work(reply)
        except RefusedError as error:
            return "busy" if error.reason is Reason.BUSY else "refused", error
        except MalformedButtonError:
            return "refused", notices.MALFORMED
        except UnreadableGameError as error:
            log.error("Game %d cannot be read: %r", error.game_id, error.__cause__)
            return "error", notices.UNREADABLE
        except Exception:
            log.exception("An interaction in channel %d failed", reply.venue.channel_id)
            return "error", notices.APOLOGY
        finally:
            self._admitted -= 1
        return "ok", notices.APOLOGY


def _lacks_a_deal(problem: str | RefusedError) -> bool:
    return isinstance(problem, RefusedError) and problem.reason is Reason.NO_DEAL_READY


async def _explain(reply: Reply, problem: str | RefusedError) -> None:
    """Say what went wrong, unless the work has answered."""
    if not reply.given:
        with speaking(reply.language):
            await reply.post(notices.notice(problem) if isinstance(problem, str) else notices.refusal(problem))
