"""Hints, and reviews of ended rounds."""

from collections.abc import Sequence
from functools import partial

from bot.engine import Game, Level
from bot.model.refusals import Reason, RefusedError
from bot.model.table.advice import EFFORT, Advice, Choice, Coaching, Review, advise, choices_in
from bot.model.table.events import Kind, PlayedRound
from bot.model.table.seats import Seat
from bot.model.table.table import Table
from bot.model.table.viewing import view_of, view_of_round
from bot.model.table.views import Phase
from bot.service.store import Press, TableStore
from bot.storage.table import games

MOST_REVIEWED = 10  # of a round's choices, the latest
MOST_SEARCHED = 120  # of a game's choices, the latest; a usual game has 20 to 60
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

    async def review(self, press: Press, number: int | None = None) -> Review:
        """Show an ended round, with advice on the person's choices if they played it.

        With no number it is the latest round or, after the game, the one in which a choice cost the person most.
        """
        table, reader = await self._store.load(press), press.person.id
        seat = table.seat_for(press.person) if table.options.private else table.seat_of(reader)
        ended = 0 if not table.game else table.game.number if table.game.round.ending else table.game.number - 1
        if not ended or (number is not None and not 1 <= number <= ended):
            raise RefusedError(Reason.NOT_LEGAL)
        is_costliest = False
        if number is None and seat is not None and _has_seen_the_end(table, reader):
            number, is_costliest = await self._costliest_round(table, seat)
        [played] = await self._store.database.read(games.ended_rounds, table, number or ended)
        coaching = None
        if seat is not None and _has_played(table, played.game, seat):
            coaching = await self._coach(table, played.game, seat, choices_in(played, seat))
            is_costliest = is_costliest and any(each.mistaken for each in coaching.advice)
        return Review(view_of_round(table, played, reader), coaching, ended, is_costliest)

    async def _costliest_round(self, table: Table, seat: int) -> tuple[int | None, bool]:
        """Find the round of the person's worst mistake, or else their last. Also say if it is sure to be the worst.

        The least effort is enough to rank mistakes, and takes a fraction of the time.
        """
        rounds = await self._store.database.read(games.ended_rounds, table)
        rounds = [each for each in rounds if _has_played(table, each.game, seat)]
        choices = await self._store.thinker.run(partial(_own_choices, rounds, seat))
        searched = choices[-MOST_SEARCHED:]
        advice = await self._advise(table, seat, searched, effort=1)
        mistakes = [
            (each.stake, game.number) for (game, _), each in zip(searched, advice, strict=True) if each.mistaken
        ]
        if mistakes:
            return max(mistakes)[1], len(searched) == len(choices)
        return rounds[-1].game.number if rounds else None, False

    async def _coach(self, table: Table, game: Game, seat: int, choices: list[Choice]) -> Coaching:
        advice = await self._advise(table, seat, [(game, each) for each in choices[-MOST_REVIEWED:]], EFFORT)
        rough = len(_bots_in(table, game, seat)) < len(game.round.order) - 1
        return Coaching(advice, len(choices) - len(advice), not table.options.friends, rough)

    async def _advise(self, table: Table, seat: int, choices: list[tuple[Game, Choice]], effort: int) -> list[Advice]:
        """Weigh one choice at a time, so that the experts at other tables get their turns in between."""
        if self._at_once >= _MOST_AT_ONCE:
            raise RefusedError(Reason.BUSY)
        weigh = partial(advise, effort=effort, for_chips=table.entry is not None)
        self._at_once += 1
        try:
            return [
                await self._store.thinker.run(partial(weigh, choice, _bots_in(table, game, seat)))
                for game, choice in choices
            ]
        finally:
            self._at_once -= 1


def _has_seen_the_end(table: Table, user_id: int) -> bool:
    """Whether the game is over for the reader. For someone alone, that is once they have left its last showdown."""
    return table.status.closed and (table.options.friends or view_of(table, user_id).phase is not Phase.DECIDED)


def _has_played(table: Table, game: Game, seat: int) -> bool:
    return seat in game.round.order and table.seats[seat].is_persons_in(game.number)


def _own_choices(rounds: Sequence[PlayedRound], seat: int) -> list[tuple[Game, Choice]]:
    """List the choices that reviews of these rounds would weigh, without those that a bot made for the person."""
    return [
        (played.game, choice)
        for played in rounds
        for choice in choices_in(played, seat)[-MOST_REVIEWED:]
        if choice.by is Kind.PLAYED
    ]


def _bots_in(table: Table, game: Game, seat: int) -> dict[int, Level]:
    """The level of each opponent who was a bot from the start of a round."""
    opponents = (other for other in game.round.order if other != seat)
    return {other: table.options.bots for other in opponents if _was_a_bot(table.seats[other], game.number)}


def _was_a_bot(seat: Seat, round_number: int) -> bool:
    if seat.joined_in is not None and round_number < seat.joined_in:
        return True
    return not seat.present and (seat.left_in is None or seat.left_in < round_number)
