"""Remembers where each table is shown, so that a timer or another person's move can redraw it."""

from bot.storage import messages
from bot.storage.messages import HandMessage
from bot.storage.table import Table
from bot.tables.dealer import Dealer


class Messages:
    def __init__(self, dealer: Dealer) -> None:
        self._database = dealer.database
        self._clock = dealer.clock

    async def shown_in(self, table: Table, message_id: int, *, pictures: bool) -> None:
        if (table.message_id, table.pictures) != (message_id, pictures):
            table.message_id, table.pictures = message_id, pictures
            await self._database.write_one(messages.set_public, table.id, message_id, pictures)

    async def swap_ping(self, table: Table, ping_id: int | None) -> int | None:
        return await self._database.write(messages.swap_ping, table.id, ping_id)

    async def hand_opened(self, table: Table, hand: HandMessage) -> None:
        await self._database.write_one(messages.set_hand, table.id, hand)

    async def hand_lost(self, table: Table, hand: HandMessage) -> None:
        await self._database.write_one(messages.drop_hand, table.id, hand)

    async def open_hands(self, table: Table) -> list[HandMessage]:
        return await self._database.read(messages.open_hands, table.id, self._clock())
