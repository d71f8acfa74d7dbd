"""Copies that change with no press on them: endings, tournaments, questions, preferences and avatars."""

import io

import pytest
from PIL import Image

from bot.chat import avatars
from bot.service import Subject
from tests.loopback.payloads import Sitter
from tests.loopback.players import version_of
from tests.support.components import walk
from tests.support.tables import JO as JO_IN_THE_CLUB
from tests.support.tables import MARA as MARA_IN_THE_CLUB

MARA, JO, SAM = Sitter(1, 1), Sitter(2, 1), Sitter(3, 1)
WITHOUT_THE_BOT = [Sitter(number, 1, own_install=True) for number in (1, 2, 3)]


async def enter(live, sitter, card):
    await live.press(sitter, card, "Play")
    return sitter, live.newest_of(sitter)


@pytest.mark.parametrize("edits_are_refused", [False, True])
async def test_a_restart_just_after_the_end_does_not_post_the_ending_again(live, discord, edits_are_refused):
    table = await live.deal(MARA, JO, chips=2, seats=2)
    await live.press(JO, table, "My hand")
    await live.play_out((MARA, live.newest_of(MARA)), (JO, live.newest_of(JO)))
    if edits_are_refused:
        discord.fail("PATCH", 400, 50083, times=9)
    await live.restart()
    assert [each["id"] for each in live.public()] == [table["id"]]
    assert "Game over" in live.says(table)


@pytest.mark.parametrize("restarted", [False, True])
async def test_going_on_to_the_result_after_someone_else_does_not_post_the_ending_again(
    live, seat_0_always_wins, restarted
):
    table = await live.deal(MARA, JO, chips=1)
    hers, his = [await live.press(each, table, "My hand") for each in (MARA, JO)]
    await live.press(MARA, hers, "Result")
    await (live.restart() if restarted else live.wait(60))
    await live.press(JO, his, "Result")
    assert "Game over" in live.says(his)
    assert [each["id"] for each in live.public()] == [table["id"]]


async def test_a_table_whose_old_message_may_be_edited_no_more_moves_to_a_new_one(
    live, discord, quiet_deal, monkeypatch
):
    table = await live.deal(MARA, JO, rules="classic")
    discord.expire_tokens(of={table["id"]})
    discord.fail("PATCH /api/channels", 429, 30046, times=5)
    await live.press(MARA, live.newest_of(MARA), "Knock")
    _, moved = live.public()
    assert "knocked" in live.says(moved)


async def test_a_watchers_copy_follows_the_table(live, quiet_deal):
    table = await live.deal(MARA, JO)
    await live.press(SAM, table, custom_id=f"31:hand:{version_of(table)[0]}:0:")
    before = live.says(live.newest_of(SAM))
    await live.press(MARA, live.newest_of(MARA), "Knock")
    assert live.says(live.newest_of(SAM)) != before
    assert "knock" in live.says(live.newest_of(SAM))


async def test_unseen_time_is_credited_only_to_the_version_that_was_unseen(club, quiet_deal):
    table = await club.with_friends(MARA_IN_THE_CLUB, JO_IN_THE_CLUB)
    allow, due_at = club.service.deadlines.allow, table.clock.due_at
    assert (await allow(table.id, table.version - 1, 9)).clock.due_at == due_at
    assert (await allow(table.id, table.version, 9)).clock.due_at == due_at + 9


async def test_a_turn_that_is_shown_late_gets_its_time_back(live, discord, quiet_deal):
    table = await live.deal(MARA, JO, rules="classic")
    game_id = version_of(table)[0]
    discord.drop("PATCH", "request")
    await live.press(MARA, live.newest_of(MARA), "Knock")
    due_at = (await live.service.store.find(game_id)).clock.due_at
    await live.wait(5)
    put_off_to = (await live.service.store.find(game_id)).clock.due_at
    assert due_at + 5 <= put_off_to <= due_at + 7
    assert f"<t:{put_off_to}" in live.says(table)


# Tournaments


@pytest.mark.parametrize("down_at_the_close", [False, True])
async def test_entrants_are_told_once_at_the_close_finished_or_not(live, discord, down_at_the_close):
    card = await live.command(MARA, "tournament", minutes=5)
    (_, hers), (_, unfinished) = await enter(live, MARA, card), await enter(live, SAM, card)
    await live.play_out((MARA, hers))
    await live.play_out(await enter(live, JO, card))
    assert "of 1" in live.says(hers)
    if down_at_the_close:
        live.database.listener = None
    await live.wait(310, step=8)
    if down_at_the_close:
        assert "of 1" in live.says(hers)
        await live.restart()
    assert "of 2" in live.says(hers)
    assert "closed before you finished" in live.says(unfinished)
    told = [discord.messages[each["id"]] for each in (hers, unfinished)]
    await live.restart()
    assert all(discord.messages[each["id"]] is each for each in told)


async def test_an_open_tournaments_card_loses_the_name_of_someone_who_is_forgotten(live):
    card = await live.command(MARA, "tournament")
    await live.play_out(await enter(live, JO, card))
    assert "user2" in live.says(card)
    await live.press(JO, await live.command(JO, "forget"), custom_id="31:forget:0:0:")
    assert "user2" not in live.says(card)


async def test_with_tokens_alone_each_press_keeps_a_tournaments_card_alive(live, discord):
    mara, jo, _ = WITHOUT_THE_BOT
    card = await live.command(mara, "tournament", minutes=30)
    discord.snowflakes.ahead += 16 * 60
    discord.expire_tokens()
    await live.restart()
    await live.play_out(await enter(live, jo, card))
    assert [each["id"] for each in live.public()] == [card["id"]]
    assert "user2" in live.says(card)


async def test_with_tokens_alone_an_entrants_token_carries_the_result(live, discord):
    mara, jo, _ = WITHOUT_THE_BOT
    card = await live.command(mara, "tournament", minutes=20)
    entrant = await enter(live, jo, card)
    discord.snowflakes.ahead += 19 * 60
    discord.expire_tokens()
    await live.wait(0)
    await live.play_out(entrant)
    await live.wait(90, step=8)
    assert live.has_picture(live.public()[-1])
    assert "user2" in live.says(live.public()[-1])


async def test_a_tournament_whose_answer_is_lost_keeps_its_one_card(live, discord):
    discord.drop("callback", "answer")
    card = await live.command(MARA, "tournament")
    empty = live.says(card)
    await enter(live, JO, card)
    assert [each["id"] for each in live.public()] == [card["id"]]
    assert live.says(card) != empty


async def test_a_closed_tournaments_token_is_stored_no_longer(live):
    tournament = Subject.contest(version_of(await live.command(MARA, "tournament", minutes=5))[0])
    assert await live.service.copies.load(tournament)
    await live.service.tournaments.close_as_moderator(tournament.id, MARA.guild)
    await live.wait(0)
    assert await live.service.copies.load(tournament) == []


# Questions


async def test_the_answer_to_a_question_stays_though_it_closes_the_table(live, quiet_deal):
    await live.command(MARA, "start")
    first, second = await live.command(MARA, "quit"), await live.command(MARA, "quit")
    await live.press(MARA, second, "Quit")
    assert "You have left" in live.says(second)
    await live.press(MARA, first, "Quit")
    assert "already over" in live.says(first)


# Preferences and avatars


@pytest.mark.parametrize("since", ["a moment", "a while", "a restart"])
async def test_a_change_of_preferences_redraws_the_persons_own_copies_only(live, quiet_deal, since):
    shared = await live.deal(MARA, JO, clock=300)
    hand, solo = live.newest_of(MARA), await live.command(Sitter(1, 2), "start")
    await {"a moment": lambda: live.wait(0), "a while": lambda: live.wait(120), "a restart": live.restart}[since]()
    await live.command(MARA, "preferences", pictures=False, language="de")
    assert not live.has_picture(solo)
    assert ["Regeln" in live.labels(each) for each in (solo, hand, shared)] == [True, True, False]


async def test_a_shared_table_keeps_its_language_whoever_posts_it_again(live, quiet_deal):
    table = await live.deal(MARA, JO)
    await live.command(MARA, "preferences", language="de")
    await live.wait(70)
    await live.command(MARA, "start")
    assert live.public()[-1]["id"] != table["id"]
    assert "Rules" in live.labels(live.public()[-1])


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


async def test_a_copy_that_was_edited_is_not_edited_again_to_show_the_same(live, discord, quiet_deal):
    table = await live.deal(MARA, JO)
    await live.press(MARA, live.newest_of(MARA), "Draw")
    edited = discord.messages[table["id"]]
    live.client.publisher.refresh(Subject.game(version_of(table)[0]))
    await live.wait(0)
    assert discord.messages[table["id"]] is edited
