"""Playing a round: the moves, the next round, and a private hand."""

from collections.abc import Mapping
from functools import partial

from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler, Feature, parsed
from bot.engine import SWAP, Card, Move
from bot.engine.moves import TAKES
from bot.model.table.rounds import Combination, DrawAgain, Exchange
from bot.model.table.status import Status
from bot.model.table.viewing import view_of
from bot.screens import notices
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _
from bot.screens.table.table import table_screen
from bot.service import Update


class Play(Feature):
    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {
            Verb.MOVE: self._move,
            Verb.PICK: self._pick,
            Verb.DRAW_AGAIN: partial(self._play, DrawAgain()),
            Verb.NEXT_ROUND: self._next_round,
            Verb.DEAL: self._deal,
            Verb.MY_HAND: self._my_hand,
        }

    async def _move(self, reply: Reply, button: ButtonId) -> None:
        moves = [parsed(Move.parse, each) for each in button.detail.split(".", 1)]
        await self._play(moves[0] if len(moves) == 1 else Exchange(*moves), reply, button)

    async def _play(self, move: Move | Combination, reply: Reply, button: ButtonId) -> None:
        await self._show(reply, await self.service.play.move(reply.press(button), move))

    async def _pick(self, reply: Reply, button: ButtonId) -> None:
        """Mark what a swap is to take from the middle: one card, or all. Nothing is played until the second tap."""
        picked = SWAP if button.detail == str(SWAP) else TAKES[parsed(Card.parse, button.detail)]
        table = (await self.service.play.look(reply.press(button))).table
        seat = table.seat_for(reply.person)
        view = view_of(table, reply.person.id if reply.on_private_message else None)
        if view.reader != seat or picked not in view.legal:
            await self.publisher.show_pressed(reply, table)
            return
        marked = table_screen(view, self.avatars.seen_in(table.guild_id), picked)
        await self.publisher.show_pressed(reply, table, instead=marked)

    async def _next_round(self, reply: Reply, button: ButtonId) -> None:
        await self._show(reply, await self.service.play.next_round(reply.press(button)), with_hand=False)

    async def _deal(self, reply: Reply, button: ButtonId) -> None:
        await self._show(reply, await self.service.opening.deal(reply.press(button)))

    async def _my_hand(self, reply: Reply, button: ButtonId) -> None:
        table = (await self.service.play.look(reply.press(button))).table
        if reply.on_private_message:
            await self.publisher.show_pressed(reply, table)
        else:
            await self.publisher.show_anew(reply, table, private=True)

    async def _show(self, reply: Reply, update: Update, *, with_hand: bool = True) -> None:
        """Redraw the pressed message. Someone who plays on the public one is also given a private hand."""
        table, user_id = update.table, reply.person.id
        if update.changed:  # a move that counts costs nothing against the flood limit
            self.admission.flood.refund(user_id)
        on_shared_message = table.options.friends and not reply.on_private_message
        note = _(notices.MISSED) if update.missed and not on_shared_message else ""
        await self.publisher.show_pressed(reply, table, note=note)
        if not on_shared_message or reply.failed:
            return
        playing = with_hand and update.changed and table.status is Status.PLAYING
        if update.missed:
            await reply.post(notices.notice(notices.MISSED))
        elif playing and not await self.publisher.has_hand(table, user_id):
            await self.publisher.show_anew(reply, table, private=True)
