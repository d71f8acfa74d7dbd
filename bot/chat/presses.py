"""The buttons: read the press, call the service, show the answer."""

import re

import discord

from bot.chat.answer import Answer
from bot.chat.desk import Desk
from bot.chat.flood import HEAVY
from bot.chat.ids import ButtonId, MalformedButtonError, Verb
from bot.chat.screens import notices
from bot.chat.screens.board import board_screen
from bot.chat.screens.coach import hint_screen, review_screen
from bot.chat.stage import Stage
from bot.engine import Move
from bot.tables import Period, Press, Service, Update

_PAGE = re.compile(rf"({'|'.join(Period)})\.([0-9]{{1,9}})\.[a-z]+")


class Presses:
    def __init__(self, service: Service, desk: Desk, stage: Stage) -> None:
        self._service = service
        self._desk = desk
        self._stage = stage

    async def take(self, interaction: discord.Interaction, custom_id: str) -> None:
        cost = HEAVY if custom_id.startswith(f"31:{Verb.REVIEW}:") else 1
        await self._desk.serve(interaction, lambda answer: self._route(answer, ButtonId.parse(custom_id)), cost=cost)

    async def _route(self, answer: Answer, button: ButtonId) -> None:
        service, stage = self._service, self._stage
        press = Press(answer.person, answer.place, button.game_id, button.version)
        match button.verb:
            case Verb.MOVE:
                await self._played(answer, await service.play.move(press, _move(button)))
            case Verb.DRAW_AGAIN:
                await self._played(answer, await service.play.draw_again(press))
            case Verb.NEXT_ROUND:
                await self._played(answer, await service.play.next_round(press))
            case Verb.MY_HAND:
                await stage.show_hand(answer, await service.play.look(press))
            case Verb.JOIN:
                await stage.redraw(answer, await service.opening.join(press))
            case Verb.LEAVE:
                await stage.redraw(answer, await service.opening.leave(press))
            case Verb.DEAL:
                await stage.redraw(answer, await service.opening.deal(press))
            case Verb.PLAY_AGAIN:
                update = await service.opening.play_again(press)
                # Friends may still be reading the result, so their lobby is a new message.
                new_message = update.table.options.friends or answer.on_private_message
                await (stage.post if new_message else self._played)(answer, update)
            case Verb.HINT:
                await answer.post(hint_screen(await service.coach.hint(press)))
            case Verb.REVIEW:
                number = _round(button)
                await answer.post(review_screen(number, *await service.coach.review(press, number)))
            case Verb.BOARD:
                screen = board_screen(await service.boards.page(answer.place, answer.person, *_page(button)))
                # The public board stays as it is: each reader turns the pages of a private copy.
                await (answer.update(screen) if answer.on_private_message else answer.post(screen))
            case Verb.QUIT:
                update = await service.leaving.quit(press)
                await answer.update(notices.notice("You have left the table."))
                await stage.announce(update)
            case Verb.FORGET:
                updates = await service.leaving.forget(answer.person.id)
                await answer.update(notices.notice("Done. Your id, name and results are gone from every server."))
                for update in updates:
                    await stage.announce(update)
            case Verb.RESET:
                await service.boards.reset(answer.managed_server())
                await answer.update(notices.notice("Done. This server's leaderboard starts afresh."))
            case Verb.CANCEL:
                await answer.update(notices.notice("Nothing was changed."))

    async def _played(self, answer: Answer, update: Update) -> None:
        if update.changed:  # nobody is ever too fast for making moves that count
            self._desk.flood.refund(answer.person.id)
        await self._stage.redraw(answer, update)


def _move(button: ButtonId) -> Move:
    try:
        return Move.parse(button.detail)
    except ValueError:
        raise MalformedButtonError(button) from None


def _round(button: ButtonId) -> int:
    if not re.fullmatch("[0-9]{1,9}", button.detail):
        raise MalformedButtonError(button)
    return int(button.detail)


def _page(button: ButtonId) -> tuple[Period, int]:
    if not (found := _PAGE.fullmatch(button.detail)):
        raise MalformedButtonError(button)
    return Period(found[1]), int(found[2])
