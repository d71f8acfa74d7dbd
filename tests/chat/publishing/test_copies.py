"""A table's copies, when Discord is slow, refuses a call or has lost a message."""

import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.chat.delivery import courier, reply
from bot.chat.publishing import copies, editor
from bot.screens import screen
from bot.service import Subject
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player, version_of
from tests.loopback.process import eventually
from tests.support.components import button, ids_of, simple_press

CALLBACK = "POST /api/interactions/*/*/callback"
MARA, JO, SAM = Sitter(1, 1), Sitter(2, 1), Sitter(3, 1)


async def stored(live, table):
    return await live.service.store.find(version_of(table)[0])


async def deal_with_hands(live, *sitters, **options):
    table = await live.deal(*sitters, **options)
    for sitter in sitters[1:]:
        await live.press(sitter, table, "My hand")
    return table, *map(live.newest_of, sitters)


@pytest.mark.parametrize("code", [50013, 50035, 40005])
async def test_a_refused_picture_leaves_the_text_and_is_not_tried_at_every_move(live, discord, quiet_deal, code):
    table = await live.command(MARA, "start")
    discord.no_files = code
    await live.press(MARA, table, "Draw")
    assert "You got" in live.says(table)
    assert not live.has_picture(table)
    await live.press(MARA, table, "Knock")
    assert discord.refused[400] == 1


async def test_a_picture_that_fails_leaves_the_text(live, quiet_deal, monkeypatch, caplog):
    monkeypatch.setattr(screen.Picture, "draw", lambda _: 1 / 0)
    table = await live.command(MARA, "start")
    assert "Your hand" in live.says(table)
    assert not live.has_picture(table)
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_an_answer_that_fails_is_mended_without_another_press(live, discord, quiet_deal):
    table = await live.command(MARA, "start")
    discord.fail("callback", 404, 10062)
    await discord.press(MARA, table, "Draw")
    await live.until(lambda: "You got" in live.says(table))


async def test_a_change_that_is_not_shown_yet_holds_back_the_time_that_a_restart_looks_from(live, discord, quiet_deal):
    await live.deal(MARA, JO, clock=300, rules="classic")
    publisher, delays = live.client.publisher, []
    publisher.observe(delays.append)
    discord.drop("PATCH", "request", times=2)
    await live.press(MARA, live.newest_of(MARA), "Draw")
    pressed_by = live.now()
    await live.wait(5)
    assert publisher.shown_until() < pressed_by
    assert delays == []
    await live.wait(5)
    assert publisher.shown_until() > pressed_by
    assert len(delays) == 1


async def test_edits_that_keep_failing_wait_ever_longer_and_are_given_up(live, discord, quiet_deal, monkeypatch):
    monkeypatch.setattr(editor, "MOST_FAILURES", 4)
    table = await live.deal(MARA, JO, clock=300, rules="classic")
    discord.calls.clear()
    discord.drop("PATCH", "request", times=99)
    await live.press(MARA, live.newest_of(MARA), "Knock")
    await live.wait(14, step=1)
    assert sum(count for route, count in discord.calls.items() if route.startswith("PATCH")) == 4
    await live.wait(2, step=1)
    assert not (await stored(live, table)).clocked


async def test_a_hand_that_was_backing_off_follows_at_once_after_a_press_on_it(live, discord, quiet_deal):
    _, hers, his = await deal_with_hands(live, MARA, JO, clock=300)
    discord.drop("PATCH", "request", times=2)
    await live.press(MARA, hers, "Draw")
    await live.press(JO, his, custom_id=f"31:hand:{version_of(his)[0]}:0:")
    await live.press(MARA, hers, "End turn")
    assert "Draw" in live.labels(his)


async def test_an_edit_that_is_never_answered_is_made_again(live, discord, quiet_deal, monkeypatch):
    table = await live.deal(MARA, JO, clock=300, rules="classic")
    discord.delay("PATCH /api/webhooks/*/*/messages/@original", 3600)
    with monkeypatch.context() as patch:
        patch.setattr(courier, "LONGEST_SILENCE", 0.2)
        await live.press(MARA, live.newest_of(MARA), "Knock")
    assert "knocked" not in live.says(table)
    discord.delay("PATCH /api/webhooks/*/*/messages/@original", 0)
    await live.wait(2)
    assert "knocked" in live.says(table)


async def test_a_press_stores_its_token_only_when_the_stored_one_has_grown_old(live, quiet_deal):
    table, tokens = await live.command(MARA, "start"), []
    for seconds, label in ((0, "Draw"), (30, "Draw"), (300, "Knock")):
        await live.wait(seconds, step=10)
        await live.press(MARA, table, label)
        tokens += [each.token for each in await live.service.copies.load(Subject.game(version_of(table)[0]))]
    assert tokens[0] == tokens[1] != tokens[2]


async def test_a_hint_is_deleted_when_its_reader_plays_on_even_after_a_restart(live, discord, quiet_deal):
    table = await live.command(MARA, "start", practice=True)
    await live.press(MARA, table, "Hint")
    await live.restart()
    await live.wait(60)
    assert len(discord.messages) == 2
    await live.press(MARA, table, "Draw")
    assert list(discord.messages) == [table["id"]]


async def test_an_answer_that_lands_late_is_mended(live, discord):
    lobby = await live.command(MARA, "start", friends=True)
    discord.delay(CALLBACK, 0.3)
    join = await discord.press(JO, lobby, "Join")
    await eventually(lambda: join.calls)
    await live.press(MARA, lobby, "Deal")
    assert "Round 1" not in (await join).text
    assert "Round 1" in live.says(lobby)


async def test_a_solo_press_before_the_last_answer_is_confirmed_costs_no_edit(live, discord, quiet_deal, monkeypatch):
    player = await Player(discord, MARA).start()
    await live.client.settle()
    before, trips = discord.calls.copy(), iter([(0, 0), (0, 0.1)])  # the first press, then its answer's slow way back
    monkeypatch.setattr(discord.network, "trip", lambda size=0: next(trips, (0, 0)))
    await player.press("Draw")
    await player.press("Draw")
    await live.client.settle()
    assert discord.calls - before == {CALLBACK: 2}


async def test_an_edit_is_dropped_when_a_press_comes_while_its_picture_waits(live, discord, quiet_deal, monkeypatch):
    table, draws, go_on = await live.command(MARA, "start"), [], threading.Event()

    def draw(picture):
        draws.append(picture)
        if len(draws) == 3:  # for the edit that follows two answers in flight together
            go_on.wait(10)
        return b"picture"

    monkeypatch.setattr(screen.Picture, "draw", draw)
    monkeypatch.setattr(copies, "CALL_AWAITED", 0.01)
    discord.delay(CALLBACK, 0.3)
    slow = await discord.press(MARA, table, "Draw")
    await eventually(lambda: slow.calls)
    await discord.press(MARA, table, "Draw")
    await eventually(lambda: len(draws) == 3)
    versions, drawn = set(), discord.messages[table["id"]]
    discord.messages.watcher = lambda message: versions.add(version_of(message)[1])
    later = await discord.press(MARA, drawn, "Draw")
    await eventually(lambda: later.acknowledged_after)
    go_on.set()
    await live.client.settle()
    assert versions == {version_of(drawn)[1] + 1}


async def test_a_press_that_came_too_late_says_so_to_its_presser_alone(live, quiet_deal):
    table, _, _ = await deal_with_hands(live, MARA, JO)
    draw = button(live.discord.messages[table["id"]]["components"], "Draw")
    await live.wait(65)
    await live.press(MARA, table, custom_id=draw)
    assert "didn't count" in live.says(live.newest_of(MARA))
    assert "didn't count" not in live.says(table)


async def test_a_table_that_is_posted_again_retires_the_older_copy(live, quiet_deal):
    old = await live.command(MARA, "start")
    shown = live.says(old)
    await live.wait(65)
    await live.restart()
    assert live.says(await live.command(MARA, "start")) == shown
    assert "older copy" in live.says(old)
    assert live.labels(old) == []
    assert not live.has_picture(old)


async def test_a_deleted_table_of_friends_is_posted_again_once_though_the_answer_is_lost(live, discord, quiet_deal):
    table, hers, _ = await deal_with_hands(live, MARA, JO)
    discord.messages.delete(table["id"])
    discord.drop("POST /api/channels", "answer")
    await live.press(MARA, hers, "Draw")
    await live.press(MARA, hers, "End turn")
    await live.wait(2)
    [again] = live.public()
    assert "It's **user2**'s turn" in live.says(again)


async def test_a_table_of_friends_whose_message_was_never_stored_is_posted_after_a_restart(live, discord, quiet_deal):
    table = await live.deal(MARA, JO)
    subject, copies = Subject.game(version_of(table)[0]), live.service.copies
    for message in await copies.load(subject):
        await copies.replace(subject, message, None)
    discord.messages.delete(table["id"])
    await live.restart()
    [posted] = live.public()
    assert "Round 1" in live.says(posted)


async def test_a_channel_that_takes_posts_and_no_edits_gets_one_post_for_a_change(live, discord, quiet_deal):
    table, hers, _ = await deal_with_hands(live, MARA, JO)
    discord.expire_tokens(of={table["id"]})
    discord.fail("PATCH /api/channels", 400, 50083, times=99)
    await live.press(MARA, hers, "Draw")
    await live.wait(4)
    assert len(live.public()) == 2
    assert (await stored(live, table)).clocked


async def test_a_press_reopens_a_channel_that_had_refused_the_bot(live, discord, quiet_deal):
    table, hers, _ = await deal_with_hands(live, MARA, JO, clock=300)
    discord.shut_channels.add(1)
    discord.expire_tokens(of={table["id"]})
    await live.press(MARA, hers, "Draw")
    _, moved = live.public()
    discord.shut_channels.clear()
    discord.expire_tokens()
    before = live.says(moved)
    await live.press(MARA, hers, custom_id=simple_press(discord.messages[hers["id"]]["components"]))
    assert len(live.public()) == 2
    assert live.says(moved) != before


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_duplicate_table_retires_at_its_next_press(live, discord, quiet_deal, restarted):
    duplicate = await live.command(MARA, "start")
    await live.wait(65)
    discord.expire_tokens()
    discord.fail("PATCH /api/channels", 404, 10008)
    table = await live.command(MARA, "start")
    if restarted:
        await live.wait(30)
        await live.restart()
        await live.wait(70)
    await live.press(MARA, duplicate, "Draw")
    assert live.labels(duplicate) == []
    assert "You got" in live.says(table)


async def test_a_button_that_is_no_longer_understood_redraws_its_table(live, discord, quiet_deal):
    table = await live.command(MARA, "start")
    old_id = f"31:bygone:{version_of(table)[0]}:0:"
    row = {"type": 1, "components": [{"type": 2, "style": 2, "label": "Old", "custom_id": old_id}]}
    discord.messages.edit(table["id"], {"components": [row]}, [])
    await live.press(MARA, table, "Old")
    assert "Draw" in live.labels(table)
    other = discord.messages.create(1, {"components": [row]}, [])
    assert "out of date" in live.says(await live.press(MARA, other, "Old"))


async def test_one_refused_upload_takes_no_picture_from_other_peoples_answers(live, discord, quiet_deal):
    discord.no_files = 50013
    assert not live.has_picture(await live.command(MARA, "start"))
    discord.no_files = None
    assert live.has_picture(await live.command(JO, "start"))


async def test_pictures_are_drawn_off_the_event_loop(live, quiet_deal, monkeypatch):
    threads = []
    monkeypatch.setattr(screen.Picture, "draw", lambda _: threads.append(threading.current_thread()) or b"picture")
    await live.command(MARA, "start")
    assert threads
    assert threading.current_thread() not in threads


@pytest.mark.parametrize(("status", "code"), [(404, 10003), (403, 50001), (400, 50083), (403, 160005)])
async def test_a_table_that_cannot_be_reached_stops_its_clock_until_the_next_press(
    live, discord, quiet_deal, status, code
):
    table = await live.deal(MARA, JO, clock=15)
    discord.fail("/channels/", status, code, times=99)
    discord.expire_tokens()
    await live.wait(70)
    assert discord.channel_calls() <= 4
    assert (await stored(live, table)).dealt.round.turns == 1
    await live.press(JO, table, "My hand")
    assert (await stored(live, table)).clocked


async def test_only_someone_who_keeps_the_table_waiting_is_pinged_and_only_during_their_turn(live, discord, quiet_deal):
    table = await live.deal(MARA, JO, SAM)
    await live.wait(7)
    await live.press(MARA, table, "Draw")
    await live.wait(8)
    await live.press(MARA, table, "End turn")
    await live.wait(7)
    assert live.pings() == []
    await live.wait(20)
    [ping] = [each for each in discord.messages.values() if each["content"]]
    assert ping["content"].startswith("<@2>")
    assert ping["allowed_mentions"]["users"] == [JO.user]
    await live.press(JO, table, "Draw")
    assert live.pings() == []


@pytest.mark.parametrize(("pings", "sent"), [(True, 1), (False, 0)])
async def test_a_short_clock_pings_sooner_unless_pings_are_turned_off(live, quiet_deal, pings, sent):
    await live.command(MARA, "preferences", pings=pings)
    await live.deal(MARA, JO, clock=15)
    await live.wait(7)
    assert len(live.pings()) == sent


async def test_a_second_hand_retires_the_first(live, quiet_deal):
    table, _, first = await deal_with_hands(live, MARA, JO)
    await live.press(JO, table, "My hand")
    assert live.labels(first) == []
    assert "Your hand" in live.says(live.newest_of(JO))


async def test_a_hand_follows_after_a_restart_and_the_table_after_its_token_has_expired(live, discord, quiet_deal):
    table, _, his = await deal_with_hands(live, MARA, JO, clock=15)
    await live.restart()
    await live.wait(20)
    assert "Draw" in live.labels(his)
    discord.expire_tokens()
    await live.wait(60)
    assert live.says(table).count("💤") == 2


async def test_a_move_from_either_place_updates_each_copy_with_one_call(live, discord, quiet_deal):
    table, hers, his = await deal_with_hands(live, MARA, JO)
    discord.calls.clear()
    await live.press(MARA, table, "Draw")
    assert "You got `5♣`" in live.says(hers)
    await live.press(MARA, hers, "End turn")
    assert "It's **user2**'s turn" in live.says(table)
    assert "Draw" in live.labels(his)
    assert discord.calls.total() <= 6
    assert discord.channel_calls() == 0


async def test_a_hand_is_not_edited_at_a_showdown_until_its_reader_is_ready(live, discord, stack):
    """An edit could land after the answer to the reader's own Next round, and bring that button back."""
    stack("KH QH 9H", "KD QD 8D", "2S 3H 4D", then="2H 2D 2C 3S")
    table, hers, his, last = await deal_with_hands(live, MARA, JO, SAM, seats=3)
    await live.press(MARA, hers, "Knock")
    showdown = discord.messages[last["id"]]
    assert "Next round <t:" in live.says(last)
    await live.press(MARA, hers, "Next round")
    await live.press(JO, his, "Next round")
    assert discord.messages[last["id"]] is showdown
    for each in (table, hers, his):
        assert "Ready: 2 of 3" in live.says(each)
        assert live.says(each).count("✅") == 2


async def test_the_hand_of_someone_who_quits_says_so_and_is_stored_no_longer(live, quiet_deal):
    table, _, his, _ = await deal_with_hands(live, MARA, JO, SAM)
    await live.press(JO, await live.command(JO, "quit"), "Quit")
    assert "You have left" in live.says(his)
    copies = await live.service.copies.load(Subject.game(version_of(table)[0]))
    assert {each.user_id for each in copies} == {0, MARA.user, SAM.user}


@pytest.mark.parametrize(
    "place", [{}, {"own_install": True}, {"own_install": True, "guild": None}], ids=["shut", "no bot", "group DM"]
)
async def test_friends_play_with_no_channel_even_after_the_tables_token_has_died(live, discord, quiet_deal, place):
    discord.shut_channels.add(1)
    mara, jo = Sitter(1, 1, **place), Sitter(2, 1, **place)
    _, hers, _ = await deal_with_hands(live, mara, jo, rules="classic")
    discord.expire_tokens()
    await live.press(mara, hers, "Knock")
    _, moved = live.public()
    assert "knocked" in live.says(moved)
    assert "Your hand" not in live.says(moved)
    assert discord.channel_calls() == (0 if place else 1)


async def test_a_lobby_that_a_server_hides_says_so_and_a_solo_game_goes_on(live, quiet_deal):
    sitter = Sitter(1, 1, own_install=True, external_apps=False)
    await live.command(sitter, "start", friends=True)
    assert "nobody can join" in live.says(live.newest_of(sitter))
    table = await live.command(sitter, "start", friends=False)
    await live.press(sitter, table, "Draw")
    assert "You got" in live.says(table)


async def test_a_shared_table_keeps_its_openers_language_and_each_hand_its_readers(live, discord, quiet_deal):
    german, french = Sitter(1, 1, locale="de"), Sitter(2, 1, locale="fr")
    table = await live.command(german, "start", friends=True)
    for sitter, verb in ((french, "join"), (german, "deal"), (french, "hand")):
        await live.press(sitter, table, custom_id=f"31:{verb}:{version_of(table)[0]}:1:")
    await live.command(german, "preferences", language="ja")
    await live.restart()
    assert "Regeln" in live.labels(table)
    assert "ルール" in live.labels(live.discord.messages.in_channel(1)[1])
    assert "Règles" in live.labels(live.newest_of(french))


async def test_a_lobby_that_came_after_a_deferral_can_be_joined(live, discord, tmp_path, monkeypatch):
    monkeypatch.setattr(reply, "PATIENCE", 0.05)
    with closing(sqlite3.connect(tmp_path / "thirtyone.db", isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        starting = await discord.command(MARA, "start", friends=True)
        await eventually(live.public)
    assert "user2" in live.says(await live.press(JO, (await starting).message, "Join"))


async def test_a_hung_database_gets_an_apology_and_the_move_is_shown_when_it_goes_through(
    live, discord, quiet_deal, tmp_path, monkeypatch
):
    table = await live.command(MARA, "start")
    monkeypatch.setattr(reply, "PATIENCE", 0.05)
    monkeypatch.setattr(reply, "APOLOGY_AFTER", 0.1)
    with closing(sqlite3.connect(tmp_path / "thirtyone.db", isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        apology = await (await discord.press(MARA, table, "Draw"))
    assert "Sorry" in apology.text
    assert apology.private
    await live.until(lambda: "You got" in live.says(table))


async def test_a_refusal_that_comes_after_the_apology_is_still_sent(live, discord, quiet_deal, monkeypatch):
    table, read, hung = await live.command(MARA, "start"), live.service.store.read, asyncio.Event()

    async def slowly(*arguments):
        await hung.wait()
        return await read(*arguments)

    monkeypatch.setattr(reply, "PATIENCE", 0.01)
    monkeypatch.setattr(reply, "APOLOGY_AFTER", 0.02)
    monkeypatch.setattr(live.service.store, "read", slowly)
    assert "Sorry" in (await (await discord.press(JO, table, "Draw"))).text
    hung.set()
    await live.client.settle()
    assert "no seat" in live.says(live.newest_of(JO))


async def test_a_database_that_fails_for_a_while_costs_no_copy(live, quiet_deal, monkeypatch):
    async def fail(*_):
        raise OSError("the disk is away")

    table, hers, _ = await deal_with_hands(live, MARA, JO, clock=300, rules="classic")
    await live.restart()
    await live.wait(70)
    await live.wait(70)
    before = live.says(table)
    with monkeypatch.context() as patch:
        patch.setattr(live.service.copies, "load", fail)
        await live.press(MARA, hers, "Knock")
        assert live.says(table) == before
    await live.wait(5)
    assert live.says(table) != before


# Copies with a card marked, and those of people who are not playing


def buttons(live, message):
    return ids_of(live.discord.messages[message["id"]]["components"])


def first_pick(live, message):
    return next(each for each in buttons(live, message) if ":pick:" in each)


async def maras_turn_at_schwimmen(live):
    table = await live.deal(MARA, JO, rules="schwimmen", seats=2, clock=300)
    await live.press(JO, table, custom_id=next(each for each in buttons(live, table) if each.endswith(":keep")))
    return table


async def test_a_marked_card_stays_until_there_is_something_new_to_show(live):
    table = await maras_turn_at_schwimmen(live)
    hand = live.newest_of(MARA)
    unmarked, public = buttons(live, hand), buttons(live, table)
    await live.press(MARA, hand, custom_id=first_pick(live, hand))
    live.client.publisher.refresh(Subject.game(version_of(table)[0]))
    await live.client.settle()
    await live.wait(10)
    assert buttons(live, hand) != unmarked
    assert buttons(live, table) == public
    await live.press(MARA, table, "Pass")
    assert "**user2**'s turn" in live.says(hand)


async def test_a_card_is_not_marked_on_a_table_that_has_moved_on(live, monkeypatch):
    table = await maras_turn_at_schwimmen(live)
    hand, look, edits = live.newest_of(MARA), live.service.play.look, []
    live.client.publisher.observe(edits.append)

    async def overtaken(press):
        seen = await look(press)
        await live.discord.press(MARA, live.discord.messages[table["id"]], "Pass")
        await eventually(lambda: len(edits) == 2)  # of the two hands
        return seen

    monkeypatch.setattr(live.service.play, "look", overtaken)
    await live.press(MARA, hand, custom_id=first_pick(live, hand))
    assert "**user2**'s turn" in live.says(hand)


async def test_the_hand_of_someone_who_is_out_follows_the_table_without_its_cards(live, stack):
    stack("KH QH 9H", "KD QD 8D", "2S 3H 4D", then="2H 2D 2C 3S")
    table = await live.deal(MARA, JO, SAM, chips=1, seats=3)
    hers, his, out = live.newest_of(MARA), *[await live.press(each, table, "My hand") for each in (JO, SAM)]
    await live.press(MARA, hers, "Knock")
    await live.press(MARA, hers, "Next round")
    await live.press(JO, his, "Next round")
    await live.wait(16)
    assert "Round 2" in live.says(out)
    assert "Your hand" not in live.says(out)


async def test_the_copy_of_someone_who_is_promised_a_seat_follows_the_table(live, quiet_deal):
    table = await live.deal(MARA, JO, seats=2)
    await live.press(SAM, table, custom_id=f"31:join:{version_of(table)[0]}:0:")
    promised = live.newest_of(SAM)
    await live.restart()
    await live.press(MARA, live.newest_of(MARA), "Knock")
    assert "knock" in live.says(promised)
    assert "Your hand" not in live.says(promised)
