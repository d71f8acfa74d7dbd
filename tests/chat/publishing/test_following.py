"""Copies that change with no press on them: endings, tournaments, questions, preferences and avatars."""

import io

import pytest
from PIL import Image

from bot.chat import avatars
from bot.chat.publishing import keeping
from tests.loopback.payloads import Sitter
from tests.loopback.players import version_of
from tests.support.components import ids_of, simple_press, text_of, walk
from tests.support.tables import JO as JO_IN_THE_CLUB
from tests.support.tables import MARA as MARA_IN_THE_CLUB

MARA, JO, SAM = Sitter(1, 1), Sitter(2, 1), Sitter(3, 1)
WITHOUT_THE_BOT = [Sitter(number, 1, own_install=True) for number in (1, 2, 3)]


@pytest.fixture(autouse=True)
def standings_at_once(monkeypatch):
    monkeypatch.setattr(keeping, "_STANDINGS_EVERY", 0)


def says(live, message):
    return text_of(live.discord.messages[message["id"]]["components"])


def buttons(live, message):
    return ids_of(live.discord.messages[message["id"]]["components"])


def has_picture(live, message):
    return any("items" in each for each in walk(live.discord.messages[message["id"]]["components"]))


def public(live):
    return [each for each in live.discord.messages.in_channel(1) if not each["reader"] and not each["content"]]


def newest_of(live, sitter):
    return [each for each in live.discord.messages.in_channel(1) if each["reader"] == sitter.user][-1]


async def deal(live, *sitters, **options):
    table = await live.command(sitters[0], "start", friends=True, **options)
    for sitter in sitters[1:]:
        await live.press(sitter, table, "Join")
    await live.press(sitters[0], table, "Deal")
    return table


async def play_out(live, *players):
    """Each is a sitter with the message that they press."""
    while moves := [(*each, move) for each in players if (move := _move_on(live, each[1]))]:
        sitter, message, move = moves[0]
        await live.press(sitter, message, custom_id=move)


def _move_on(live, message):
    components = live.discord.messages[message["id"]]["components"]
    return next((each for each in ids_of(components) if each.endswith(":knock")), simple_press(components))


async def enter(live, sitter, card):
    await live.press(sitter, card, "Play")
    return sitter, newest_of(live, sitter)


@pytest.mark.parametrize("edits_are_refused", [False, True])
async def test_a_restart_just_after_the_end_does_not_post_the_ending_again(live, discord, edits_are_refused):
    table = await deal(live, MARA, JO, chips=2, seats=2)
    await live.press(JO, table, "My hand")
    await play_out(live, (MARA, newest_of(live, MARA)), (JO, newest_of(live, JO)))
    if edits_are_refused:
        discord.fail("PATCH", 400, 50083, times=9)
    await live.restart()
    assert [each["id"] for each in public(live)] == [table["id"]]
    assert "Game over" in says(live, table)


async def test_a_table_whose_old_message_may_be_edited_no_more_moves_to_a_new_one(
    live, discord, quiet_deal, monkeypatch
):
    table = await deal(live, MARA, JO)
    discord.expire_tokens(of={table["id"]})
    discord.fail("PATCH /api/channels", 429, 30046, times=5)
    await live.press(MARA, newest_of(live, MARA), "Draw")
    _, moved = public(live)
    assert version_of(moved)[1] > version_of(discord.messages[table["id"]])[1]


async def test_a_watchers_copy_follows_the_table(live, quiet_deal):
    table = await deal(live, MARA, JO)
    await live.press(SAM, table, custom_id=f"31:hand:{version_of(table)[0]}:0:")
    before = says(live, newest_of(live, SAM))
    await live.press(MARA, newest_of(live, MARA), "Knock")
    assert says(live, newest_of(live, SAM)) != before
    assert "knock" in says(live, newest_of(live, SAM))


async def test_unseen_time_is_credited_only_to_the_version_that_was_unseen(club, quiet_deal):
    table = await club.with_friends(MARA_IN_THE_CLUB, JO_IN_THE_CLUB)
    allow, due_at = club.service.deadlines.allow, table.clock.due_at
    assert (await allow(table.id, table.version - 1, 9)).clock.due_at == due_at
    assert (await allow(table.id, table.version, 9)).clock.due_at == due_at + 9


async def test_a_turn_that_is_shown_late_gets_its_time_back(live, discord, quiet_deal):
    table = await deal(live, MARA, JO, rules="classic")
    game_id = version_of(table)[0]
    discord.drop("PATCH", "request")
    await live.press(MARA, newest_of(live, MARA), "Knock")
    due_at = (await live.service.store.find(game_id)).clock.due_at
    await live.wait(5)
    put_off_to = (await live.service.store.find(game_id)).clock.due_at
    assert due_at + 5 <= put_off_to <= due_at + 7
    assert f"<t:{put_off_to}" in says(live, table)


# Tournaments


async def test_a_finished_entrants_screen_follows_the_standings_also_after_a_restart(live):
    card = await live.command(MARA, "tournament")
    await play_out(live, mara := await enter(live, MARA, card))
    assert "of 1" in says(live, mara[1])
    await play_out(live, await enter(live, JO, card))
    await live.wait(0)
    assert "of 2" in says(live, mara[1])
    await live.wait(30)
    await live.restart()
    await play_out(live, await enter(live, SAM, card))
    await live.wait(0)
    assert "of 3" in says(live, mara[1])


@pytest.mark.parametrize("down_at_the_close", [False, True])
async def test_a_tournaments_close_is_announced_once(live, discord, down_at_the_close):
    card = await live.command(MARA, "tournament", minutes=5)
    await play_out(live, await enter(live, MARA, card))
    late = await enter(live, JO, card)
    if down_at_the_close:
        discord.snowflakes.ahead += 400
        await live.restart()
    await live.wait(330, step=8)
    old, announcement = public(live)
    assert says(live, announcement) == says(live, old)
    assert has_picture(live, announcement)
    await live.restart()
    await play_out(live, late)
    await live.wait(10)
    assert len(public(live)) == 2


async def test_with_tokens_alone_each_press_keeps_a_tournaments_card_alive(live, discord):
    mara, jo, _ = WITHOUT_THE_BOT
    card = await live.command(mara, "tournament", minutes=30)
    discord.snowflakes.ahead += 16 * 60
    discord.expire_tokens()
    await live.restart()
    await play_out(live, await enter(live, jo, card))
    assert [each["id"] for each in public(live)] == [card["id"]]
    assert "user2" in says(live, card)


async def test_with_tokens_alone_an_entrants_token_carries_the_result(live, discord):
    mara, jo, _ = WITHOUT_THE_BOT
    card = await live.command(mara, "tournament", minutes=20)
    entrant = await enter(live, jo, card)
    discord.snowflakes.ahead += 19 * 60
    discord.expire_tokens()
    await live.wait(0)
    await play_out(live, entrant)
    await live.wait(90, step=8)
    assert has_picture(live, public(live)[-1])
    assert "user2" in says(live, public(live)[-1])


async def test_a_tournament_whose_answer_is_lost_keeps_its_one_card(live, discord):
    discord.drop("callback", "answer")
    card = await live.command(MARA, "tournament")
    empty = says(live, card)
    await enter(live, JO, card)
    assert [each["id"] for each in public(live)] == [card["id"]]
    assert says(live, card) != empty


# Preferences and avatars


@pytest.mark.parametrize("since", ["a moment", "a while", "a restart"])
async def test_a_change_of_preferences_redraws_the_persons_own_copies_only(live, quiet_deal, since):
    shared = await deal(live, MARA, JO, clock=300)
    hand, solo = newest_of(live, MARA), await live.command(Sitter(1, 2), "start")
    await {"a moment": lambda: live.wait(0), "a while": lambda: live.wait(60), "a restart": live.restart}[since]()
    await live.command(MARA, "preferences", pictures=False)
    assert [has_picture(live, each) for each in (solo, hand, shared)] == [False, False, True]


async def test_going_back_to_discords_language_redraws_the_table_in_it(live, discord, quiet_deal):
    def labels():
        return [each.get("label") for each in walk(discord.messages[solo["id"]]["components"])]

    solo = await live.command(MARA, "start")
    await live.command(MARA, "preferences", language="de")
    assert "Regeln" in labels()
    await live.command(MARA, "preferences", language="auto")
    assert "Rules" in labels()


@pytest.fixture
def portrait(discord):
    file = io.BytesIO()
    Image.effect_noise((128, 128), 90).save(file, "PNG")
    discord.avatar = file.getvalue()


async def picture_size(live, sitter):
    exchange = await (await live.discord.command(sitter, "daily"))
    await live.client.settle()
    return exchange.upload


async def test_a_servers_own_avatar_shows_in_no_other_server(live, portrait):
    here, elsewhere = Sitter(1, 1, server_avatar="abc"), Sitter(1, 2, guild=3 << 22)
    with_initial = await picture_size(live, here)
    assert await picture_size(live, here) != with_initial
    assert await picture_size(live, elsewhere) == with_initial


@pytest.mark.parametrize(("status", "asked"), [(503, 2), (404, 1)])
async def test_an_avatar_is_asked_for_again_only_after_a_failure_that_may_pass(
    live, discord, portrait, monkeypatch, status, asked
):
    monkeypatch.setattr(avatars, "ASK_AGAIN_AFTER", 0)
    discord.fail("/cdn/", status)
    sizes = {await picture_size(live, Sitter(1, 1, avatar="abc")) for _ in range(3)}
    assert sum(count for route, count in discord.calls.items() if "/cdn/" in route) == asked
    assert len(sizes) == asked


@pytest.mark.parametrize("served", ["rubbish", "huge"])
async def test_a_bad_avatar_does_no_harm(live, discord, portrait, served):
    discord.avatar = b"<html>" if served == "rubbish" else discord.avatar + bytes(10**6)
    assert len({await picture_size(live, Sitter(1, 1, avatar="abc")) for _ in range(2)}) == 1
