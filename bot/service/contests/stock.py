"""The stock of deals: decks are chosen ahead of time, so that nobody waits for the search."""

import asyncio
import json
import logging
import subprocess
import sys
from pathlib import Path

import bot
from bot.engine import RULE_SETS
from bot.model.contests.contest import Deal
from bot.model.contests.standings import ContestScore
from bot.model.refusals import Reason, RefusedError
from bot.storage.contests import deals
from bot.storage.database.connections import Database
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

DAILY_SHELF = "daily "  # prefixes a rule set's name, so that tournaments cannot use up the daily deals
SHELVES = {DAILY_SHELF + name: 2 for name in RULE_SETS} | dict.fromkeys(RULE_SETS, 5)  # how many deals each holds
_LOOK_EVERY = 5  # seconds
_AFTER_A_FAILURE = 60


class Stock:
    def __init__(self, database: Database, shards: Shards) -> None:
        self._database = database
        self._shards = shards
        self._awaited: set[str] = set()  # the empty shelves that somebody has asked for

    async def next_deal(self, shelf: str) -> Deal:
        """Return the deal for the next contest. It leaves the stock when that contest is stored."""
        deal = await self._database.read(deals.first_on, shelf)
        if deal is None:
            self._awaited.add(shelf)
            raise RefusedError(Reason.NO_DEAL_READY)
        return deal

    async def keep_filled(self) -> None:
        """Replace the deals that contests use, until cancelled. Of several processes, the first shard's does it."""
        while self._shards.has_first:
            try:
                await self.fill()
            except Exception as error:
                log.error("Could not prepare a contest's decks, and will try again in a minute: %r", error)
                await asyncio.sleep(_AFTER_A_FAILURE)
            else:
                await asyncio.sleep(_LOOK_EVERY)

    async def fill(self) -> None:
        """Add one deal after another to the emptiest shelf, until all are full."""
        while True:
            held = await self._database.read(deals.count_by_shelf)
            short = {shelf: held.get(shelf, 0) for shelf, size in SHELVES.items() if held.get(shelf, 0) < size}
            if not short:
                return
            shelf = min(short, key=lambda each: (short[each], each not in self._awaited))
            deal = await choose_in_child(shelf.removeprefix(DAILY_SHELF))
            await self._database.write_one(deals.add, shelf, deal)
            self._awaited.discard(shelf)


async def choose_in_child(rule_set: str) -> Deal:
    """Run `bot.chooser`. A thread waits for it, since the event loop that Windows needs has no subprocesses."""
    command, beside_this_code = [sys.executable, "-m", "bot.chooser", rule_set], Path(bot.__file__).parents[1]
    child = subprocess.Popen(  # noqa: ASYNC220
        command, cwd=beside_this_code, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    try:
        printed, complaint = await asyncio.to_thread(child.communicate)
    finally:
        child.kill()
    if child.returncode:
        raise ChildProcessError(f"exit status {child.returncode}: {complaint[-500:].decode(errors='replace')}")
    secret, decks, (chips, taken, losses) = json.loads(printed)
    return Deal(bytes.fromhex(secret), tuple(decks), ContestScore(chips, taken, tuple(losses)))
