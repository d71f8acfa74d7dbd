"""The buttons: read the press, call the service, show the answer."""

import re
from collections.abc import Callable
from typing import Any, Protocol, Self, TypeVar, cast

import discord
from discord import ui

from bot.chat.admission import Admission
from bot.chat.avatars import Avatars
from bot.chat.conversations import Conversations
from bot.chat.flood import HEAVY
from bot.chat.publisher import Publisher
from bot.chat.reply import Reply
from bot.engine import Move
from bot.model.boards import Tab
from bot.model.options import unpacked
from bot.model.status import Status
from bot.model.viewing import view_of
from bot.screens import notices, questions
from bot.screens.board import board_screen
from bot.screens.coach import hint_screen, review_screen
from bot.screens.contests import shared_screen
from bot.screens.ids import ButtonId, MalformedButtonError, Verb
from bot.screens.language import _, speaking
from bot.screens.rules import rules_screen
from bot.screens.table import ended_round_screen
from bot.tables import Press, Service, Update

T = TypeVar("T")

_PAGE = re.compile(rf"({'|'.join(Tab)})\.([0-9]{{1,9}})\.[a-z]+")
_HEAVY = tuple(f"31:{verb}:" for verb in (Verb.REVIEW, Verb.VERIFY, Verb.SHARE))


class TakesPresses(Protocol):
    def pressed(self, interaction: discord.Interaction, custom_id: str) -> None: ...


class AnyButton(ui.DynamicItem[ui.Button[ui.LayoutView]], template=r"(?s).*"):
    """Every button of ours. The template takes any id, so that a malformed one gets an answer too."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(cast(ui.Button[ui.LayoutView], item))

    async def callback(self, interaction: discord.Interaction) -> None:
        cast(TakesPresses, interaction.client).pressed(interaction, self.custom_id)


class Presses:
    def __init__(
        self, service: Service, admission: Admission, publisher: Publisher, talk: Conversations, avatars: Avatars
    ) -> None:
        self._service = service
        self._admission = admission
        self._publisher = publisher
        self._talk = talk
        self._avatars = avatars

    async def take(self, interaction: discord.Interaction, custom_id: str) -> None:
        cost = HEAVY if custom_id.startswith(_HEAVY) else 1
        await self._admission.serve(interaction, lambda reply: self._route(reply, ButtonId.parse(custom_id)), cost=cost)

    async def _route(self, reply: Reply, button: ButtonId) -> None:
        service, publisher, talk = self._service, self._publisher, self._talk
        press, detail = Press(reply.person, reply.venue, button.game_id, button.version), button.detail
        match button.verb:
            case Verb.MOVE:
                await self._played(reply, await service.play.move(press, _read(Move.parse, detail)))
            case Verb.DRAW_AGAIN:
                await self._played(reply, await service.play.draw_again(press))
            case Verb.DRAW_AND_PASS:
                await self._played(reply, await service.play.draw_and_pass(press))
            case Verb.NEXT_ROUND:
                await self._played(reply, await service.play.next_round(press))
            case Verb.MY_HAND:
                await self._hand(reply, await service.play.look(press))
            case Verb.JOIN:
                await self._redraw(reply, await service.opening.join(press))
            case Verb.LEAVE if detail:
                await talk.tell(reply, notices.LEFT, await service.leaving.leave(press))
            case Verb.LEAVE:
                await self._redraw(reply, await service.leaving.leave(press))
            case Verb.DEAL:
                await self._played(reply, await service.opening.deal(press))
            case Verb.REMOVE if detail:
                await talk.tell(reply, notices.REMOVED, await service.opening.remove(press, _read(int, detail)))
            case Verb.REMOVE:
                await reply.post(questions.whom_to_remove(view_of(await service.opening.lobby_of_opener(press))))
            case Verb.PLAY_AGAIN:
                await self._play_again(reply, press)
            case Verb.OWN_GAME:
                await talk.start(reply, {"friends": False})
            case Verb.AFRESH:
                await self._afresh(reply, press, detail)
            case Verb.HINT:
                await publisher.show_aside(reply, press.game_id, hint_screen(await service.coach.hint(press)))
            case Verb.REVIEW:
                coaching = await service.coach.review(press, _read(_round, detail))
                await publisher.show_aside(reply, press.game_id, review_screen(coaching))
            case Verb.LAST_ROUND:
                ended = await service.records.ended_round(press, _read(_round, detail))
                await publisher.show_aside(reply, press.game_id, ended_round_screen(ended, self._avatars.get))
            case Verb.RULES:
                rules = (await service.store.load(press)).options.rules
                await publisher.show_aside(reply, press.game_id, rules_screen(rules, talk.command_id, talk.host))
            case Verb.BOARD:
                # The public board stays as it is: each reader turns the pages of a private copy.
                await talk.answer(
                    reply, board_screen(await service.boards.page(reply.venue, reply.person, *_read(_page, detail)))
                )
            case Verb.QUIT:
                await self._quit(reply, press, detail)
            case Verb.PICK_QUIT:
                await talk.ask_to_quit(reply, await service.store.load(press))
            case Verb.END:
                await talk.end(reply, press.game_id)
            case Verb.VERIFY:
                await talk.verify(reply, press.game_id)
            case Verb.FORGET:
                await self._forget(reply)
            case Verb.RESET:
                await service.boards.reset(reply.managed_server())
                await reply.update(notices.notice(notices.WAS_RESET))
            case Verb.CANCEL:
                await reply.update(notices.notice(notices.CANCELLED))
            case Verb.DAILY:
                await talk.daily(reply)
            case Verb.SHARE:
                standings, language = await service.contests.to_share(press)
                with speaking(language or reply.language):
                    await reply.post(shared_screen(standings), private=False)
            case Verb.ENTER:
                table = await service.contests.enter(press.game_id, reply.venue, reply.person)
                await publisher.show_anew(reply, table, private=True)
            case Verb.CLOSE:
                standings = await service.contests.close(press.game_id, reply.venue, reply.person)
                await publisher.show_pressed(reply, standings, changed=True)

    async def _redraw(self, reply: Reply, update: Update, note: str = "") -> None:
        await self._publisher.show_pressed(reply, update.table, changed=update.changed, note=note)

    async def _played(self, reply: Reply, update: Update) -> None:
        table, user_id = update.table, reply.person.id
        if update.changed:  # nobody is ever too fast for making moves that count
            self._admission.flood.refund(user_id)
        before_all = table.shared and not reply.on_private_message
        await self._redraw(reply, update, _(notices.MISSED) if update.missed and not before_all else "")
        if not before_all or reply.failed:
            return
        if update.missed:
            await reply.post(notices.notice(notices.MISSED))
        elif update.changed and table.status is Status.PLAYING and not await self._publisher.has_hand(table, user_id):
            await self._publisher.show_anew(reply, table, private=True)

    async def _hand(self, reply: Reply, update: Update) -> None:
        if reply.on_private_message:
            await self._redraw(reply, update)
        else:
            await self._publisher.show_anew(reply, update.table, private=True, changed=update.changed)

    async def _play_again(self, reply: Reply, press: Press) -> None:
        """In a new message, so that the result stays."""
        opened = await self._service.opening.play_again(press, reply.language)
        await self._talk.show(reply, opened)
        if opened.invited and not reply.failed:
            willing = [each for each in opened.invited if (await self._service.people.preferences(each)).pings]
            with speaking(opened.table.language):
                await reply.post(notices.rematch_call(reply.person.name, opened.invited, tuple(willing)), private=False)

    async def _afresh(self, reply: Reply, press: Press, detail: str) -> None:
        way, _dot, packed = detail.partition(".")
        choices = _read(unpacked, packed)
        if update := await self._service.opening.give_up_for(press, choices, at_a_loss=way == "quit"):
            self._publisher.publish(update.table)
        await self._talk.start(reply, {"friends": False, **choices})

    async def _quit(self, reply: Reply, press: Press, detail: str) -> None:
        # Format 0001's button does not say what it asked, and with friends that may have been about the lobby.
        if (
            not detail
            and (table := await self._service.store.load(press)).options.friends
            and table.status is Status.PLAYING
        ):
            await self._talk.ask_to_quit(reply, table)
        else:
            await self._talk.tell(reply, notices.LEFT, await self._service.leaving.quit(press))

    async def _forget(self, reply: Reply) -> None:
        for table in await self._service.leaving.leave_everywhere(reply.person.id):
            await self._publisher.publish_before_erasing(table)
        await self._service.leaving.erase(reply.person.id)
        self._avatars.forget(reply.person.id)
        await reply.update(notices.notice(notices.FORGOTTEN))


def _read(parse: Callable[[str], T], detail: str) -> T:
    try:
        return parse(detail)
    except ValueError:
        raise MalformedButtonError(detail) from None


def _round(detail: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", detail):
        raise ValueError(detail)
    return int(detail)


def _page(detail: str) -> tuple[Tab, int]:
    if not (found := _PAGE.fullmatch(detail)):
        raise ValueError(detail)
    return Tab(found[1]), int(found[2])
