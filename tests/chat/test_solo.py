import re

import discord
import pytest

from bot.chat.flood import BURST
from bot.chat.screens import scenes
from tests.support.components import button, simple_choice
from tests.support.room import labels, text, whole


@pytest.mark.parametrize("rules", ["quick", "classic"])
async def test_a_whole_game_in_one_message_with_a_restart_in_mid_round(room, rules):
    table = await room.command(room.mara, "start", rules=rules)
    await room.press(room.mara, table, "Draw")
    await room.restart()
    assert text(await room.command(room.mara, "start")) == text(table)
    await room.play_out(room.mara, table)
    assert re.search(r"\*\*\w+ wins\*\*.*\nMara banks .* \*\*1st\*\*", text(table))
    assert len(table.attachments) == 1
    assert re.search(r"\*\*Mara\*\* · \d chips? · \d wins? · 1 game", text(await room.command(room.jo, "chips")))
    await room.press(room.mara, table, "Play again")
    assert "Round 1" in text(table)


async def test_a_round_is_told_in_words(room, stack):
    stack("AS 9S 2H", "KH QH 2C", "2D 3C 4S", "KC 9C 4H", then="5S 3H 5D 6D 7D 2S")
    table = await room.command(room.mara, "start")
    assert (labels(table), "`A♠ 9♠ 2♥` · score **20**" in text(table)) == (["Draw", "Knock"], True)
    await room.press(room.mara, table, "Draw")
    assert (labels(table), "You drew `5♠`" in text(table)) == (["Draw again", "Knock", "End turn"], True)
    await room.press(room.mara, table, "Draw again")
    assert "Dash drew and knocked. Sage and Blaze drew." in text(table)
    assert "**Dash knocked!** This draw is your last." in text(table)
    await room.press(room.mara, table, "Draw")
    assert "Sage was lowest, on 7. **Sage loses 1 chip**." in text(table)
    assert labels(table) == ["Next round", "Review"]


async def test_a_round_that_ends_before_your_turn_is_shown(room, stack):
    stack("2S 3H 4D", "AH KH QH", "2D 3C 4S", "KC 9C 4H")
    assert "Dash made it on the deal. **Mara, Sage and Blaze lose 1 chip**." in text(
        await room.command(room.mara, "start")
    )


async def test_classic_discards_show_the_score_that_they_leave(room, stack):
    stack("AS 9S 7D", "KH 2H 2C", "2D 3C 5S", "3S 9C 4H", then="4S")
    table = await room.command(room.mara, "start", rules="classic")
    await room.press(room.mara, table, "Take 4♠")
    assert labels(table) == ["Discard 7♦ → 24", "Discard 9♠ → 15", "Discard A♠ → 13"]
    assert re.findall("[♠♣](?!\ufe0e)", whole(table)) == []
    await room.press(room.mara, table, "Discard 7♦")
    assert re.search("Sage took `.♦` and threw|Sage drew and threw `", text(table))


async def test_a_solo_press_is_one_call_and_leaves_nothing_in_memory(room, quiet_deal):
    table = await room.command(room.mara, "start")
    calls = len(room.env.http_requests)
    await room.press(room.mara, table, "Draw")
    assert [call.json["type"] for call in room.env.http_requests[calls:]] == [7]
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


async def test_onlookers_and_old_messages_change_nothing(room, quiet_deal):
    old, table = await room.command(room.mara, "start"), await room.command(room.mara, "start")
    refusals = [(await room.press(room.jo, table, "Draw")).response, await room.command(room.jo, "start")]
    assert all(refusal.ephemeral for refusal in refusals)
    assert "Mara is playing here. Start your own in a thread, or in a DM" in text(refusals[1])
    await room.press(room.mara, table, "Draw")
    await room.press(room.mara, old, "Knock")
    assert (text(old), (await room.stored()).version) == (text(table), 2)


async def test_a_deleted_table_is_posted_again(room, quiet_deal):
    table = await room.command(room.mara, "start")
    shown = text(table)
    await room.member("Mod", manage_messages=True).delete(table)
    assert text(await room.command(room.mara, "start")) == shown


async def test_options_for_a_game_that_is_already_running_are_not_silently_dropped(room):
    await room.command(room.mara, "start")
    result = await room.mara.slash(room.channel, "thirtyone start", rules="classic")
    assert "with the rules it began with" in text(result.followups[0])


async def test_quitting_asks_first_and_is_a_loss(room, quiet_deal):
    table = await room.command(room.mara, "start")
    await room.press(room.mara, await room.command(room.mara, "quit"), "Cancel")
    assert await room.stored()
    await room.press(room.mara, await room.command(room.mara, "quit"), "Quit")
    assert ("given up" in text(table), "♠" in whole(table), labels(table)) == (True, False, ["Play again"])
    assert "0 chips · 0 wins · 1 game" in text(await room.command(room.mara, "chips"))


async def test_manage_messages_ends_a_table(room):
    table = await room.command(room.mara, "start")
    assert "Manage Messages" in text(await room.command(room.jo, "end"))
    await room.command(room.member("Mod", manage_messages=True), "end")
    assert "no loss to anyone" in text(table)
    assert "Nobody is on this board yet" in text(await room.command(room.mara, "chips"))


async def test_the_rules_are_private_short_and_those_of_the_table(room):
    quick = await room.command(room.mara, "rules")
    await room.command(room.mara, "start", rules="classic", three_of_a_kind=True)
    classic = await room.command(room.jo, "rules")
    assert ("Hands grow" in text(quick), "30½" in text(classic)) == (True, True)
    assert all(rules.ephemeral and len(text(rules)) < 750 for rules in (quick, classic))


async def test_the_table_names_house_rules_and_refuses_those_that_clash(room):
    assert "Three of a kind needs the classic rules" in text(
        await room.command(room.mara, "start", three_of_a_kind=True)
    )
    table = await room.command(room.mara, "start", seats=6, chips=3, free_ride=True)
    assert "6 seats · 3 starting chips · free ride · unranked" in text(table)


async def test_hint_and_review_are_private(room, quiet_deal):
    assert "Hint" not in labels(await room.command(room.jo, "start", room.guild.create_text_channel("ranked")))
    table = await room.command(room.mara, "start", practice=True)
    await room.press(room.mara, table, "Draw")
    hint = (await room.press(room.mara, table, "Hint")).response
    await room.press(room.mara, table, "Knock")
    await room.press(room.mara, table, "Draw")
    review = (await room.press(room.mara, table, "Review")).response
    assert (hint.ephemeral, review.ephemeral, "for **drawing on**" in text(hint)) == (True, True, True)
    assert re.search(r"Drawing on loses \d\.\d\d chips on average; knocking on 5, \d\.\d\d\.", text(review))


async def test_without_attach_files_the_game_goes_on_in_text(room):
    plain = room.guild.create_text_channel(
        "plain", overwrites={room.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    )
    table = await room.command(room.mara, "start", plain, chips=1)
    await room.play_out(room.mara, table)
    assert (table.attachments, "wins" in text(table)) == ([], True)
    assert "Secret" in text(await room.command(room.mara, "verify", plain))


@pytest.mark.logs_errors
async def test_a_picture_that_fails_or_is_refused_leaves_the_text(room, quiet_deal, monkeypatch):
    table = await room.command(room.mara, "start")
    room.env.inject_error("POST", "/interactions/*", status=403, code=50013)
    await room.press(room.mara, table, "Draw")
    assert (table.attachments, "You drew" in text(table)) == ([], True)
    monkeypatch.setattr(scenes, "draw_table", lambda _: 1 / 0)
    await room.press(room.mara, table, "Knock")
    assert (table.attachments, "You knocked" in text(table)) == ([], True)


@pytest.mark.logs_errors
@pytest.mark.parametrize(("status", "code"), [(500, 0), (429, 0), (404, 10062)])
async def test_after_a_failed_edit_the_next_press_shows_the_showdown(room, quiet_deal, status, code):
    table = await room.command(room.mara, "start")
    await room.press(room.mara, table, "Knock")
    room.env.inject_error("POST", "/interactions/*", status=status, code=code)
    await room.mara.click(table, label=simple_choice(table.components))
    assert "Showdown" not in text(table)
    await room.press(room.mara, table, "Draw")
    assert ("Showdown" in text(table), (await room.stored()).version) == (True, 3)


@pytest.mark.logs_errors
async def test_a_full_disk_gets_an_apology_and_the_game_goes_on_afterwards(room, quiet_deal, caplog):
    def pragma(statement):
        return room.database.write_one(lambda connection: connection.exec_driver_sql(f"PRAGMA {statement}").all())

    table = await room.command(room.mara, "start")
    await room.press(room.mara, table, "Knock")
    grow = (
        "CREATE TRIGGER grow AFTER INSERT ON rounds BEGIN INSERT INTO heartbeats VALUES (hex(zeroblob(99999)), 1); END"
    )
    await room.database.write(lambda connection: connection.exec_driver_sql(grow))
    await pragma("max_page_count = 1")  # SQLite's own "disk is full", for this connection
    apology = (await room.press(room.mara, table, "Draw")).response
    assert (apology.ephemeral, "Sorry" in text(apology), "disk is full" in caplog.text) == (True, True, True)
    assert (await room.stored()).version == 2
    await room.press(room.mara, table, "Draw")
    assert "Showdown" in text(table)


@pytest.mark.logs_errors
async def test_an_unreadable_table_says_so_and_can_be_ended(room):
    table = await room.command(room.mara, "start")
    await room.database.write(lambda connection: connection.exec_driver_sql("UPDATE games SET deck = 'x'"))
    assert "can't be read" in text((await room.press(room.mara, table, "Draw")).response)
    assert "Leaderboard" in text(await room.command(room.mara, "chips"))
    await room.command(room.mara, "end")
    assert button((await room.command(room.mara, "start")).components, "Draw")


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
        ("`x`", r"\`x\`"),
        ("# big", r"\# big"),
        ("[a](http://b)", r"\[a\]\(http\:\/\/b\)"),
        ("مريم\u202e", "\u2068مريم\u2069"),
        ("🎉" * 32, "🎉" * 32),
    ],
)
async def test_a_nickname_stays_text_and_pings_nobody(room, nick, written):
    member = room.member(nick)
    table = await room.command(member, "start")
    shown = [text(table), text(await room.command(room.jo, "start"))]
    await room.press(member, await room.command(member, "quit"), "Quit")
    shown += [text(table), text(await room.command(member, "chips")), text(await room.command(member, "stats"))]
    assert all(written in each for each in shown)
    bodies = [call.json.get("data", call.json) for call in room.env.http_requests if isinstance(call.json, dict)]
    assert all(body["allowed_mentions"]["parse"] == [] for body in bodies)
