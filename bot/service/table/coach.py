"""Hints and reviews."""

from functools import partial

from bot.engine import Game
from bot.model.refusals import Reason, RefusedError
from bot.model.table.advice import Choice, Coaching, advise, choices_in
from bot.model.table.seats import Seat
from bot.model.table.table import Table
from bot.service.store import Press, TableStore
from bot.storage.table import games

MOST_REVIEWED = 10
_MOST_AT_ONCE = 20


class Coach:
    """Works out advice on the thinking thread, for a limited number of people at once."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._at_once = 0

    async def hint(self, press: Press) -> Coaching:
        """Advise on the choice that the person has now. Ranked games and contests give no hints."""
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
        """Advise on the person's latest choices in a round that they have played to its end."""
        table = await self._store.load(press)
        seat = table.seat_for(press.person)
        found = await self._store.database.read(games.ended_rounds, table, number)
        if not found or seat not in found[0].game.round.order:
            raise RefusedError(Reason.NOT_IN_ROUND)
        return await self._coach(table, found[0].game, seat, choices_in(found[0], seat))

    async def _coach(self, table: Table, game: Game, seat: int, choices: list[Choice]) -> Coaching:
        if self._at_once >= _MOST_AT_ONCE:
            raise RefusedError(Reason.BUSY)
        opponents = [other for other in game.round.order if other != seat]
        bots = {other: table.options.bots for other in opponents if _was_a_bot(table.seats[other], game.number)}
        self._at_once += 1
        try:  # one at a time, so that the experts at other tables get their turns in between
            advice = [await self._store.thinker.run(partial(advise, each, bots)) for each in choices[-MOST_REVIEWED:]]
        finally:
            self._at_once -= 1
        rough = len(bots) < len(opponents)
        return Coaching(game.number, advice, len(choices) - len(advice), len(table.people) == 1, rough)


def _was_a_bot(seat: Seat, round_number: int) -> bool:
    """Say whether a bot played the seat from the start of this round."""
    if seat.joined_in is not None and round_number < seat.joined_in:
        return True
    return not seat.present and (seat.left_in is None or seat.left_in < round_number)
