"""Shows a table everywhere that it is seen: the answer, the channel's message, private hands and the turn's ping."""

import asyncio
import logging
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.chat.answer import Answer
from bot.chat.layout import CALL_FAILED, send
from bot.chat.screens.table import table_screen
from bot.tables import HandMessage, Service, Status, Table, Update

log = logging.getLogger(__name__)

_TOKEN_LIFE = 14 * 60  # Discord allows 15 minutes
_NOBODY = discord.AllowedMentions.none()
_CHANNEL_SHUT = {10003, 50001, 160005}  # gone, no access, a locked thread


class Stage:
    """Each call outside an answer is made once. When it is refused, the next press shows the truth."""

    def __init__(self, client: discord.Client, service: Service) -> None:
        self._client = client
        self._service = service
        self._messages = service.messages
        self._lines: WeakValueDictionary[tuple[int, int | None], asyncio.Lock] = WeakValueDictionary()

    async def post(self, answer: Answer, update: Update) -> None:
        """Answer with the table as a new public message."""
        if message_id := await answer.post(table_screen(update.table), private=False):
            await self._messages.shown_in(update.table, message_id, pictures=answer.can_attach)
        await self.announce(update, public=False)

    async def redraw(self, answer: Answer, update: Update) -> None:
        """Answer a press by drawing the table in the pressed message, public or private."""
        table = update.table
        if answer.on_private_message:
            await self.show_hand(answer, update)
            return
        if (message_id := await answer.update(table_screen(table))) and update.changed:
            await self._messages.shown_in(table, message_id, pictures=answer.can_attach)
        hands = await self.announce(update, public=False)
        seat = table.seat_of(answer.person.id)
        playing = table.shared and table.status is Status.PLAYING and not table.dealt.round.ending
        if update.changed and playing and seat in table.dealt.round.hands and answer.person.id not in hands:
            await self.show_hand(answer, Update(table))

    async def show_hand(self, answer: Answer, update: Update) -> None:
        """Answer with the person's own view, and keep it up to date from then on."""
        table, user_id = update.table, answer.person.id
        screen = table_screen(table, table.seat_of(user_id))
        message_id = await (answer.update(screen) if answer.on_private_message else answer.post(screen))
        if message_id and not table.status.closed:
            hand = HandMessage(user_id, answer.interaction.token, message_id, self._service.clock() + _TOKEN_LIFE)
            await self._messages.hand_opened(table, hand)
        await self.announce(update, but=user_id)

    async def announce(self, update: Update, *, public: bool = True, but: int | None = None) -> set[int]:
        """Tell everyone else of a change, and return the people whose private hands were redrawn."""
        table = update.table
        if not update.changed:
            return set()
        try:
            hands = await self._messages.open_hands(table) if table.options.friends else []
            hands = [hand for hand in hands if hand.user_id != but and table.seat_of(hand.user_id) is not None]
            if not hands:
                await self._in_channel(update, public=public)
                return set()
            _, *redrawn = await asyncio.gather(
                self._in_channel(update, public=public), *(self._redraw_hand(table, hand) for hand in hands)
            )
        except Exception:
            log.exception("Could not show a change of game %d", table.id)
            return set()
        return {hand.user_id for hand, done in zip(hands, redrawn, strict=True) if done}

    def _line(self, table: Table, user_id: int | None = None) -> asyncio.Lock:
        """Calls for one channel or one hand wait in line, so that a slow one cannot land on top of a later one."""
        return self._lines.setdefault((table.id, user_id), asyncio.Lock())

    async def _in_channel(self, update: Update, *, public: bool) -> None:
        line = self._line(update.table)
        overtaken = line.locked()  # an answer does not wait in line, so an older edit may yet replace it
        try:
            async with line:
                if public or overtaken:
                    await self._redraw_public(update.table)
                if update.new_turn:
                    await self._ping(update.table)
        except CALL_FAILED as error:
            log.warning("Could not reach channel %d: %s", update.table.channel_id, error)

    async def _redraw_public(self, table: Table) -> None:
        """Edit the table's message; if that is refused and people are waiting on it, post a new one."""
        channel, screen = self._client.get_partial_messageable(table.channel_id), table_screen(table)
        if table.message_id:
            # Unlike every other call, an edit with no `content` does not take the client's allowed mentions.
            edit = partial(channel.get_partial_message(table.message_id).edit, allowed_mentions=_NOBODY)
            try:
                await send(lambda view, files: edit(view=view, attachments=files), screen, attach=table.pictures)
                return
            except discord.HTTPException as error:
                if error.code in _CHANNEL_SHUT:
                    raise
                log.info("Could not edit the table of game %d: %s", table.id, error)
        if table.status in (Status.PLAYING, Status.FINISHED):
            posted = await send(lambda view, files: channel.send(view=view, files=files), screen, attach=table.pictures)
            await self._messages.shown_in(table, posted.id, pictures=table.pictures)

    async def _ping(self, table: Table) -> None:
        """Only a new message notifies. Each takes the place of the last, so the channel holds one at most."""
        channel, ping_id = self._client.get_partial_messageable(table.channel_id), None
        if table.clocked and not table.dealt.round.ending:
            user_id = table.seats[table.dealt.round.turn].user_id or 0
            only_them = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(user_id)])
            ping_id = (await channel.send(f"<@{user_id}>, it's your turn.", allowed_mentions=only_them)).id
        if old := await self._messages.swap_ping(table, ping_id):
            await channel.get_partial_message(old).delete()

    async def _redraw_hand(self, table: Table, hand: HandMessage) -> bool:
        webhook = discord.Webhook.partial(self._client.application_id or 0, hand.token, client=self._client)
        try:
            async with self._line(table, hand.user_id):
                await send(
                    lambda view, files: webhook.edit_message(hand.message_id, view=view, attachments=files),
                    table_screen(table, table.seat_of(hand.user_id)),
                    attach=table.pictures,
                )
        except CALL_FAILED as error:
            log.info("Could not redraw a hand of game %d: %s", table.id, error)
            await self._messages.hand_lost(table, hand)
            return False
        return True
