"""Hints and reviews."""

from functools import partial

from bot.engine import Game, Level
from bot.model.advice import Choice, Coaching, advise, choices_in
from bot.model.refusals import Reason, RefusedError
from bot.model.table import Table
from bot.storage import games
from bot.tables.store import Press, TableStore

MOST_REVIEWED = 10
_MOST_AT_ONCE = 20


class Coach:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._at_once = 0

    async def hint(self, press: Press) -> Coaching:
        table = await self._store.load(press)
        seat = table.seat_for(press.person)
        if table.options.ranked or table.entry:
            raise RefusedError(Reason.NO_HINTS)
        if table.status.closed:
            raise RefusedError(Reason.GAME_OVER)
        if not table.game or table.game.round.ending:
            raise RefusedError(Reason.NOT_LEGAL)
        if table.game.round.turn != seat:
            raise RefusedError(Reason.NOT_YOUR_TURN, table.seats[table.game.round.turn].name)
        if len(table.game.round.legal) < 2:
            raise RefusedError(Reason.NOT_LEGAL)
        return await self._coach(table, table.game, seat, [Choice(table.game.view(seat))])

    async def review(self, press: Press, number: int) -> Coaching:
        """Advice on the person's latest choices in a round that they have played to its end."""
        table = await self._store.load(press)
        seat = table.seat_for(press.person)
        found = await self._store.database.read(games.ended_rounds, table, number)
        if not found or seat not in found[0].game.round.order:
            raise RefusedError(Reason.NOT_IN_ROUND)
        return await self._coach(table, found[0].game, seat, choices_in(found[0], seat))

    async def _coach(self, table: Table, game: Game, seat: int, choices: list[Choice]) -> Coaching:
        if self._at_once >= _MOST_AT_ONCE:
            raise RefusedError(Reason.BUSY)
        self._at_once += 1
        try:  # one at a time, so that the experts at other tables get their turns in between
            advice = [await self._store.thinker.run(partial(advise, each)) for each in choices[-MOST_REVIEWED:]]
        finally:
            self._at_once -= 1
        people = any(other != seat and table.seats[other].user_id for other in game.round.order)
        rough = people or table.options.bots is not Level.NORMAL
        return Coaching(game.number, advice, len(choices) - len(advice), len(table.people) == 1, rough)
