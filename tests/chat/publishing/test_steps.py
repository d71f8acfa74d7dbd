"""The deciding, as tables of cases: no Discord, no database and no waiting."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from discord.utils import time_snowflake

from bot.chat.publishing.audience import PUBLIC, Audience, Routes, Storage, Unseen
from bot.chat.publishing.facts import Countdown, Facts, Stage
from bot.chat.publishing.keeping import unsaved
from bot.chat.publishing.message import CHANNEL, MOST_FAILURES, UNKNOWN, Fate, Message, Retry, Showing, Way
from bot.chat.publishing.outcomes import Outcome, note
from bot.chat.publishing.steps import FORGET, LOAD, REST, WAIT, Action, Step, can_wait, next_step
from bot.chat.publishing.unseen import is_seen
from bot.screens.ids import ButtonId, Verb
from bot.screens.screen import Button, Screen
from bot.service import Copy, Role, Subject

NOW, EDITION = 1_800_000_000, 5
TOKEN, DYING, SPARE = Way("own", NOW + 600), Way("own", NOW + 30), Way("spare", NOW + 800)
SOLO = Facts(7, Stage.RUNNING)
SHARED = SOLO._replace(watched=True)
CLOCKED = SHARED._replace(countdown=Countdown((1, 0), 2, NOW + 10, NOW + 60))
ENDED = Facts(7, Stage.CLOSED, watched=True, final=True)
RESULT = ENDED._replace(announced_as_of=NOW)
CURRENT, BEHIND = Showing(EDITION, 1), Showing(EDITION - 1, 1)
NO_CHANNEL = Routes(channel_open=False)
ONLY_SPARE = Routes(channel_open=False, lent=(SPARE,))


def message(role=Role.PUBLIC, way=CHANNEL, shows=BEHIND, *, age=600, user_id=None, **known):
    message_id = time_snowflake(datetime.fromtimestamp(NOW - age, UTC))
    user_id = user_id or (0 if role in (Role.PUBLIC, Role.PING) else 2)
    return Message(Copy(role, user_id, message_id, way.token, way.expires_at or None), shows, **known)


def audience(*messages, facts=SHARED, routes=Routes(), **known):  # noqa: B008
    known = {"state": "drawable", "storage": Storage(rows={}), "result_owed": True} | known
    return Audience(Subject.game(1), facts, edition=EDITION, messages=list(messages), routes=replace(routes), **known)


def edit(way):
    return Step(Action.EDIT, way)


def post(way):
    return Step(Action.POST, way)


CASES = {
    "up to date": (message(shows=CURRENT), {}, REST),
    "a token comes before the channel": (message(way=TOKEN), {}, edit(TOKEN)),
    "an expired token": (message(way=Way("own", NOW)), {}, edit(CHANNEL)),
    "nobody knows what it shows": (message(way=TOKEN, shows=UNKNOWN), {}, edit(TOKEN)),
    "an answer is on its way to it": (message(way=TOKEN, writes=1), {}, WAIT),
    "a worker has it": (message(way=TOKEN, busy=True), {}, WAIT),
    "the stored copies are unread": (message(way=TOKEN), {"storage": Storage()}, WAIT),
    "the state was let go of": (message(way=TOKEN), {"state": None}, LOAD),
    "the state was never read": (message(way=TOKEN), {"state": None, "facts": None}, LOAD),
    "too soon after a failure": (message(retry=Retry(1, NOW + 1)), {}, WAIT),
    "long enough after a failure": (message(retry=Retry(1, NOW)), {}, edit(CHANNEL)),
    "the clock was set back": (message(retry=Retry(1, NOW + 3600)), {}, edit(CHANNEL)),
    "a hand": (message(Role.PRIVATE, TOKEN), {}, edit(TOKEN)),
    "a hand with no token": (message(Role.PRIVATE), {}, FORGET),
    "a lost table of friends": (message(beyond_channel=True), {}, post(CHANNEL)),
    "a lost solo table": (message(beyond_channel=True), {"facts": SOLO}, FORGET),
    "a lost table with nothing new": (message(shows=CURRENT, beyond_channel=True), {}, REST),
    "a reply may be posting it": (message(beyond_channel=True), {"answers": 1}, WAIT),
    "only a spare token": (message(), {"routes": ONLY_SPARE}, post(SPARE)),
    "the spare token is spent": (message(), {"routes": replace(ONLY_SPARE, refused=frozenset({SPARE}))}, REST),
    "no way at all": (message(), {"routes": NO_CHANNEL}, REST),
    "it moves before its token dies": (message(way=DYING), {"routes": ONLY_SPARE}, post(SPARE)),
    "not while the token is young": (message(way=TOKEN), {"routes": ONLY_SPARE}, edit(TOKEN)),
    "nor where there is a channel": (message(way=DYING), {"routes": Routes(lent=(SPARE,))}, edit(DYING)),
    "nor to a token that is dying too": (message(way=DYING), {"routes": NO_CHANNEL}, edit(DYING)),
    "nor at its end": (message(way=DYING), {"routes": ONLY_SPARE, "facts": ENDED}, edit(DYING)),
    "an ending that is news": (message(beyond_channel=True), {"facts": ENDED}, post(CHANNEL)),
    "an ending after a restart": (message(beyond_channel=True), {"facts": ENDED, "result_owed": False}, FORGET),
    "a post that may be an older try": (message(shows=CURRENT, unconfirmed=True), {}, edit(CHANNEL)),
    "the card shows the result first": (message(way=TOKEN), {"facts": RESULT}, edit(TOKEN)),
    "then it is announced": (message(shows=CURRENT), {"facts": RESULT}, Step(Action.ANNOUNCE, CHANNEL)),
    "but only once": (message(shows=CURRENT), {"facts": RESULT, "result_owed": False}, REST),
    "and not under a new card": (message(shows=CURRENT, age=20), {"facts": RESULT}, REST),
    "an older copy": (message(way=TOKEN, fate=Fate.REPLACED), {}, Step(Action.RETIRE, TOKEN)),
    "an older copy out of reach": (message(fate=Fate.REPLACED), {"routes": NO_CHANNEL}, FORGET),
    "a leaver's hand": (message(Role.PRIVATE, TOKEN, fate=Fate.READER_LEFT), {}, Step(Action.RETIRE, TOKEN)),
    "a live aside": (message(Role.ASIDE, TOKEN), {}, REST),
    "a moot aside": (message(Role.ASIDE, TOKEN, fate=Fate.MOOT), {"state": None}, Step(Action.DELETE, TOKEN)),
    "a moot ping": (message(Role.PING, fate=Fate.MOOT), {}, Step(Action.DELETE, CHANNEL)),
    "a moot question": (message(Role.QUESTION, TOKEN, fate=Fate.MOOT), {}, Step(Action.RETIRE, TOKEN)),
}


@pytest.mark.parametrize(("known", "about", "step"), CASES.values(), ids=CASES)
def test_the_next_step(known, about, step):
    assert next_step(known, audience(known, **about), NOW) == step


@pytest.mark.parametrize(
    ("known", "urgent_for", "waits"),
    [
        (message(Role.PRIVATE, TOKEN, user_id=3), {2}, True),
        (message(Role.PRIVATE, TOKEN, user_id=2), {2}, False),
        (message(Role.PRIVATE, TOKEN, user_id=3), None, False),
        (message(Role.PRIVATE, TOKEN, user_id=3, fate=Fate.READER_LEFT), {2}, False),
        (message(way=TOKEN), set(), False),
    ],
    ids=["an onlooker", "the one to move", "news for everyone", "a hand that is to be closed", "the channel"],
)
def test_only_the_edit_of_an_onlookers_hand_can_wait(known, urgent_for, waits):
    everyone = audience(known, facts=CLOCKED._replace(urgent_for=urgent_for))
    assert can_wait(next_step(known, everyone, NOW), known, everyone) == waits


def test_each_refusal_leads_to_the_next_way_until_none_is_left():
    table = message(way=TOKEN)
    everyone, steps = audience(table, routes=Routes(lent=(SPARE,))), []
    while (step := next_step(table, everyone, NOW)) != REST and len(steps) < 9:
        steps.append(step)
        note(Outcome.REFUSED, step, table, everyone, NOW)
    assert steps == [edit(TOKEN), edit(CHANNEL), post(CHANNEL), post(SPARE)]


def test_a_deleted_table_is_not_looked_for_by_another_way():
    table = message(way=TOKEN)
    note(Outcome.GONE, edit(TOKEN), table, audience(table), NOW)
    assert next_step(table, audience(table), NOW) == post(CHANNEL)


def test_the_refusal_of_an_old_token_leaves_the_one_that_a_press_has_brought():
    table = message(way=SPARE)
    note(Outcome.REFUSED, edit(TOKEN), table, audience(table), NOW)
    assert table.token(NOW) == SPARE


def test_failures_wait_ever_longer_and_at_last_count_as_a_refusal():
    hand, waits = message(Role.PRIVATE, TOKEN), []
    for _ in range(MOST_FAILURES):
        note(Outcome.FAILED, edit(TOKEN), hand, audience(hand), NOW)
        waits.append(hand.retry.at - NOW)
    assert waits[:7] == [1, 2, 4, 8, 16, 30, 30]
    note(Outcome.FAILED, edit(TOKEN), hand, audience(hand), NOW)
    assert next_step(hand, audience(hand), NOW) == FORGET


@pytest.mark.parametrize(("way", "step"), [(CHANNEL, Step(Action.ANNOUNCE, CHANNEL)), (SPARE, REST)])
def test_an_announcement_is_tried_again_only_where_a_repeat_is_harmless(way, step):
    card = message(shows=CURRENT)
    everyone = audience(card, facts=RESULT)
    note(Outcome.FAILED, Step(Action.ANNOUNCE, way), card, everyone, NOW)
    assert next_step(card, everyone, NOW + 1) == step


def test_an_older_state_never_overwrites_a_newer_one():
    everyone = audience(facts=SHARED, state="newer")
    everyone.learn("older", SHARED._replace(version=6), NOW, changed=True)
    assert everyone.state == "newer"
    assert everyone.edition == EDITION


def test_of_two_states_with_one_version_only_a_commit_replaces_the_other():
    everyone = audience(state="with a later deadline")
    everyone.learn("read before it", SHARED, NOW, changed=False)
    assert everyone.state == "with a later deadline"
    everyone.learn("put off again", SHARED, NOW, changed=True)
    assert everyone.state == "put off again"


def test_unseen_time_starts_anew_with_each_version_and_not_with_a_later_deadline():
    everyone = audience(facts=CLOCKED)
    everyone.learn("", CLOCKED._replace(version=8), NOW, changed=True)
    everyone.learn("", CLOCKED._replace(version=9), NOW + 4, changed=True)
    everyone.learn("", CLOCKED._replace(version=9), NOW + 6, changed=True)
    assert everyone.unseen == Unseen(9, NOW + 4)


@pytest.mark.parametrize(
    ("shown", "seen"),
    [
        (message(shows=CURRENT), True),
        (message(), False),
        (message(Role.PRIVATE, shows=CURRENT), True),
        (message(Role.PRIVATE, shows=CURRENT, user_id=3), False),
        (message(shows=CURRENT, fate=Fate.REPLACED), False),
    ],
)
def test_a_turn_is_seen_in_the_channel_or_in_its_own_players_hand(shown, seen):
    assert is_seen(audience(shown, facts=CLOCKED)) == seen


def test_after_calls_that_overlap_nobody_knows_what_a_message_shows():
    table = message()
    with table.writing() as first:
        with table.writing() as second:
            second.after = CURRENT
        first.after = BEHIND
    assert table.shows == UNKNOWN
    with table.writing() as alone:
        alone.after = CURRENT
    assert table.shows == CURRENT


@pytest.mark.parametrize(
    ("facts", "shows", "stays"),
    [(SHARED, CURRENT, True), (ENDED, BEHIND, True), (ENDED, CURRENT, False), (RESULT, CURRENT, True)],
    ids=["running", "its ending is not shown", "its ending is shown", "its result is not announced"],
)
def test_a_copy_stays_stored_while_a_restart_would_have_work_to_do_on_it(facts, shows, stays):
    table = message(way=TOKEN, shows=shows)
    changes = unsaved(audience(table, facts=facts, storage=Storage(rows={PUBLIC: table.copy})))
    assert changes.kept == []
    assert changes.dropped == ([] if stays else [table.copy])


@pytest.mark.parametrize(("older_by", "written"), [(60, False), (400, True)])
def test_a_new_token_is_stored_only_when_the_stored_one_has_grown_old(older_by, written):
    table = message(way=TOKEN)
    row = table.copy._replace(token="earlier", expires_at=TOKEN.expires_at - older_by)
    assert unsaved(audience(table, storage=Storage(rows={PUBLIC: row}))).kept == [table.copy] * written


DRAW, RULES = Button("Draw", ButtonId(Verb.MOVE, 1, 7, "draw")), Button("Rules", ButtonId(Verb.RULES, 1, 7))


@pytest.mark.parametrize(
    ("row", "needs_an_edit"),
    [
        ([DRAW._replace(id=DRAW.id._replace(version=8)), RULES], True),
        ([DRAW._replace(disabled=True), RULES], True),
        ([DRAW, RULES._replace(disabled=True)], True),
        ([DRAW, RULES._replace(label="Hint")], True),
        ([DRAW], True),
        ([DRAW, RULES._replace(id=RULES.id._replace(version=8))], False),
    ],
)
def test_a_screen_looks_different_when_its_buttons_would_do_something_else(row, needs_an_edit):
    assert (Screen("Same", rows=[row]).look != Screen("Same", rows=[[DRAW, RULES]]).look) == needs_an_edit
