"""The whole publisher, where Hypothesis chooses the order of commits, answers, refusals and restarts."""

import asyncio
import itertools
import logging
from contextlib import asynccontextmanager, suppress
from copy import deepcopy
from types import SimpleNamespace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.chat.avatars import Avatars
from bot.chat.delivery.courier import MessageGoneError, UndeliveredError, UnreachableError
from bot.chat.delivery.sending import Shown
from bot.chat.publishing import Publisher
from bot.chat.tasks import Tasks
from bot.model.people import Preferences
from bot.model.table.viewing import view_of
from bot.screens.table.table import table_screen
from bot.service import Change, Subject
from tests.support.tables import HERE, JO, MARA, NOW, seated, step

LANDS, LATE_ANSWER, LOST_REQUEST, LOST_ANSWER, REFUSED = (
    "lands",
    "late answer",
    "lost request",
    "lost answer",
    "refused",
)


class Wire:
    """Stands in for the courier and Discord. Each call waits until the test says how it ends."""

    def __init__(self):
        self.shut_channels = set()
        self.screens, self.readers = {}, {}  # by message id
        self.in_flight = []
        self.given_up = set()  # the messages to which a call was refused
        self.posted = []
        self._by_nonce, self._ids = {}, itertools.count(1)

    async def call(self, effect, message_id=None):
        answer = asyncio.get_running_loop().create_future()
        self.in_flight.append((effect, message_id, answer))
        return await answer

    def end(self, which, how):
        effect, message_id, answer = self.in_flight.pop(which % len(self.in_flight))
        if message_id and message_id not in self.screens:
            answer.set_exception(MessageGoneError())
        elif how == REFUSED and message_id:
            self.given_up.add(message_id)
            answer.set_exception(UnreachableError())
        elif how in (LOST_REQUEST, REFUSED):
            answer.set_exception(UndeliveredError())
        elif how == LATE_ANSWER:
            shown = effect()
            self.in_flight.insert(0, (lambda: shown, message_id, answer))
        elif how == LOST_ANSWER:
            effect()
            answer.set_exception(UndeliveredError())
        else:
            answer.set_result(effect())

    def show(self, message_id, screen):
        self.screens[message_id] = screen
        return Shown(message_id, private=self.readers[message_id] is not None, original=True)

    def create(self, screen, reader):
        self.readers[message_id := next(self._ids)] = reader
        return self.show(message_id, screen)

    @asynccontextmanager
    async def route(self, channel_id, token):
        yield SimpleNamespace(edit=self.edit, post=self.refuse if token else self.post)

    async def edit(self, message_id, screen, pictures, overtaken):
        if message_id not in self.screens:
            raise MessageGoneError
        await self.call(lambda: self.show(message_id, screen), message_id)

    async def refuse(self, *_):
        raise AssertionError("the channel always takes a new message")

    async def post(self, screen, occasion):
        def send():
            if occasion not in self._by_nonce:
                self._by_nonce[occasion] = self.create(screen, None)
                self.posted.append(self._by_nonce[occasion].message_id)
            return self._by_nonce[occasion]

        return await self.call(send)


class Press:
    """Stands in for the reply to a press on a message, or to a command."""

    pictures, language, discords_language, has_channel, venue = True, "en", "en", True, HERE

    def __init__(self, wire, person, message_id=None):
        self._wire, self._message_id, self.person = wire, message_id, person
        self.on_private_message = wire.readers.get(message_id) is not None
        user = SimpleNamespace(id=person.id, avatar=None)
        self.interaction = SimpleNamespace(message=SimpleNamespace(id=message_id), token=str(id(self)), user=user)

    async def update(self, screen, **_):
        with suppress(UndeliveredError):  # as `Reply` does
            return await self._wire.call(lambda: self._wire.show(self._message_id, screen), self._message_id)

    async def post(self, screen, private, **_):
        return self._wire.create(screen, self.person.id if private else None)


class World:
    """Stands in for the service: one table, and its stored copies."""

    def __init__(self):
        self.copies = self.deadlines = self.people = self
        self.wire, self.rows, self.now = Wire(), {}, NOW
        self.table = seated(MARA, JO, seats=2, chips=2, clock=300)
        self.slow_handlers, self.killed = [], []
        self.start()

    def start(self):
        self.tasks = Tasks()
        self.publisher = Publisher(self, self.wire, Avatars(self.tasks), self.tasks)

    def clock(self):
        return self.now

    async def find(self, *_):
        return deepcopy(self.table)

    current = find

    async def preferences(self, _):
        return Preferences()

    async def load(self, _):
        return list(self.rows.values())

    async def replace(self, _, old, new):
        if new:
            self.rows[new.slot] = new
        else:
            self.rows = {slot: row for slot, row in self.rows.items() if row.id != old.id}

    async def deal(self):
        await self.publisher.show_anew(Press(self.wire, MARA), await self.find(), private=False)
        for person in (MARA, JO):
            await self.publisher.show_anew(Press(self.wire, person), await self.find(), private=True)

    def newest(self, reader):
        return max((each for each in self.wire.screens if self.wire.readers[each] == reader), default=None)

    async def happen(self, event, *details):
        await getattr(self, event)(*details)
        for _ in range(8):  # turns of the event loop, in which all that waits for no call gets done
            await asyncio.sleep(0)

    async def commit(self):
        if not self.table.status.closed:
            self.publisher.changed(Change(Subject.game(self.table.id), None, deepcopy(step(self.table))))

    async def press(self, person, private, slow):
        await self.commit()
        if message_id := self.newest(person.id if private else None):
            self.slow_handlers.append((Press(self.wire, person, message_id), await self.find()))
            if not slow:
                await self.answer()

    async def delete_table(self):
        """A moderator deletes the channel's message, and play goes on."""
        if message_id := self.newest(None):
            del self.wire.screens[message_id]
            self.wire.given_up.add(message_id)
        await self.commit()

    async def answer(self):
        if self.slow_handlers:
            self.tasks.start(self.publisher.show_pressed(*self.slow_handlers.pop()))

    async def end_call(self, which, how):
        if self.wire.in_flight:
            self.wire.end(which, how)

    async def tick(self):
        self.now += 4
        self.publisher.tick()

    async def restart(self):
        """The calls in flight arrive, but the process is not there to hear their answers."""
        self.killed.append(self.tasks)
        for effect, message_id, _ in self.wire.in_flight:
            if message_id is None or message_id in self.wire.screens:
                effect()
        self.wire.in_flight, self.slow_handlers = [], []
        self.start()
        self.publisher.refresh(Subject.game(self.table.id))

    async def calm_down(self):
        while self.slow_handlers:
            await self.happen("answer")
        for _ in range(10):
            await self.happen("tick")
            while self.wire.in_flight:
                await self.happen("end_call", -1, LANDS)

    async def bury_the_killed(self):
        for tasks in self.killed:
            await tasks.finish(0)

    def is_right(self, message_id):
        return (
            self.wire.screens[message_id].look == table_screen(view_of(self.table, self.wire.readers[message_id])).look
        )


def stories(ends, *mishaps):
    call_ends = st.tuples(st.just("end_call"), st.integers(-1, 2), st.sampled_from(ends))
    presses = st.tuples(st.just("press"), st.sampled_from([MARA, JO]), st.booleans(), st.booleans())
    others = st.tuples(st.sampled_from(["commit", "answer", "tick", "restart", *mishaps]))
    return st.lists(st.tuples(presses | others, st.lists(call_ends, max_size=4)), min_size=2, max_size=8)


def lived(story):
    async def live():
        world = World()
        await world.happen("deal")
        for event, call_ends in story:
            for each in (event, *call_ends):
                await world.happen(*each)
        await world.calm_down()
        for _ in range(2):  # a cancelled answer starts one last edit
            await world.happen("bury_the_killed")
        return world

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(live())


@pytest.fixture(autouse=True)
def no_tracebacks(caplog):
    yield
    assert [each for each in caplog.get_records("call") if each.exc_info or each.levelno >= logging.ERROR] == []


# Two presses on one message: the later one's answer arrives first at Discord, but is the last to be confirmed.
ANSWER_OVERTAKEN = [
    (("press", MARA, False, False), []),
    (("press", JO, False, False), [("end_call", -1, LATE_ANSWER), ("end_call", 1, LANDS), ("end_call", 0, LANDS)]),
]


@settings(max_examples=40)
@given(stories([LATE_ANSWER, LANDS, LOST_REQUEST, LOST_ANSWER]))
@example(ANSWER_OVERTAKEN)
def test_with_late_and_lost_calls_and_restarts_each_copy_ends_on_the_newest_version(story):
    world = lived(story)
    assert world.wire.posted == []
    assert all(map(world.is_right, world.wire.screens))


@settings(max_examples=40)
@given(stories([LOST_ANSWER, LANDS, REFUSED, LATE_ANSWER, LOST_REQUEST], "delete_table", "delete_table"))
def test_with_refusals_too_the_channel_has_the_newest_version_and_nothing_is_posted_twice(story):
    world = lived(story)
    wire = world.wire
    public = [each for each in wire.screens if wire.readers[each] is None]
    assert len(wire.posted) <= sum(wire.readers[each] is None for each in wire.given_up)
    assert world.table.status.closed or any(map(world.is_right, public))
    assert all(world.is_right(each) for each in wire.screens if wire.readers[each] and each not in wire.given_up)
