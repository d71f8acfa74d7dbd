"""Notes how a step ended, so that the next decision knows."""

from enum import Enum, auto

from bot.chat.publishing.audience import Audience
from bot.chat.publishing.message import CHANNEL, MOST_FAILURES, Fate, Message, Retry
from bot.chat.publishing.steps import Action, Step


class Outcome(Enum):
    DONE = auto()
    NEEDLESS = auto()  # no call was made
    FAILED = auto()  # it may or may not have happened, and is worth another try
    REFUSED = auto()  # this way will not do it
    GONE = auto()  # the message has been deleted


def note(outcome: Outcome, step: Step, message: Message, audience: Audience, now: int) -> None:
    if outcome is Outcome.FAILED and message.retry.failures < MOST_FAILURES:
        message.retry = message.retry.after_failure(now)
        if step.action is Action.ANNOUNCE and step.way != CHANNEL:
            audience.result_owed = False  # a follow-up has no nonce, so another try could announce it twice
        return
    message.retry = Retry()
    if outcome is Outcome.DONE:
        _note_success(step, message, audience)
    elif outcome is not Outcome.NEEDLESS:
        _note_refusal(step, message, audience, gone=outcome is Outcome.GONE)


def _note_success(step: Step, message: Message, audience: Audience) -> None:
    message.unconfirmed = False
    if step.action is Action.ANNOUNCE:
        audience.forget(message)
    if step.action in (Action.DELETE, Action.RETIRE) and message.fate is not Fate.LIVE:  # a press may have revived it
        audience.forget(message)


def _note_refusal(step: Step, message: Message, audience: Audience, *, gone: bool) -> None:
    if step.action in (Action.POST, Action.ANNOUNCE):
        audience.routes.refused |= {step.way}
        return
    if gone or step.way == CHANNEL:
        message.beyond_channel = True
    if gone or step.way.token == message.copy.token:  # else a press has brought a newer one
        message.copy = message.copy._replace(token=None, expires_at=None)
