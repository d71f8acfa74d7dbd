"""The coach: the expert's numbers for a person's choices, from that person's view alone."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from bot.engine import DRAW, Game, Move, View
from bot.players.expert import weigh
from bot.storage import games
from bot.storage.table import Status
from bot.tables.actions import Press
from bot.tables.dealer import Dealer, think
from bot.tables.play import seat_at
from bot.tables.refusals import Reason, RefusedError

if TYPE_CHECKING:
    from bot.players.expert.outcomes import Outlook

EFFORT = 5  # times the worlds of an expert at the table
MOST_REVIEWED = 16


@dataclass(frozen=True, slots=True)
class Advice:
    """The expert's move beside one other: the move that was played, or else the next best."""

    view: View
    best: "Outlook"
    other: "Outlook"
    played: Move | None

    @property
    def too_close_to_call(self) -> bool:
        """Within two standard errors, or under a tenth of a point of winning chance."""
        lead = self.best.wins - self.other.wins
        return bool(lead.mean() <= max(2 * lead.std() / len(lead) ** 0.5, 0.001))


def advise(view: View, played: Move | None = None) -> Advice:
    # Seeded by the view, so that a hint and a review of the same choice give the same numbers.
    best, *rest = weigh(view, view.legal, Random(repr((view.hand, view.history))), EFFORT)
    return Advice(view, best, next((outlook for outlook in rest if outlook.move == played), rest[0]), played)


def choices_in(game: Game, seat: int) -> list[tuple[View, Move]]:
    """Each real choice that a seat had in a round. Drawing before deciding, where nothing is thrown, is none."""
    replay, choices = Game(game.rules, replace(game.log, moves=())), []
    for mover, move in game.round.history:
        if mover == seat and len(replay.round.legal) > 1 and (game.rules.discards or move != DRAW):
            choices.append((replay.view(seat), move))
        replay.play(move)
    return choices


class Coach:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer

    async def hint(self, press: Press) -> Advice:
        table = await self._dealer.load(press.game_id, press.place)
        seat = seat_at(table, press.person)
        if table.options.ranked:
            raise RefusedError(Reason.HINT_IN_RANKED_GAME, table)
        if table.status is not Status.PLAYING:
            raise RefusedError(Reason.GAME_OVER if table.status.closed else Reason.SET_ASIDE, table)
        view, now = table.dealt.view(seat), table.dealt.round
        if len(view.legal) < 2:
            raise RefusedError(Reason.NOT_LEGAL if now.ending or now.turn == seat else Reason.NOT_YOUR_TURN, table)
        return await think(lambda: advise(view))

    async def review(self, press: Press, number: int) -> tuple[list[Advice], int]:
        """Advice on the person's latest choices in a finished round, and how many earlier ones are left out."""
        table = await self._dealer.load(press.game_id, press.place)
        seat = seat_at(table, press.person)
        found = await self._dealer.database.read(games.finished_rounds, table, number)
        if not found or seat not in found[0].round.order:
            raise RefusedError(Reason.NOT_IN_ROUND, table)
        choices = choices_in(found[0], seat)
        # One at a time, so that the experts at other tables get their turns in between.
        advice = [await think(partial(advise, *choice)) for choice in choices[-MOST_REVIEWED:]]
        return advice, len(choices) - len(advice)
