"""Redraws a person's open tables when their preferences change."""

from collections import OrderedDict
from contextlib import suppress

from bot.chat.publishing.audience import PUBLIC
from bot.chat.publishing.audiences import Audiences
from bot.chat.publishing.facts import is_played_alone_by
from bot.chat.publishing.keeping import Keeper
from bot.chat.publishing.message import Message
from bot.model.people import Preferences
from bot.screens.language import language_for
from bot.service import Role, Service, Subject, UnreadableGameError

_LOCALES_KEPT = 2000  # more than there can be commands in hand


class Restyling:
    def __init__(self, service: Service, audiences: Audiences, keeper: Keeper) -> None:
        self._service = service
        self._audiences = audiences
        self._keeper = keeper
        self._locales: OrderedDict[int, str] = OrderedDict()

    def note_locale(self, user_id: int, locale: str) -> None:
        """Remember the language of a person's Discord, in case their command goes back to following it."""
        self._locales[user_id] = locale
        self._locales.move_to_end(user_id)
        if len(self._locales) > _LOCALES_KEPT:
            self._locales.popitem(last=False)

    async def redraw(self, user_id: int) -> None:
        for game_id in await self._service.copies.open_games_read_by(user_id):
            with suppress(UnreadableGameError):
                await self._redraw(game_id, user_id)

    async def _redraw(self, game_id: int, user_id: int) -> None:
        await self._keeper.recall(self._audiences.get(Subject.game(game_id)))
        if (table := await self._service.store.find(game_id)) is None:
            return
        preferences = await self._service.people.preferences(user_id)  # read last, as they may have changed again
        audience = self._audiences.hear(table, changed=False)
        hand = Role.PRIVATE, user_id
        for slot in (hand, PUBLIC) if is_played_alone_by(table, user_id) else (hand,):
            if message := audience.in_slot(slot):
                self._restyle(message, preferences, self._locales.get(user_id))

    @staticmethod
    def _restyle(message: Message, preferences: Preferences, locale: str | None) -> None:
        language = preferences.language or (language_for(locale) if locale else message.copy.language)
        restyled = message.copy._replace(pictures=preferences.pictures, language=language)
        if restyled != message.copy:
            message.copy = restyled
            message.doubt()
