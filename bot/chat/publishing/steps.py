"""Decides a message's next step, from what is known and the time. It changes nothing and waits for nothing."""

from enum import Enum, auto
from typing import NamedTuple

from discord.utils import snowflake_time

from bot.chat.publishing.audience import Audience
from bot.chat.publishing.message import CHANNEL, Fate, Message, Way
from bot.service import Role

LAST_CALL = 90  # with no channel, a table moves to a new message while the old one's token can still retire it
SCROLLS_AWAY_AFTER = 60  # seconds, in a busy channel


class Action(Enum):
    REST = auto()  # there is nothing to do, or no way to do it until something changes
    WAIT = auto()  # for a call in flight, or for the time to try again
    LOAD = auto()  # the state, to draw from
    EDIT = auto()
    POST = auto()  # a new message that takes its place
    ANNOUNCE = auto()  # the result in a new message, and leave this one as it is
    RETIRE = auto()  # edit it for the last time, to have no buttons
    DELETE = auto()
    FORGET = auto()


class Step(NamedTuple):
    action: Action
    way: Way = CHANNEL


REST, WAIT, LOAD, FORGET = Step(Action.REST), Step(Action.WAIT), Step(Action.LOAD), Step(Action.FORGET)


def next_step(message: Message, audience: Audience, now: int) -> Step:
    if message.busy or message.writes or audience.storage.rows is None:
        return WAIT
    if message.fate is not Fate.LIVE:
        step = _see_off(message, audience, now)
    elif audience.is_behind(message):
        step = _bring_up_to_date(message, audience, now)
    elif awaits_announcement(message, audience):
        step = _post(Action.ANNOUNCE, audience.ways_to_post(now), audience) or REST
    elif message.unconfirmed and (way := _way_to(message, audience, now)):
        step = Step(Action.EDIT, way)
    else:
        return REST
    if step in (REST, FORGET):
        return step
    if not message.retry.is_due(now):
        return WAIT
    return LOAD if audience.state is None and step.action in (Action.EDIT, Action.POST, Action.ANNOUNCE) else step


def can_wait(step: Step, message: Message, audience: Audience) -> bool:
    """Whether the step only keeps an onlooker's private copy up to date."""
    urgent_for = audience.facts.urgent_for if audience.facts else None
    is_hand = step.action is Action.EDIT and message.copy.role is Role.PRIVATE
    return is_hand and urgent_for is not None and message.copy.user_id not in urgent_for


def awaits_announcement(message: Message, audience: Audience) -> bool:
    """Whether this is the card of a tournament that has closed, which nobody may be looking at any more."""
    closed_at = audience.facts.announced_as_of if audience.facts else None
    if closed_at is None or not audience.result_owed or message.copy.role is not Role.PUBLIC:
        return False
    return closed_at - snowflake_time(message.copy.message_id).timestamp() > SCROLLS_AWAY_AFTER


def _see_off(message: Message, audience: Audience, now: int) -> Step:
    way = _way_to(message, audience, now)
    if way is None:
        return FORGET
    return Step(Action.DELETE if message.copy.role in (Role.PING, Role.ASIDE) else Action.RETIRE, way)


def _bring_up_to_date(message: Message, audience: Audience, now: int) -> Step:
    facts, way = audience.facts, _way_to(message, audience, now)
    if facts is None:
        return LOAD
    if not (message.copy.role is Role.PUBLIC and facts.watched and audience.result_owed):
        return Step(Action.EDIT, way) if way else FORGET
    ways_to_post = audience.ways_to_post(now)
    if way is None:
        return _post(Action.POST, ways_to_post, audience) or REST
    must_move = way.expires_at - now < LAST_CALL and not (audience.routes.channel_open or facts.closed)
    longer_lived = [each for each in ways_to_post if must_move and each.expires_at > way.expires_at + LAST_CALL]
    return _post(Action.POST, longer_lived, audience) or Step(Action.EDIT, way)


def _post(action: Action, ways: list[Way], audience: Audience) -> Step | None:
    if not ways:
        return None
    return WAIT if audience.answers else Step(action, ways[0])  # an answer on its way may be the new message


def _way_to(message: Message, audience: Audience, now: int) -> Way | None:
    """A token comes first: its calls are outside the global limit, and need no access to the channel."""
    if token := message.token(now):
        return token
    is_public = message.copy.role in (Role.PUBLIC, Role.PING)
    return CHANNEL if is_public and audience.routes.channel_open and not message.beyond_channel else None
