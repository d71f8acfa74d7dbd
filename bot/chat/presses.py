"""Where a press of any button or menu comes in, and which feature it goes to."""

from collections.abc import Iterable

import discord

from bot.chat.admission import Admission
from bot.chat.delivery.reply import Reply
from bot.chat.feature import Feature
from bot.chat.flood import HEAVY
from bot.chat.publishing import Publisher
from bot.screens.ids import ButtonId, MalformedButtonError, Verb

_HEAVY = tuple(f"31:{verb}:" for verb in (Verb.REVIEW, Verb.VERIFY, Verb.SHARE))
_ON_A_TOURNAMENT = (Verb.ENTER, Verb.CLOSE)


class Presses:
    """A press is routed by its id alone.

    A `DynamicItem` would have discord.py build a view of the whole message at every press, and drop a press whose
    button has just been edited away, as a double click's can be.
    """

    def __init__(self, admission: Admission, publisher: Publisher, features: Iterable[Feature]) -> None:
        self._admission = admission
        self._publisher = publisher
        self._handlers = {verb: handler for feature in features for verb, handler in feature.buttons().items()}

    async def take(self, interaction: discord.Interaction, custom_id: str) -> None:
        async def work(reply: Reply) -> None:
            button = ButtonId.parse(custom_id)
            if button.verb not in self._handlers:
                raise MalformedButtonError(custom_id)
            if button.verb in _ON_A_TOURNAMENT and not reply.on_private_message:
                await self._publisher.renew_token(reply, button.game_id)
            with self._publisher.handling(reply):
                await self._handlers[button.verb](reply, button)

        await self._admission.serve(interaction, work, cost=HEAVY if custom_id.startswith(_HEAVY) else 1)
