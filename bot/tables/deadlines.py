"""What happens by itself: turn clocks, the next deal, idle tables, and dropping old records."""

import logging

from sqlalchemy import Connection

from bot.storage import games, messages, timing
from bot.storage.games import ConflictError
from bot.storage.rows import UnreadableGameError
from bot.storage.table import Status, Table
from bot.storage.timing import Shards
from bot.tables import flow
from bot.tables.actions import Update
from bot.tables.dealer import Dealer

log = logging.getLogger(__name__)

BEAT = 10  # seconds between looks at the database; no deadline is set nearer than this
RECORD_DAYS = 30
_BATCH = 200
_RETRY = 60


class Deadlines:
    def __init__(self, dealer: Dealer, shards: Shards) -> None:
        self._dealer = dealer
        self._database = dealer.database
        self._shards = shards

    async def beat(self, *, after_outage: bool) -> None:
        """Note that the bot is up, so that the time when it was not is held against nobody; and sweep."""
        now = self._dealer.clock()

        def write(connection: Connection) -> None:
            timing.beat(connection, self._shards, now, longest_gap=0 if after_outage else 3 * BEAT)
            if self._shards.has_first:
                too_old = now - RECORD_DAYS * 24 * 60 * 60
                games.drop_closed_before(connection, too_old, _BATCH)
                timing.drop_outages_before(connection, too_old)
                messages.drop_expired_hands(connection, now)

        await self._database.write(write)

    async def upcoming(self) -> list[tuple[int, int]]:
        """This process's games that are due before the next beat, each with its time, earliest first."""
        return await self._database.read(timing.due_by, self._shards, self._dealer.clock() + BEAT, _BATCH)

    async def fire(self, game_id: int) -> Update | None:
        """Act on a game's deadline, unless a press or another process has got there first."""
        try:
            table, now = await self._database.read(games.load, game_id), self._dealer.clock()
            if table is None or table.due_at is None or table.due_at > now:
                return None
            table.due_at += await self._database.read(timing.downtime_since, self._shards, table.timed_from)
            if table.due_at > now:
                table.timed_from = now
                postponed = await self._database.write_one(timing.postpone, table)
                return Update(table, changed=True) if postponed and table.clocked else None
            return await self._dealer.commit(table, lambda: _time_out(table, now))
        except ConflictError:
            return None
        except UnreadableGameError:
            log.exception("Game %d is no longer timed", game_id)
            await self._database.write_one(games.give_up_on, game_id, free_channel=False)
            return None
        except Exception:
            # Left due, it would come first at every look and stop all the other clocks. If the fault is the
            # database's, this write fails too, and the caller counts an outage.
            await self._database.write_one(timing.put_off, game_id, self._dealer.clock(), _RETRY)
            log.exception("The deadline of game %d failed, and is put off", game_id)
            return None


def _time_out(table: Table, now: int) -> None:
    if not table.clocked:
        flow.close(table, Status.ENDED if table.status is Status.LOBBY else Status.EXPIRED, now)
    elif table.dealt.round.ending:
        flow.next_round(table)
    else:
        late = table.dealt.round.turn
        flow.change_seat(table, late, missed=table.seats[late].missed + 1)
        flow.play_bot_turn(table)
