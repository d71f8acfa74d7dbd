"""The calls that answer one interaction, on a network that may drop or delay the first of them."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import TypeVar

import discord

from bot.chat.delivery.sending import CONNECTION_LOST, Code, Parts, Shown

T = TypeVar("T")
Callback = discord.InteractionCallbackResponse[discord.Client] | None

UPLOAD_BY = 2.0  # of Discord's 3 seconds; a first response that is still uploading then is replaced by a deferral
_TRIES = 3
_LIBRARY_RETRIES_AFTER = 1  # second, at the earliest, when Discord has answered 5xx


class Original(Enum):
    """What the interaction's `@original` is, which its first response decides."""

    NOTHING = auto()
    PRESSED_MESSAGE = auto()
    PUBLIC_PLACEHOLDER = auto()  # a new message that has yet to show its screen
    PRIVATE_PLACEHOLDER = auto()
    NEW_MESSAGE = auto()

    @classmethod
    def placeholder(cls, *, private: bool) -> "Original":
        return cls.PRIVATE_PLACEHOLDER if private else cls.PUBLIC_PLACEHOLDER


class Response:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.original = Original.NOTHING
        self._interaction = interaction
        self._time = asyncio.get_running_loop().time
        self._upload_by = self._time() + UPLOAD_BY
        self._may_have_arrived = False  # a first response of ours, whose answer never came

    async def defer(self, *, private: bool) -> None:
        """Acknowledge the interaction, which gives 15 minutes to answer it."""
        pressed = self._interaction.message is not None
        becomes = Original.PRESSED_MESSAGE if pressed else Original.placeholder(private=private)
        await self._respond(becomes, lambda: self._defer(becomes))

    async def update(self, parts: Parts) -> Shown:
        """Replace the pressed message."""
        response = self._interaction.response
        if self.original is Original.NOTHING:
            made = await self._respond(
                Original.PRESSED_MESSAGE, lambda: response.edit_message(**parts.to_edit()), uploads=bool(parts.file)
            )
            if made and isinstance(made.resource, discord.Message):
                return Shown.of(made.resource, original=True)
        return await self._edit_original(parts)

    async def post(self, parts: Parts, *, private: bool) -> Shown:
        """Show a new message: as the first response, in its placeholder, or as a follow-up."""
        interaction, placeholder = self._interaction, Original.placeholder(private=private)
        if self.original is Original.NOTHING:
            made = await self._respond(
                placeholder,
                lambda: interaction.response.send_message(**parts.to_send(), ephemeral=private),
                uploads=bool(parts.file),
            )
            if made and isinstance(made.resource, discord.Message):
                self.original = Original.NEW_MESSAGE
                return Shown.of(made.resource, original=True)
        if self.original is placeholder:
            shown = await self._edit_original(parts)
            self.original = Original.NEW_MESSAGE
            return shown
        if self.original is Original.placeholder(private=not private):  # its privacy cannot be changed
            await interaction.delete_original_response()
            self.original = Original.NEW_MESSAGE

        async def follow_up() -> Shown:
            return Shown.of(await interaction.followup.send(**parts.to_send(), ephemeral=private, wait=True))

        # A second try may double a follow-up, which is better than none only where nobody else sees it.
        return await (self._persist(follow_up) if private else follow_up())

    async def _edit_original(self, parts: Parts) -> Shown:
        edited = await self._persist(lambda: self._interaction.edit_original_response(**parts.to_edit()))
        return Shown.of(edited, original=True)

    async def _defer(self, becomes: Original) -> Callback:
        return await self._interaction.response.defer(
            ephemeral=becomes is Original.PRIVATE_PLACEHOLDER, thinking=becomes is not Original.PRESSED_MESSAGE
        )

    async def _respond(
        self, becomes: Original, call: Callable[[], Awaitable[Callback]], *, uploads: bool = False
    ) -> Callback:
        """Make the first response. None means that it is acknowledged, but may not show what the call carried."""
        self.original, began = becomes, self._time()
        try:
            try:
                async with asyncio.timeout_at(self._upload_by if uploads else None):
                    return await self._persist(call)
            except TimeoutError:
                self._may_have_arrived = True
                await self._persist(lambda: self._defer(becomes))
        except discord.HTTPException as error:
            tried_before = self._may_have_arrived or self._time() - began >= _LIBRARY_RETRIES_AFTER
            if error.code == Code.ALREADY_ACKNOWLEDGED and tried_before:
                return None
            # A refusal of what the call carried holds for an earlier try of it too. A 429 says nothing about that try.
            if error.status < 500 and not (error.status == 429 and self._may_have_arrived):
                self.original = Original.NOTHING
            raise
        return None

    async def _persist(self, call: Callable[[], Awaitable[T]]) -> T:
        """Try again when the connection drops, which discord.py does not do on Linux."""
        for _ in range(_TRIES - 1):
            try:
                return await call()
            except CONNECTION_LOST:
                self._may_have_arrived = True
        return await call()
