"""The buttons of a game in progress."""

from collections.abc import Callable

from bot.engine import DRAW, PASS, Move
from bot.storage.table import Status, Table
from bot.tables import flow
from bot.tables.actions import Person, Press, Update
from bot.tables.dealer import Dealer, retried
from bot.tables.refusals import Reason, RefusedError


def seat_at(table: Table, person: Person) -> int:
    seat = table.seat_of(person.id)
    if seat is None:
        raise RefusedError(Reason.NOT_SEATED, table)
    return seat


def attend(table: Table, person: Person, now: int) -> None:
    """A person has done something: the table is not idle, and they are not away."""
    table.active_at = now
    seat = seat_at(table, person)
    if table.seats[seat].missed or table.seats[seat].name != person.name:
        flow.change_seat(table, seat, name=person.name, missed=0)


class Play:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer

    async def move(self, press: Press, move: Move) -> Update:
        return await self._act(press, lambda table: flow.play(table, move), lambda table: _may(table, press, move))

    async def draw_again(self, press: Press) -> Update:
        """End the turn, let the bots play, and draw. It stops short at a knock, so that the knock is seen."""

        def change(table: Table) -> None:
            flow.play(table, PASS)
            flow.play_bots(table)
            if not table.shared and not table.dealt.round.ending and table.dealt.round.knocker is None:
                flow.play(table, DRAW)

        return await self._act(press, change, lambda table: _may(table, press, PASS))

    async def next_round(self, press: Press) -> Update:
        return await self._act(
            press, flow.next_round, lambda table: None if table.dealt.round.ending else Reason.NOT_LEGAL
        )

    async def look(self, press: Press) -> Update:
        """No move, but it brings back someone who was away."""
        return await self._act(press, None, lambda _: None)

    async def _act(
        self, press: Press, change: Callable[[Table], None] | None, objection: Callable[[Table], Reason | None]
    ) -> Update:
        async def attempt() -> Update:
            table = await self._dealer.load(press.game_id, press.place)
            if table.status.closed:
                return Update(table)
            seat = table.seats[seat_at(table, press.person)]
            if table.status is not Status.PLAYING:
                raise RefusedError(Reason.SET_ASIDE if table.status is Status.ASIDE else Reason.NOT_LEGAL, table)
            current = press.version == table.version
            reason = objection(table) if current else None
            if reason and not seat.away:
                raise RefusedError(reason, table)
            counted = change if current and not reason else None
            if not counted and not seat.away:
                return Update(table)

            def apply() -> None:
                attend(table, press.person, self._dealer.clock())
                if counted:
                    counted(table)

            return await self._dealer.commit(table, apply)

        return await retried(attempt)


def _may(table: Table, press: Press, move: Move) -> Reason | None:
    now = table.dealt.round
    if not now.ending and table.seats[now.turn].user_id != press.person.id:
        return Reason.NOT_YOUR_TURN
    return None if move in now.legal else Reason.NOT_LEGAL
