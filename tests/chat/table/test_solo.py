import re

import discord
import pytest

from tests.support.components import button, walk
from tests.support.room import labels, text, whole


@pytest.mark.parametrize("rules", ["quick", "classic", "schwimmen"])
async def test_a_whole_game_in_one_message_with_a_restart_in_mid_round(room, rules):
    table = await room.command(room.mara, "start", rules=rules)
    await room.step(room.mara, table)
    await room.restart()
    await room.play_out(room.mara, table)
    assert re.search(r"(?s)\*\*\w+ wins\*\*.*📈 provisional rating \*\*\d+\*\* \([+−±]\d+\)", text(table))
    assert len(table.attachments) == 1
    assert re.search(r"Mara · \*\*\d+\*\* · \d wins?", text(await room.command(room.jo, "chips")))
    again = (await room.press(room.mara, table, "Play again")).response
    assert "Round 1" in text(again)
    assert "Game over" in text(table)


async def test_the_ending_leads_to_friends_the_daily_deal_and_another_rule_set(room, seat_0_always_wins):
    ending = await room.command(room.mara, "start", chips=1)
    await room.play_out(room.mara, ending)
    [menu] = [each for each in walk(ending.components) if "options" in each]
    games = {option["label"]: option["value"] for option in menu["options"]}

    async def choose(game):
        return (await room.mara.select(ending, [games[game]], custom_id=menu["custom_id"])).response

    assert "Who's in?" in text(await choose("With friends"))
    assert "Daily deal" in text(await choose("Daily deal"))
    classic = await choose("Classic rules")
    assert "Classic rules" in text((await room.press(room.mara, classic, "Rules")).response)


async def test_a_round_is_told_in_words_and_the_last_draw_needs_no_press(room, stack):
    stack("AS 9S 2H", "KH QH 2C", "2D 3C 4S", "KC 9C 4H", then="5S 3H 2S 6D 7D 3D 5D 8D 6H 8C")
    table = await room.command(room.mara, "start")
    assert "Mara's table · Round 1" in text(table)
    assert "Your hand: **20**\n`A♠ 9♠ 2♥`" in text(table)
    await room.press(room.mara, table, "Draw")
    assert labels(table) == ["Draw", "Knock", "Rules"]
    await room.press(room.mara, table, "Draw")
    await room.press(room.mara, table, "Draw")
    assert re.search(r"Dash knocked!\*\* You got `..`.\n\*\*Sage loses 1 chip\*\* with 7.", text(table))
    assert labels(table) == ["Next round", "Review", "Rules"]
    await room.press(room.mara, table, "Next round")
    assert "Review" in labels(table)


async def test_swap_all_asks_before_it_gives_back_the_hand_that_it_has_just_brought(room, stack):
    stack("7S 8H 9D", "KH QH 9H", then="KC QC 7C")
    table = await room.command(room.mara, "start", rules="schwimmen", seats=2, knock_after=3)
    await room.press(room.mara, table, "Swap all")
    assert "`K♣ Q♣ 7♣`" in text(table)
    await room.press(room.mara, table, "Swap all")
    assert "`K♣ Q♣ 7♣`" in text(table)
    assert "Swap all three cards again?" in text(table)
    await room.press(room.mara, table, "Swap all")
    assert "`K♣ Q♣ 7♣`" not in text(table)


async def test_a_black_suit_is_never_left_to_become_an_emoji(room, stack):
    stack("AS 9S 7D", "KH 2H 2C", "2D 3C 5S", "3S 9C 4H", then="4S")
    table = await room.command(room.mara, "start", rules="classic")
    await room.press(room.mara, table, "Take 4♠")
    assert labels(table)[:3] == ["A♠", "9♠", "7♦"]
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
    assert in_thread.channel_id == thread.id
    assert len(in_dm.attachments) == 1
    assert all("You got" in text(table) for table in (in_thread, in_dm))
    assert "games start in <#" in text(await room.command(room.jo, "start", room.guild.create_text_channel("other")))


async def test_a_private_game_is_seen_by_nobody_else_and_is_ranked(room):
    await room.command(room.member("Host", manage_guild=True), "settings", private=True)
    table = await room.command(room.mara, "start")
    await room.play_out(room.mara, table)
    assert table.ephemeral
    assert (await room.press(room.mara, table, "Play again")).response.ephemeral
    assert room.public() == []
    assert "Fingerprint" not in text(await room.command(room.jo, "verify"))
    assert "Mara" in text(await room.command(room.jo, "chips"))
    assert not (await room.command(room.jo, "start", friends=True)).ephemeral
    assert not (await room.command(room.jo, "start", private=False, friends=False)).ephemeral


@pytest.mark.slow
async def test_the_teaching_fades_after_two_games(room):
    taught = []
    for _ in range(3):
        table = await room.command(room.mara, "start", room.guild.create_text_channel("next"), rules="classic")
        taught.append("best suit" in text(table))
        await room.mara.click(table, custom_id=button(table.components, "Knock"))
        await room.play_out(room.mara, table)
    assert taught == [True, True, False]


async def test_a_person_can_have_text_only(room):
    assert "Pictures: off" in text(await room.command(room.mara, "preferences", pictures=False))
    table = await room.command(room.mara, "start", chips=1, seats=9)
    assert "1🪙 **Mara**" in text(table)
    await room.play_out(room.mara, table)
    assert table.attachments == []
    assert "🥇" in text(table)


async def test_one_press_under_rules_switches_the_open_table_to_the_other_look(room, quiet_deal, with_emojis):
    table = await room.command(room.mara, "start")
    for label, pictures in (("Use the instant table", 0), ("Use the picture table", 1)):
        await room.press(room.mara, (await room.press(room.mara, table, "Rules")).response, label)
        assert len(table.attachments) == pictures
        assert ("<:face_down_card:" in text(table)) != pictures


async def test_a_cards_button_is_its_emoji(room, stack, with_emojis):
    stack("AS 9S 7D", "KH 2H 2C", "2D 3C 5S", "3S 9C 4H", then="4S")
    table = await room.command(room.mara, "start", rules="classic")
    await room.press(room.mara, table, "Take")
    assert labels(table)[:3] == ["ace_of_spades", "9_of_spades", "7_of_diamonds"]
    await room.press(room.mara, table, "7_of_diamonds")
    assert re.search(r"Your hand: \*\*24\*\* <:ace_of_spades:\d+><:9_of_spades:\d+><:4_of_spades:", text(table))


@pytest.mark.parametrize(
    ("nick", "written"),
    [
        ("@everyone", r"\@everyone"),
        ("<@&1>", r"\<\@\&1\>"),
        ("`x` {n}", r"\`x\` \{n\}"),
        ("[a](http:/b)", r"\[a\]\(http\:\/b\)"),
        ("مريم\u202e", "\u2068مريم\u2069"),
        ("🎉" * 32, "🎉" * 11),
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


async def test_the_end_of_a_game_says_what_it_did_to_the_boards(room, seat_0_always_wins):
    for _ in range(2):
        table = await room.command(room.mara, "start")
        await room.play_out(room.mara, table)
    told = "\n**+5 chips** banked\n**1st** on the leaderboard\n2 wins in a row 🔥\n📈 provisional rating"
    assert told in text(table)
