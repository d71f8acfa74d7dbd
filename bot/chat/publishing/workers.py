"""Carries out one step with one call to Discord, and reports how it ended."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.chat.avatars import Avatars
from bot.chat.delivery.courier import Courier, MessageGoneError, UndeliveredError, WayShutError
from bot.chat.delivery.sending import Shown, Upload
from bot.chat.publishing.audience import PUBLIC, Audience
from bot.chat.publishing.drawing import farewell_of, screen_of
from bot.chat.publishing.message import CHANNEL, UNKNOWN, Fate, Message, Showing, Way
from bot.chat.publishing.outcomes import Outcome
from bot.chat.publishing.steps import Action, Step
from bot.chat.publishing.unseen import UnseenTime
from bot.screens.screen import Screen
from bot.service import Copy

log = logging.getLogger(__name__)

Edit = Callable[[Copy, Screen, Upload | None], Awaitable[Shown]]


class Workers:
    """A screen is drawn when its call leaves, so changes that pile up behind a slow call become one edit."""

    def __init__(self, courier: Courier, avatars: Avatars, unseen: UnseenTime) -> None:
        self._courier = courier
        self._avatars = avatars
        self._unseen = unseen

    async def carry_out(self, step: Step, message: Message, audience: Audience) -> Outcome:
        try:
            match step.action:
                case Action.EDIT | Action.RETIRE:
                    return await self._edit(step, message, audience)
                case Action.POST | Action.ANNOUNCE:
                    return await self._post(step.way, message, audience)
                case _:
                    return await self._delete(step.way, message, audience)
        except WayShutError as error:
            log.info("Could not reach a message of %s %d: %s", *audience.subject, error)
            return Outcome.GONE if isinstance(error, MessageGoneError) else Outcome.REFUSED
        except Exception as error:
            traced = None if isinstance(error, UndeliveredError) else error
            log.warning("Could not show %s %d, and will try again: %s", *audience.subject, error, exc_info=traced)
            return Outcome.FAILED

    async def _edit(self, step: Step, message: Message, audience: Audience) -> Outcome:
        if step.way != CHANNEL:
            by_token = partial(self._courier.edit_by_token, channel_id=audience.channel_id)
            return await self._write(step, message, audience, by_token)
        # Drawn before the wait for the channel, to spare a turn, and again after it, to be the newest.
        if settled := self._without_a_call(step, message, audience, self._wanted(message, audience)):
            return settled
        async with self._courier.channel(audience.channel_id) as channel:
            await self._unseen.give_back_so_far(audience)
            return await self._write(step, message, audience, channel.edit)

    async def _write(self, step: Step, message: Message, audience: Audience, edit: Edit) -> Outcome:
        screen, edition = self._wanted(message, audience), audience.edition
        if settled := self._without_a_call(step, message, audience, screen):
            return settled
        with message.writing() as write:
            try:
                shown = await edit(message.copy, screen, write.before.picture)
            except WayShutError:
                write.after = write.before
                raise
            write.after = Showing(
                edition if step.action is Action.EDIT else UNKNOWN.edition, screen.look, shown.picture
            )
        return Outcome.DONE

    @staticmethod
    def _without_a_call(step: Step, message: Message, audience: Audience, screen: Screen) -> Outcome | None:
        """How the step ends if it needs no call: a press has overtaken it, or the reader would see nothing new."""
        if message.writes or (message.fate is Fate.LIVE) != (step.action is Action.EDIT):
            return Outcome.NEEDLESS
        if screen.look != message.shows.look or message.unconfirmed:
            return None
        if step.action is Action.RETIRE:
            return Outcome.DONE
        message.shows = message.shows._replace(edition=audience.edition)
        return Outcome.NEEDLESS

    async def _post(self, way: Way, old: Message, audience: Audience) -> Outcome:
        assert audience.facts
        copy = Copy(*PUBLIC, 0, way.token, way.expires_at or None, language=audience.facts.language)
        if way.token:
            screen, edition, facts = self._draw(copy, audience), audience.edition, audience.facts
            shown = await self._courier.follow_up(way.token, audience.channel_id, screen)
        else:
            async with self._courier.channel(audience.channel_id) as channel:
                await self._unseen.give_back_so_far(audience)
                if old.fate is not Fate.LIVE or audience.answers:  # a reply has posted it meanwhile, or may
                    return Outcome.NEEDLESS
                screen, edition, facts = self._draw(copy, audience), audience.edition, audience.facts
                shown = await channel.post(screen, (audience.subject, old.copy.message_id))
        if shown.private:  # the server hides what this install posts
            return Outcome.REFUSED
        new = audience.add(copy._replace(message_id=shown.message_id), Showing(edition, screen.look, shown.picture))
        new.unconfirmed = way == CHANNEL and (not facts.closed or old.retry.failures > 0)
        audience.result_owed &= not facts.closed
        return Outcome.DONE

    async def _delete(self, way: Way, message: Message, audience: Audience) -> Outcome:
        if way.token:
            await self._courier.delete_by_token(message.copy)
        else:
            async with self._courier.channel(audience.channel_id) as channel:
                await channel.delete(message.copy)
        return Outcome.DONE

    def _wanted(self, message: Message, audience: Audience) -> Screen:
        return self._draw(message.copy, audience) if message.fate is Fate.LIVE else farewell_of(message)

    def _draw(self, copy: Copy, audience: Audience) -> Screen:
        assert audience.state
        return screen_of(audience.state, copy, self._avatars, audience.guild_id)
