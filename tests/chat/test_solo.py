import re

import discord
import pytest

from bot.art import table as table_art
from bot.chat.flood import BURST
from bot.screens import pictures
from tests.support.components import button, simple_press
from tests.support.room import labels, text, whole


@pytest.mark.parametrize("rules", ["quick", "classic"])
async def test_a_whole_game_in_one_message_with_a_restart_in_mid_round(room, rules):
    table = await room.command(room.mara, "start", rules=rules)
    await room.press(room.mara, table, "Draw")
    await room.restart()
    await room.play_out(room.mara, table)
    assert re.search(
        r"(?s)\*\*\w+ wins\*\*.*🥇.*🥈.*Mara: .*banked.*provisional rating \*\*\d+\*\* \([+−±]\d+\)", text(table)
    )
    assert len(table.attachments) == 1
    assert re.search(r"\*\*Mara\*\* · \d chips? · \d wins? · 1 game", text(await room.command(room.jo, "chips")))
    again = (await room.press(room.mara, table, "Play again")).response
    assert "Round 1" in text(again)
    assert "Game over" in text(table)


async def test_a_round_is_told_in_words_and_the_last_draw_needs_no_press(room, stack):
    stack("AS 9S 2H", "KH QH 2C", "2D 3C 4S", "KC 9C 4H", then="5S 3H 5D 6D 7D 2S")
    table = await room.command(room.mara, "start")
    assert "Mara's table · Round 1" in text(table)
    assert "Your hand: `A♠ 9♠ 2♥` · score **20**" in text(table)
    await room.press(room.mara, table, "Draw")
    assert labels(table) == ["Draw again", "Knock", "Rules", "Last round"]
    await room.press(room.mara, table, "Draw again")
    assert "**Dash knocked!**\nSage was lowest, on 7.\n**Sage loses 1 chip.**" in text(table)
    assert "Your last card was `7♦`." in text(table)
    await room.press(room.mara, table, "Next round")
    assert "Last round: Sage lost on 7." in text(table)
    earlier = (await room.press(room.mara, table, "Last round")).response
    assert (earlier.ephemeral, len(earlier.attachments)) == (True, 1)
    assert "Sage: 4 chips, 5♦" in whole(earlier)


async def test_a_round_that_ends_before_your_turn_is_shown(room, stack):
    stack("2S 3H 4D", "AH KH QH", "2D 3C 4S", "KC 9C 4H")
    shown = text(await room.command(room.mara, "start"))
    assert "on the deal for Dash!** Everyone else pays.\n**Mara, Sage, and Blaze lose 1 chip.**" in shown


async def test_classic_discards_show_the_score_that_they_leave(room, stack):
    stack("AS 9S 7D", "KH 2H 2C", "2D 3C 5S", "3S 9C 4H", then="4S")
    table = await room.command(room.mara, "start", rules="classic")
    await room.press(room.mara, table, "Take 4♠")
    assert labels(table)[:3] == ["Discard 7♦ → 24", "Discard 9♠ → 15", "Discard A♠ → 13"]
    assert re.findall("[♠♣](?!\ufe0e)", whole(table)) == []


async def test_a_solo_press_is_one_call_and_leaves_no_view_in_memory(room, quiet_deal):
    table = await room.command(room.mara, "start")
    calls = len(room.env.http_requests)
    await room.press(room.mara, table, "Draw")
    await room.env.advance_time(120)
    await room.press(room.mara, table, "Knock")
    assert [call.json["type"] for call in room.env.http_requests[calls:]] == [7, 7]
    assert room.env.bot.persistent_views == []


async def test_a_game_is_played_in_a_dm_and_in_a_thread(room, quiet_deal):
    thread = await room.env.bot.get_channel(room.channel.id).create_thread(
        name="mine", type=discord.ChannelType.public_thread
    )
    await room.command(room.member("Host", manage_guild=True), "settings", allow_channel=room.channel)
    in_thread = await room.command(room.mara, "start", room.channel.threads[0])
    in_dm = (await room.jo.user.slash("thirtyone start")).response
    await room.press(room.mara, in_thread, "Draw")
    await room.press(room.jo.user, in_dm, "Draw")
    assert (in_thread.channel_id, len(in_dm.attachments)) == (thread.id, 1)
    assert all("You drew" in text(table) for table in (in_thread, in_dm))
    assert "games start in <#" in text(await room.command(room.jo, "start", room.guild.create_text_channel("other")))


async def test_an_onlooker_is_offered_a_game_of_their_own(room, quiet_deal):
    hers = await room.command(room.mara, "start")
    offer = (await room.press(room.jo, hers, "Draw")).response
    assert (offer.ephemeral, "This is Mara's table" in text(offer)) == (True, True)
    his = (await room.press(room.jo, offer, "Deal me a game")).response
    assert (his.ephemeral, "Jo's table" in text(his)) == (False, True)
    assert "You drew" not in text(hers)


async def test_a_table_that_is_posted_again_retires_the_older_copy(room, quiet_deal):
    old = await room.command(room.mara, "start")
    shown = text(old)
    await room.restart()
    assert text(await room.command(room.mara, "start")) == shown
    assert ("older copy" in text(old), labels(old), old.attachments) == (True, [], [])


async def test_a_private_game_is_seen_by_nobody_else_and_is_ranked(room):
    await room.command(room.member("Host", manage_guild=True), "settings", private=True)
    table = await room.command(room.mara, "start")
    await room.play_out(room.mara, table)
    assert (table.ephemeral, (await room.press(room.mara, table, "Play again")).response.ephemeral) == (True, True)
    assert room.public() == []
    assert "No game has ended" in text(await room.command(room.jo, "verify"))
    assert "1 game" in text(await room.command(room.jo, "chips"))
    assert not (await room.command(room.jo, "start", friends=True)).ephemeral
    assert not (await room.command(room.jo, "start", private=False, friends=False)).ephemeral


async def test_a_deleted_table_is_posted_again_by_start(room, quiet_deal):
    table = await room.command(room.mara, "start")
    shown = text(table)
    await room.member("Mod", manage_messages=True).delete(table)
    assert text(await room.command(room.mara, "start")) == shown


async def test_unused_options_come_with_an_offer_that_names_the_loss(room, quiet_deal):
    await room.command(room.mara, "start")
    assert (await room.mara.slash(room.channel, "thirtyone start", rules="quick")).followups == []
    result = await room.mara.slash(room.channel, "thirtyone start", rules="classic", seats=6, knock_after=2)
    [offer] = result.followups
    assert "quits your solo game, which counts as a loss" in text(offer)
    for _ in range(2):
        fresh = (await room.press(room.mara, offer, "Deal afresh")).response
        assert "Classic rules · normal bots · 6 seats · knock after 2 laps · unranked" in text(fresh)
    assert "given up" in text(result.response)
    assert "0 wins · 1 game" in text(await room.command(room.mara, "chips"))


async def test_quitting_asks_first_and_is_a_loss(room, quiet_deal):
    table = await room.command(room.mara, "start")
    await room.press(room.mara, await room.command(room.mara, "quit"), "Cancel")
    assert await room.stored()
    await room.press(room.mara, await room.command(room.mara, "quit"), "Quit")
    assert ("given up" in text(table), "♠" in whole(table), "Play again" in labels(table)) == (True, False, True)
    board = text(await room.command(room.mara, "chips"))
    assert "0 chips · 0 wins · 1 game" in board
    assert not re.search("1st|🥇", board + text(table))


async def test_quit_asks_which_of_two_tables(room, quiet_deal):
    solo, lobby = await room.command(room.mara, "start"), await room.command(room.mara, "start", friends=True)
    question = await room.command(room.mara, "quit")
    await room.press(room.mara, question, "1. With friends")
    await room.press(room.mara, question, "Leave")
    assert ("is closed" in text(lobby), "Round 1" in text(solo)) == (True, True)


async def test_manage_messages_ends_a_table_by_name_or_from_a_list(room):
    tables = [await room.command(member, "start") for member in (room.mara, room.jo, room.member("Sam"))]
    mod = room.member("Mod", manage_messages=True)
    assert "Manage Messages" in text(await room.command(room.jo, "end"))
    await room.command(mod, "end", player=room.jo)
    question = await room.command(mod, "end")
    assert "1. Solo · Sam\n2. Solo · Mara" in text(question)
    await room.press(mod, question, "2.")
    assert ["Mod closed this table" in text(table) for table in tables] == [True, True, False]
    assert "Mara" not in text(await room.command(room.mara, "chips"))


async def test_the_rules_are_private_those_of_the_table_and_list_the_commands(room):
    quick = await room.command(room.mara, "rules")
    table = await room.command(room.mara, "start", rules="classic", three_of_a_kind=True)
    classic = [await room.command(room.mara, "rules"), (await room.press(room.jo, table, "Rules")).response]
    assert ["30½" in text(rules) for rules in (quick, *classic)] == [False, True, True]
    assert all(rules.ephemeral and re.search(r"</thirtyone daily:\d+>", text(rules)) for rules in (quick, *classic))


async def test_the_teaching_fades_after_two_games(room):
    taught = []
    for _ in range(3):
        table = await room.command(room.mara, "start", room.guild.create_text_channel("next"), rules="classic")
        taught.append("you pay double" in text(table))
        await room.mara.click(table, custom_id=button(table.components, "Knock"))
        await room.play_out(room.mara, table)
    assert taught == [True, True, False]


async def test_house_rules_that_clash_are_refused(room):
    assert "needs the classic rules" in text(await room.command(room.mara, "start", three_of_a_kind=True))
    assert "Leave `private` out" in text(await room.command(room.mara, "start", private=True, friends=True))


async def test_hints_and_reviews_are_private_and_do_not_pile_up(room, quiet_deal):
    def asides():
        return [message for message in room.channel.history(viewer=room.mara) if message.flags.ephemeral]

    assert "Hint" not in labels(await room.command(room.jo, "start"))
    table = await room.command(room.mara, "start", practice=True)
    await room.press(room.mara, table, "Draw")
    await room.press(room.mara, table, "Hint")
    hint = (await room.press(room.mara, table, "Hint")).response
    assert "Holding `5♣ 2♠ 3♥ 4♦` · score **5**\nThe expert is for **Draw again**." in text(hint)
    assert len(asides()) == 1
    await room.press(room.mara, table, "Knock")
    assert asides() == []
    review = (await room.press(room.mara, table, "Review")).response
    assert re.search(r"You chose \*\*Knock\*\*.*\n.*\*\*Draw again\*\* \d\.\d\d · \*\*Knock\*\* \d\.\d\d", text(review))
    assert "rough" not in text(review)


async def test_a_person_can_have_text_only(room):
    assert "Pictures: off" in text(await room.command(room.mara, "preferences", pictures=False))
    table = await room.command(room.mara, "start", chips=1, seats=9)
    assert "Chips: Mara" in text(table)
    await room.play_out(room.mara, table)
    assert (table.attachments, "wins" in text(table)) == ([], True)


@pytest.mark.logs_errors
@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 50035), (413, 40005)])
async def test_a_picture_that_is_refused_leaves_the_text_and_is_not_tried_at_every_move(room, quiet_deal, status, code):
    table = await room.command(room.mara, "start")
    room.env.inject_error("POST", "/interactions/*", status=status, code=code)
    await room.press(room.mara, table, "Draw")
    assert (table.attachments, "You drew" in text(table)) == ([], True)
    await room.press(room.mara, table, "Knock")
    assert table.attachments == []


@pytest.mark.logs_errors
async def test_a_picture_that_fails_leaves_the_text(room, quiet_deal, monkeypatch):
    monkeypatch.setattr(pictures, "draw_table", lambda scene: table_art.draw_table(scene._replace(reader=99)))
    table = await room.command(room.mara, "start")
    assert (table.attachments, "Your hand" in text(table)) == ([], True)


@pytest.mark.logs_errors
@pytest.mark.parametrize(("status", "code"), [(500, 0), (429, 0), (404, 10062)])
async def test_an_answer_that_fails_is_mended_without_another_press(room, quiet_deal, status, code):
    table = await room.command(room.mara, "start")
    room.env.inject_error("POST", "/interactions/*", status=status, code=code)
    await room.mara.click(table, custom_id=simple_press(table.components))
    assert "You drew" in text(table)


@pytest.mark.logs_errors
async def test_a_full_disk_gets_an_apology_and_the_game_goes_on_afterwards(room, quiet_deal, caplog):
    def pragma(statement):
        return room.database.write_one(lambda connection: connection.exec_driver_sql(f"PRAGMA {statement}").all())

    table = await room.command(room.mara, "start")
    grow = (
        "CREATE TRIGGER grow AFTER INSERT ON rounds BEGIN INSERT INTO outages VALUES (hex(zeroblob(99999)), 1, 1); END"
    )
    await room.database.write(lambda connection: connection.exec_driver_sql(grow))
    await pragma("max_page_count = 1")  # SQLite's own "disk is full", for this connection
    apology = (await room.press(room.mara, table, "Knock")).response
    assert (apology.ephemeral, "Sorry" in text(apology), "disk is full" in caplog.text) == (True, True, True)
    assert (await room.stored()).version == 1
    await room.press(room.mara, table, "Knock")
    assert "Mara knocked" in text(table)


@pytest.mark.logs_errors
async def test_an_unreadable_table_says_so_and_can_be_ended(room):
    table = await room.command(room.mara, "start")
    await room.database.write(lambda connection: connection.exec_driver_sql("UPDATE games SET deck = 'x'"))
    assert "can't be read" in text((await room.press(room.mara, table, "Draw")).response)
    assert "Leaderboard" in text(await room.command(room.mara, "chips"))
    await room.command(room.mara, "end")
    assert "Round 1" in text(await room.command(room.mara, "start"))


async def test_a_flood_is_refused_and_others_are_not(room, monkeypatch):
    monkeypatch.setattr("bot.chat.flood.PER_SECOND", 0.001)
    answers = [text(await room.command(room.mara, "rules")) for _ in range(BURST + 2)]
    assert ["too fast" in answer for answer in answers] == [False] * BURST + [True] * 2
    assert "Round 1" in text(await room.command(room.jo, "start"))


@pytest.mark.parametrize(
    ("nick", "written"),
    [
        ("@everyone", r"\@everyone"),
        ("<@&1>", r"\<\@\&1\>"),
        ("`x` {n}", r"\`x\` \{n\}"),
        ("[a](http://b)", r"\[a\]\(http\:\/\/b\)"),
        ("مريم\u202e", "\u2068مريم\u2069"),
        ("🎉" * 32, "🎉" * 32),
    ],
)
async def test_a_nickname_stays_text_and_pings_nobody(room, quiet_deal, nick, written):
    member = room.member(nick)
    table = await room.command(member, "start")
    shown = [text(table), text((await room.press(room.jo, table, "Draw")).response)]
    await room.press(member, await room.command(member, "quit"), "Quit")
    shown += [text(table), *[text(await room.command(member, name)) for name in ("chips", "stats", "tournament")]]
    assert all(written in each for each in shown)
    bodies = [call.json.get("data", call.json) for call in room.env.http_requests if isinstance(call.json, dict)]
    assert all(body["allowed_mentions"]["parse"] == [] for body in bodies)
