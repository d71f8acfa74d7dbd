"""The time that the service goes by, checked against Discord's."""

import logging
import time
from collections.abc import Callable
from datetime import datetime
from email.utils import parsedate_to_datetime

import discord
from aiohttp import TraceRequestEndParams

log = logging.getLogger(__name__)

TOLERANCE = 30  # seconds by which two clocks may differ and still agree
_TRUSTED_SECONDS = 10 * 60  # for so long, an interaction that seems older than the last one is taken to be late


def _system_time() -> float:
    return discord.utils.utcnow().timestamp()


def discord_clock() -> int:
    """Return Unix time by discord.py's clock, which a simulated Discord can move."""
    return int(_system_time())


class CheckedClock:
    """Gives the system's Unix time while Discord's agrees with it, and Discord's time otherwise.

    A contest that has closed cannot be opened again, so a wrong time must never reach the service. Between two
    readings of Discord's time, the clock counts on by the monotonic clock, which nobody can set.
    """

    def __init__(
        self, system: Callable[[], float] = _system_time, monotonic: Callable[[], float] = time.monotonic
    ) -> None:
        self._system = system
        self._monotonic = monotonic
        self._offset = system() - monotonic()  # Discord's time less the monotonic clock's
        self._system_offset = self._offset  # the same for the system's clock, at the last reading
        self._interaction_at: float | None = None
        self._was_off = False

    def __call__(self) -> int:
        system, discords = self._system(), self._monotonic() + self._offset
        return int(system if abs(system - discords) <= TOLERANCE else discords)

    @property
    def in_doubt(self) -> bool:
        """Whether the system's clock has jumped since the last reading: it was set, or the machine was asleep."""
        return abs(self._system() - self._monotonic() - self._system_offset) > TOLERANCE

    def hear_interaction(self, created_at: datetime) -> None:
        """Take a reading from the time in an interaction's id. One far in the past may only have come late."""
        offset = created_at.timestamp() - self._monotonic()
        is_far_back = self._interaction_at is not None and offset < self._offset - TOLERANCE
        if offset >= self._offset or not (is_far_back or self._trusts_last_interaction()):
            self._interaction_at = self._monotonic()
            self._adopt(offset)

    async def hear_answer(self, _session: object, _context: object, call: TraceRequestEndParams) -> None:
        """Take a reading from the date of one of Discord's answers, for a start or a jump with nobody playing."""
        date = call.response.headers.get("Date")
        if date and "/api/" in call.url.path and (self.in_doubt or not self._trusts_last_interaction()):
            self._adopt(parsedate_to_datetime(date).timestamp() - self._monotonic())

    def _trusts_last_interaction(self) -> bool:
        return self._interaction_at is not None and self._monotonic() - self._interaction_at < _TRUSTED_SECONDS

    def _adopt(self, offset: float) -> None:
        self._offset, self._system_offset = offset, self._system() - self._monotonic()
        ahead = self._system_offset - offset
        is_off = abs(ahead) > TOLERANCE
        if is_off and not self._was_off:
            log.warning(
                "This machine's clock is %d seconds %s Discord's. The bot goes by Discord's until it is set right.",
                abs(ahead),
                "ahead of" if ahead > 0 else "behind",
            )
        elif self._was_off and not is_off:
            log.info("This machine's clock agrees with Discord's again")
        self._was_off = is_off
