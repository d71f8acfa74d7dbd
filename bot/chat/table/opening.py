"""Getting to a table: `start`, the lobby and the rematch."""

from collections.abc import Mapping, Sequence
from functools import partial

from discord import Interaction, User

from bot.chat.admission import HEAVY
from bot.chat.delivery.reply import Reply, person_of
from bot.chat.feature import ButtonHandler, Feature, in_place, parsed
from bot.chat.registering import BotLevel, Chips, ClockSeconds, Laps, RuleSet, Seats, choices_in
from bot.model.options import Choices, picked, unpacked
from bot.model.refusals import Reason, RefusedError
from bot.model.table.table import Table
from bot.model.table.viewing import view_of
from bot.screens import notices
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import speaking
from bot.screens.table import questions
from bot.service import Press, Subject
from bot.service.table.opening import Opened


class Opening(Feature):
    def buttons(self) -> Mapping[Verb, ButtonHandler]:
        return {
            Verb.JOIN: self._join,
            Verb.SET_UP: self._set_up,
            Verb.LOCK: self._lock,
            Verb.REMOVE: self._remove,
            Verb.PLAY_AGAIN: self._play_again,
            Verb.OWN_GAME: self._new_game,
            Verb.AFRESH: in_place(self._afresh),
        }

    async def start(
        self,
        interaction: Interaction,
        friends: bool | None = None,
        invite: User | None = None,
        rules: RuleSet | None = None,
        bots: BotLevel | None = None,
        practice: bool | None = None,
        seats: Seats | None = None,
        chips: Chips | None = None,
        three_of_a_kind: bool | None = None,
        free_ride: bool | None = None,
        clock: ClockSeconds | None = None,
        private: bool | None = None,
        knock_after: Laps | None = None,
    ) -> None:
        choices = choices_in(interaction)
        if invite:
            await self.admission.serve(interaction, partial(self._invite, invite, choices), private=False, cost=HEAVY)
        else:
            await self.admission.serve(interaction, lambda reply: self._start(reply, choices), private=bool(private))

    async def _start(self, reply: Reply, choices: Choices) -> None:
        await self._show(reply, await self._open(reply, choices), choices)

    async def _open(self, reply: Reply, choices: Choices) -> Opened:
        return await self.service.opening.start(reply.venue, reply.person, choices, reply.language)

    async def _show(self, reply: Reply, opened: Opened, choices: Choices) -> bool:
        """Show the table, and offer another if it lacks what was chosen. Returns whether everyone can see it."""
        is_public, to_give_up = await self._post(reply, opened), opened.to_give_up
        if opened.unused:
            offer = questions.afresh_offer(choices, view_of(to_give_up, reply.person.id) if to_give_up else None)
            await reply.answer(offer)
        return is_public

    async def _post(self, reply: Reply, opened: Opened) -> bool:
        """Post the table, and return whether everyone can see it.

        If it has just been posted, the person gets a link to it on a private copy, since it may have been deleted.
        """
        table = opened.table
        if table.options.private or reply.venue.read_only:
            await self.publisher.show_anew(reply, table, private=True)
            return False
        if not opened.new:
            await self.publisher.load_copies(table.id)
        if (link := self.publisher.link_if_just_posted(reply, Subject.game(table.id))) is not None:
            await self.publisher.show_anew(reply, table, private=True, note=notices.just_posted(link))
            return True
        shown = await self.publisher.show_anew(reply, table, private=False)
        if shown and shown.private and table.options.friends:
            await reply.post(notices.notice(notices.HIDDEN_LOBBY))
        return bool(shown and not shown.private)

    async def _invite(self, user: User, choices: Choices, reply: Reply) -> None:
        if user.bot or user.id == reply.person.id:
            raise RefusedError(Reason.CANNOT_INVITE)
        if choices.get("friends") is False:
            raise RefusedError(Reason.INVITE_WITHOUT_FRIENDS)
        reply.venue.need_may_post()
        choices = {**choices, "friends": True}
        opened = await self._open(reply, choices)
        if not (await self._show(reply, opened, choices) and await self.service.servers.allows_public(reply.venue)):
            return
        guest = person_of(user)
        try:
            await self.service.opening.invite(Press(reply.person, reply.venue, opened.table.id), guest)
        except RefusedError as error:
            await reply.post(notices.refusal(error))
            return
        notify = bool(await self._willing([guest.id]))
        with speaking(opened.table.language):
            await reply.post(notices.invitation(reply.person.name, guest.id, notify=notify), private=False)

    async def _new_game(self, reply: Reply, button: ButtonId) -> None:
        await self._start(reply, {"friends": False, **parsed(unpacked, button.detail)})

    async def _afresh(self, reply: Reply, button: ButtonId) -> None:
        verb, _dot, packed = button.detail.partition(".")
        choices = {"friends": False, **parsed(unpacked, packed)}
        await self.service.opening.give_up_for(reply.press(button), choices, at_a_loss=verb == "quit")
        opened = await self._open(reply, choices)
        await reply.update(notices.notice(notices.OVERTAKEN if opened.unused else notices.DEALT_AFRESH))
        await self._show(reply, opened, choices)

    async def _join(self, reply: Reply, button: ButtonId) -> None:
        """Someone who joins a running game is also given a private copy to watch, which later has their hand."""
        table = (await self.service.opening.join(reply.press(button))).table
        await self.publisher.show_pressed(reply, table)
        if table.game and not (reply.on_private_message or reply.failed):
            await self.publisher.show_anew(reply, table, private=True)

    async def _set_up(self, reply: Reply, button: ButtonId) -> None:
        press, choices = reply.press(button), parsed(partial(picked, button.detail), "".join(reply.picked))
        try:
            await self.publisher.show_pressed(reply, (await self.service.opening.set_up(press, choices)).table)
        except RefusedError as error:  # the presser's menu shows what they picked until it is drawn again
            await self.publisher.show_pressed(reply, await self.service.store.load(press))
            await reply.post(notices.refusal(error))

    async def _lock(self, reply: Reply, button: ButtonId) -> None:
        update = await self.service.opening.lock(reply.press(button), locked=button.detail == "on")
        await self.publisher.show_pressed(reply, update.table)

    async def _remove(self, reply: Reply, button: ButtonId) -> None:
        if button.detail:
            await in_place(self._remove_as_asked)(reply, button)
        else:
            lobby = await self.service.opening.lobby_of_opener(reply.press(button))
            await reply.post(questions.whom_to_remove(view_of(lobby)))

    async def _remove_as_asked(self, reply: Reply, button: ButtonId) -> None:
        """Remove someone, and tell them in the channel, since the bot cannot write to them in private."""
        user_id = parsed(int, button.detail)
        lobby = (await self.service.opening.remove(reply.press(button), user_id)).table
        await reply.answer(notices.notice(notices.REMOVED))
        notify = bool(await self._willing([user_id]))
        with speaking(lobby.language):
            await reply.post(notices.removal(reply.person.name, user_id, notify=notify), private=False)

    async def _play_again(self, reply: Reply, button: ButtonId) -> None:
        """Start a rematch in a new message, so that the result stays in the channel.

        Friends who follow get a private copy, which leaves the lobby where it is and has their hand after the deal.
        """
        opened = await self.service.opening.play_again(reply.press(button), reply.language)
        if opened.table.options.friends and not opened.new:
            await self.publisher.show_anew(reply, opened.table, private=True)
        elif await self._show(reply, opened, {}) and opened.called:
            await self._call(reply, opened.table, opened.called)

    async def _call(self, reply: Reply, lobby: Table, user_ids: Sequence[int]) -> None:
        seated = [user_id for user_id in user_ids if lobby.roster.has(user_id)]
        asked = [user_id for user_id in user_ids if user_id not in seated]
        willing = await self._willing(user_ids)
        with speaking(lobby.language):
            await reply.post(notices.rematch_call(reply.person.name, asked, seated, willing), private=False)

    async def _willing(self, user_ids: Sequence[int]) -> tuple[int, ...]:
        """Those whose preferences allow a notification."""
        return tuple([user_id for user_id in user_ids if (await self.service.people.preferences(user_id)).pings])
