"""Where a press of any button or menu comes in, and which feature it goes to."""

import re
from collections.abc import Iterable
from typing import Any, Protocol, Self, cast

import discord
from discord import ui

from bot.chat.admission import Admission
from bot.chat.features.feature import Feature
from bot.chat.flood import HEAVY
from bot.chat.reply import Reply
from bot.screens.ids import ButtonId, MalformedButtonError, Verb

_HEAVY = tuple(f"31:{verb}:" for verb in (Verb.REVIEW, Verb.VERIFY, Verb.SHARE))


class TakesPresses(Protocol):
    def pressed(self, interaction: discord.Interaction, custom_id: str) -> None: ...


class AnyButton(ui.DynamicItem[ui.Button[ui.LayoutView]], template=r"(?s).*"):
    """Every button and menu of ours. The template takes any id, so that a malformed one gets an answer too."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(cast(ui.Button[ui.LayoutView], item))

    async def callback(self, interaction: discord.Interaction) -> None:
        cast(TakesPresses, interaction.client).pressed(interaction, self.custom_id)


class Presses:
    def __init__(self, admission: Admission, features: Iterable[Feature]) -> None:
        self._admission = admission
        self._handlers = {verb: handler for feature in features for verb, handler in feature.buttons().items()}

    async def take(self, interaction: discord.Interaction, custom_id: str) -> None:
        async def work(reply: Reply) -> None:
            button = ButtonId.parse(custom_id)
            if button.verb not in self._handlers:
                raise MalformedButtonError(custom_id)
            await self._handlers[button.verb](reply, button)

        await self._admission.serve(interaction, work, cost=HEAVY if custom_id.startswith(_HEAVY) else 1)
