"""Where a press of any button or menu comes in, and which feature it goes to."""

import re
from collections.abc import Iterable

import discord

from bot.chat.admission import HEAVY, Admission
from bot.chat.delivery.reply import Reply, picked_in
from bot.chat.feature import Feature
from bot.chat.publishing import Publisher
from bot.screens.ids import ButtonId, MalformedButtonError, Verb
from bot.service import Press, Service

_HEAVY = tuple(f"31:{verb}:" for verb in (Verb.REVIEW, Verb.VERIFY, Verb.SHARE))
_NAMES_A_GAME = re.compile("31:[a-z]+:([0-9]{1,18}):")


class Presses:
    """Routes each press to its handler, by its id alone.

    A `DynamicItem` would have discord.py build a view of the whole message at every press, and drop a press whose
    button has just been edited away, as a double click's can be.
    """

    def __init__(
        self, service: Service, admission: Admission, publisher: Publisher, features: Iterable[Feature]
    ) -> None:
        self._service = service
        self._admission = admission
        self._publisher = publisher
        self._handlers = {verb: handler for feature in features for verb, handler in feature.buttons().items()}

    async def take(self, interaction: discord.Interaction, custom_id: str) -> None:
        if custom_id.startswith(f"31:{Verb.CHOOSE}:"):  # a menu whose values are the ids of buttons
            custom_id = "".join(picked_in(interaction))

        async def work(reply: Reply) -> None:
            try:
                await self._route(reply, ButtonId.parse(custom_id))
            except MalformedButtonError:
                if not await self._redraw(reply, custom_id):
                    raise

        await self._admission.serve(interaction, work, cost=HEAVY if custom_id.startswith(_HEAVY) else 1)

    async def _route(self, reply: Reply, button: ButtonId) -> None:
        if button.verb not in self._handlers:
            raise MalformedButtonError(str(button))
        await self._handlers[button.verb](reply, button)

    async def _redraw(self, reply: Reply, custom_id: str) -> bool:
        """Answer a button that is no longer understood by drawing its table again, if it is on a table."""
        named, message = _NAMES_A_GAME.match(custom_id), reply.interaction.message
        if not (named and message and await self._publisher.is_copy(int(named[1]), message.id)):
            return False
        table = await self._service.store.load(Press(reply.person, reply.venue, int(named[1])))
        await self._publisher.show_pressed(reply, table)
        return True
