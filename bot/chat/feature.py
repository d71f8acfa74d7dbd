"""The base class of the features, and what their button handlers share."""

import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from bot.chat.admission import Admission
from bot.chat.avatars import Avatars
from bot.chat.delivery.reply import Reply
from bot.chat.posting import Poster
from bot.chat.publishing import Publisher
from bot.chat.registering import Registration
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.screens import notices
from bot.screens.ids import ButtonId, MalformedButtonError, Verb
from bot.screens.table.rules import Host
from bot.service import Service, UnreadableGameError

T = TypeVar("T")
ButtonHandler = Callable[[Reply, ButtonId], Awaitable[object]]


@dataclass(eq=False)
class Feature:
    """A few commands and buttons that belong together. A subcommand is the method of that name."""

    service: Service
    admission: Admission
    publisher: Publisher
    avatars: Avatars
    registration: Registration
    poster: Poster
    host: Host

    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {}

    async def own_tables(self, reply: Reply) -> list[Table]:
        """The person's unfinished tables in this channel, or none if one of them cannot be read."""
        with suppress(UnreadableGameError):
            return await self.service.store.open_in(reply.venue, reply.person.id)
        return []


def parsed(parse: Callable[[str], T], detail: str) -> T:
    """Read a button's detail, or raise `MalformedButtonError`."""
    try:
        return parse(detail)
    except ValueError:
        raise MalformedButtonError(detail) from None


def number_in(detail: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", detail):
        raise MalformedButtonError(detail)
    return int(detail)


def in_place(handler: ButtonHandler) -> ButtonHandler:
    """Make a refusal replace the question, so that one that has been overtaken cannot be answered again."""

    async def handle(reply: Reply, button: ButtonId) -> None:
        try:
            await handler(reply, button)
        except RefusedError as error:
            if not (reply.given or error.reason is Reason.BUSY):
                await reply.answer(notices.refusal(error))
            raise

    return handle
