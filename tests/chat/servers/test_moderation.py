import discord
import pytest

from bot.storage import servers
from tests.support.room import labels, text
from tests.support.staff import dismiss, menus_of, offered, pick

BARRED, WHAT = "People barred from ranked play", "Pick what to do"


@pytest.fixture
async def mod(room):
    return room.member("Mod", manage_messages=True)


async def lose_a_game(room, member):
    await room.command(member, "start")
    await room.press(member, await room.command(member, "quit"), "Quit")


async def board(room):
    return text(await room.command(room.member("Reader"), "chips"))


async def asked(room, mod, member, label):
    """Go from the command to the question about a member."""
    message = await room.command(mod, "moderate")
    await pick(mod, message, "Pick a member", member)
    await pick(mod, message, WHAT, label)
    return message


async def by_name(room, mod, name):
    return (await mod.slash(room.channel, "thirtyone-admin moderate", name=name)).response


async def is_barred(room, member):
    return await room.database.read(servers.is_barred, room.guild.id, member.id)


async def test_forget_asks_first(room):
    await lose_a_game(room, room.mara)
    question = await room.command(room.mara, "forget")
    assert "Mara" in await board(room)
    await room.press(room.mara, question, "Forget me")
    assert "Mara" not in await board(room)


async def test_reset_is_for_managers_and_asks_first(room, mod):
    await lose_a_game(room, room.jo)
    assert "Manage Server" in text(await room.command(mod, "reset"))
    host = room.member("Host", manage_guild=True)
    question = await room.command(host, "reset")
    assert "Jo" in await board(room)
    await room.press(host, question, "Reset")
    assert "Jo" not in await board(room)
    assert labels(question) == []


async def test_the_reset_button_checks_the_permission(room):
    await lose_a_game(room, room.jo)
    host = room.member("Host", manage_guild=True)
    question = await room.command(host, "reset")
    await dismiss(room, host)
    await room.press(host, question, "Reset")
    assert "Manage Server" in text(question)
    assert "Jo" in await board(room)


async def test_end_asks_first_and_says_whose_table_it_closed(room, mod):
    table = await room.command(room.jo, "start")
    assert "Manage Messages" in text(await room.command(room.jo, "end"))
    question = await room.command(mod, "end", player=room.jo)
    assert "**Jo**\nClose this table?" in text(question)
    assert await room.stored()
    await room.press(mod, question, "Close the table")
    assert text(question) == "**Jo**\nThe table is closed."
    assert "Mod closed this table" in text(table)
    assert "Jo" not in await board(room)


async def test_end_asks_which_of_several_tables(room, mod):
    maras, jos = [await room.command(member, "start") for member in (room.mara, room.jo)]
    question = await room.command(mod, "end")
    await room.press(mod, question, "2.")
    assert "**Mara**\nClose this table?" in text(question)
    await room.press(mod, question, "Close the table")
    assert "Mod closed this table" in text(maras)
    assert "Mod closed this table" not in text(jos)


async def test_a_question_that_another_moderator_has_overtaken_changes_nothing(room, mod):
    table = await room.command(room.jo, "start")
    other = room.member("Other", manage_messages=True)
    first, second = await room.command(mod, "end"), await room.command(other, "end")
    await room.press(mod, first, "Close the table")
    await room.press(other, second, "Close the table")
    assert "no longer applies" in text(second)
    assert labels(first) == labels(second) == []
    assert "Mod closed this table" in text(table)


async def test_end_names_each_table_by_its_opener(room, mod):
    await room.deal(room.mara, room.jo)
    await room.command(room.member("Sam"), "start")
    assert labels(await room.command(mod, "end"))[:2] == ["1. Sam", "2. Mara"]


async def test_a_moderator_who_ends_their_own_game_quits_it_and_the_others_play_on(room, mod):
    await room.deal(mod, room.jo)
    question = await room.command(mod, "end")
    assert "counts as a loss" in text(question)
    await room.press(mod, question, "Quit")
    assert (await room.stored()).people == [1]
    assert "Mod" in await board(room)


async def test_a_question_about_a_lobby_does_not_close_the_moderators_own_game_once_it_is_dealt(room, mod):
    lobby = await room.command(mod, "start", friends=True)
    await room.press(room.jo, lobby, "Join")
    question = await room.command(mod, "end")
    await room.press(mod, lobby, "Deal")
    await room.press(mod, question, "Close the table")
    assert "you can only quit it" in text(question)
    assert (await room.stored()).people == [0, 1]


@pytest.mark.parametrize("whose", ["own", "rival's"])
async def test_a_moderator_hands_no_seat_to_a_bot_in_their_own_game(room, mod, whose):
    await room.deal(mod, room.jo)
    message = await asked(room, mod, mod if whose == "own" else room.jo, "Hand seat to a bot")
    await room.press(mod, message, "Hand seat to a bot")
    assert "another moderator" in text(message)
    assert (await room.stored()).people == [0, 1]


async def test_a_moderator_cannot_unrank_their_own_game_with_a_bar(room, mod):
    message = await asked(room, mod, mod, "Bar from ranked play")
    await room.press(mod, message, "Bar from ranked play")
    assert "can't bar yourself" in text(message)
    assert not await is_barred(room, mod)


async def test_a_moderator_who_has_entered_a_tournament_cuts_no_game_short(room, mod):
    card = await room.command(room.mara, "tournament")
    for member in (mod, room.jo):
        await room.press(member, card, "Play")
    message = await room.command(mod, "moderate")
    await pick(mod, message, "Close a tournament", "Mara · Quick rules")
    await room.press(mod, message, "Close the tournament")
    assert "another moderator" in text(message)
    assert "Close a tournament" in menus_of(await room.command(mod, "moderate"))


async def test_one_visit_removes_results_and_bars_which_unranks_an_open_game(room, mod):
    await lose_a_game(room, room.jo)
    table = await room.command(room.jo, "start")
    message = await asked(room, mod, room.jo, "Remove results")
    await room.press(mod, message, "Remove results")
    await pick(mod, message, WHAT, "Bar from ranked play")
    await room.press(mod, message, "Bar from ranked play")
    await room.play_out(room.jo, table)
    assert await room.stored() is None
    assert "Jo" not in await board(room)


async def test_a_bar_keeps_an_unfinished_game_out_of_a_tournament(room, mod):
    card = await room.command(room.mara, "tournament")
    entered = await room.press(room.jo, card, "Play")
    await room.press(mod, await asked(room, mod, room.jo, "Bar from ranked play"), "Bar from ranked play")
    await room.play_out(room.jo, entered.followups[-1] if entered.followups else entered.response)
    await room.env.advance_time(3)
    assert "Jo" not in text(card)


@pytest.mark.logs_errors
async def test_an_unreadable_table_says_so_and_anyone_can_clear_it(room):
    table = await room.command(room.mara, "start")
    await room.database.write(lambda connection: connection.exec_driver_sql("UPDATE games SET deck = 'x'"))
    assert "can't be read" in text((await room.press(room.mara, table, "Draw")).response)
    assert "Chips banked" in text(await room.command(room.mara, "chips"))
    await room.command(room.mara, "quit")
    assert "Round 1" in text(await room.command(room.mara, "start"))


async def test_moderate_is_private_and_for_moderators(room, mod):
    assert "Manage Messages" in text(await room.command(room.jo, "moderate"))
    panel = await room.command(mod, "moderate")
    assert panel.ephemeral
    assert list(menus_of(panel)) == ["Pick a member"]


async def test_the_results_of_someone_who_has_left_are_found_by_name_and_removed(room, mod):
    for member in (room.mara, room.jo):
        await lose_a_game(room, member)
    room.guild.remove_member(room.mara)
    assert "found nobody" in text(await by_name(room, mod, "Sam"))
    message = await by_name(room, mod, "mar")
    await pick(mod, message, WHAT, "Remove results")
    assert "Mara" in await board(room)
    await room.press(mod, message, "Remove results")
    assert "**Mara**'s results in this server are deleted." in text(message)
    assert "Mara" not in await board(room)
    assert "Jo" in await board(room)


@pytest.mark.parametrize("name", ["Mara", "Мага"])
async def test_two_people_of_one_name_are_told_apart(room, mod, name):
    twin = room.member(name, "mara_2")
    for member in (room.mara, twin):
        await lose_a_game(room, member)
    message = await by_name(room, mod, "Mara")
    await pick(mod, message, "Pick a person", f"{name} · mara_2")
    assert twin.mention in text(message)


async def test_someone_is_found_by_the_username_that_a_table_shows_for_namesakes(room, mod):
    twin = room.member("Mara", "mara_2")
    for member in (room.mara, twin):
        await lose_a_game(room, member)
    assert twin.mention in text(await by_name(room, mod, "@Mara_2"))


async def test_a_member_with_an_invisible_name_goes_by_their_username(room, mod):
    assert "**luna**" in text(await asked(room, mod, room.member("\u3164", "luna"), "Bar from ranked play"))


async def test_a_bar_keeps_games_off_the_board_until_it_is_lifted(room, mod):
    message = await asked(room, mod, room.jo, "Bar from ranked play")
    assert not await is_barred(room, room.jo)
    await room.press(mod, message, "Bar from ranked play")
    assert "**Jo** is barred" in text(message)
    await lose_a_game(room, room.jo)
    assert "Jo" not in await board(room)

    message = await room.command(mod, "moderate")
    await pick(mod, message, BARRED, "Jo")
    await pick(mod, message, WHAT, "Allow ranked play")
    assert await is_barred(room, room.jo)
    await room.press(mod, message, "Allow ranked play")
    assert "**Jo** can play ranked games" in text(message)
    await lose_a_game(room, room.jo)
    assert "Jo" in await board(room)


async def test_being_forgotten_takes_the_name_off_a_bar_and_leaves_the_bar(room, mod):
    await room.press(mod, await asked(room, mod, room.jo, "Bar from ranked play"), "Bar from ranked play")
    await room.press(room.jo, await room.command(room.jo, "forget"), "Forget me")
    assert await is_barred(room, room.jo)
    assert list(offered(await room.command(mod, "moderate"), BARRED)) == [f"Someone · {room.jo.id}"]


async def test_a_seat_goes_to_a_bot_and_the_others_play_on(room, mod):
    public = await room.deal(room.mara, room.jo)
    message = await asked(room, mod, room.jo, "Hand seat to a bot")
    assert (await room.stored()).seat_of(room.jo.id) == 1
    await room.press(mod, message, "Hand seat to a bot")
    assert text(message) == "A bot now plays in **Jo**'s seat."
    await room.press(room.jo, public, "Join")
    table = await room.stored()
    assert table.seat_of(room.jo.id) is None
    assert table.seat_of(room.mara.id) == 0


async def test_a_tournament_is_closed_after_a_question(room, mod):
    card = await room.command(room.mara, "tournament")
    for member in (room.mara, room.jo):
        await room.press(member, card, "Play")
    await room.press(room.jo, await room.command(room.jo, "quit"), "Withdraw")
    message = await room.command(mod, "moderate")
    await pick(mod, message, "Close a tournament", "Mara · Quick rules")
    assert "1 entrant has not finished" in text(message)
    assert "Close a tournament" in menus_of(await room.command(mod, "moderate"))
    await room.press(mod, message, "Close the tournament")
    assert text(message) == "**Mara's tournament**\nThe tournament has closed."
    await room.env.advance_time(3)
    assert "The tournament has closed" in text(card)
    assert "Close a tournament" not in menus_of(await room.command(mod, "moderate"))


async def test_every_question_checks_the_permission_when_it_is_answered(room, mod):
    await lose_a_game(room, room.jo)
    await room.command(room.mara, "tournament")
    await room.deal(room.mara, room.jo)
    about_jo = ("Remove results", "Bar from ranked play", "Hand seat to a bot")
    questions = {label: await asked(room, mod, room.jo, label) for label in about_jo}
    await room.command(sam := room.member("Sam"), "start")
    questions["Close the table"] = await room.command(mod, "end", player=sam)
    questions["Close the tournament"] = message = await room.command(mod, "moderate")
    await pick(mod, message, "Close a tournament", "Mara · Quick rules")
    await dismiss(room, mod)
    for label, question in questions.items():
        await room.press(mod, question, label)
        assert "you need the Manage Messages permission" in text(question), label
        assert labels(question) == []
    assert "Jo" in await board(room)
    assert not await is_barred(room, room.jo)
    other = room.member("Other", manage_messages=True)
    assert "Close a tournament" in menus_of(await room.command(other, "moderate"))
    assert "**Sam**\nClose this" in text(await room.command(other, "end", player=sam))
    assert "**Mara and Jo**\nClose this" in text(await room.command(other, "end", player=room.jo))


async def test_the_moderator_of_one_channel_cannot_act_on_the_whole_server(room, mod):
    await room.command(room.mara, "tournament")
    room.channel = room.guild.create_text_channel(
        "own", overwrites={mod: discord.PermissionOverwrite(manage_messages=True)}
    )
    question = await asked(room, mod, room.jo, "Bar from ranked play")
    await dismiss(room, mod)
    await room.press(mod, question, "Bar from ranked play")
    assert "a role with Manage Messages" in text(question)
    assert not await is_barred(room, room.jo)
    message = await room.command(mod, "moderate")
    assert "Close a tournament" not in menus_of(message)
    await pick(mod, message, "Pick a member", room.jo)
    assert menus_of(message) == {}


async def test_the_card_of_an_open_tournament_loses_a_removed_result(room, mod):
    card = await room.command(room.mara, "tournament")
    entered = await room.press(room.jo, card, "Play")
    await room.play_out(room.jo, entered.followups[-1] if entered.followups else entered.response)
    await room.env.advance_time(3)
    assert "Jo" in text(card)
    await room.press(mod, await asked(room, mod, room.jo, "Remove results"), "Remove results")
    await room.env.advance_time(3)
    assert "Jo" not in text(card)
