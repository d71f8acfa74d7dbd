"""Handling the answer to a private question."""

from bot.chat.delivery.reply import Reply
from bot.chat.feature import ButtonHandler
from bot.model.refusals import Reason, RefusedError
from bot.screens import notices
from bot.screens.ids import ButtonId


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
