"""The real process, on a Discord that is slow, rationed and out of order."""

import asyncio
import io
import re
import signal
import sqlite3
import time
from contextlib import closing

import pytest
from PIL import Image

from bot.chat.pacing import PER_SECOND
from tests.loopback.chaos import chaos
from tests.loopback.friends import Friends
from tests.loopback.limits import Network, real_network
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player
from tests.loopback.process import BotProcess, eventually
from tests.loopback.server import Discord
from tests.support.components import buttons_of, text_of

CALLBACK = "POST /api/interactions/*/*/callback"


def says(message):
    return text_of(message["components"])


def sql(folder, statement):
    with closing(sqlite3.connect(folder / "thirtyone.db")) as database, database:
        return database.execute(statement).fetchall()


def two(channel=1, **where):
    return [Sitter(10 * channel + number, channel, **where) for number in range(2)]


@pytest.mark.parametrize("seed", [1, 2])
async def test_under_delays_refusals_and_kills_every_copy_ends_on_the_stored_version(tmp_path, seed):
    assert await chaos(tmp_path, seed) > 8


async def test_twelve_people_and_a_lobby_finish_their_games_in_one_channel_across_a_kill(discord, bot, tmp_path):
    players = [
        await Player(discord, Sitter(n, 1)).start(private=n % 4 == 0, chips=3, rules=["quick", "classic"][n % 2])
        for n in range(1, 13)
    ]
    friends = await Friends(discord, [Sitter(n, 1) for n in (1, 2, 13)]).deal(chips=2)
    unanswered = [await player.send() for player in players]
    await unanswered[0]
    await bot.kill()
    await bot.start()
    for player in players:
        player.message = discord.messages[player.message["id"]]
    await asyncio.gather(friends.play(), *(player.play_out() for player in players))
    assert sql(tmp_path, "SELECT status, count(*) FROM games GROUP BY status") == [("finished", 13)]
    assert (sql(tmp_path, "SELECT count(*) FROM results"), "Traceback" in bot.log) == ([(15,)], False)


async def test_an_answer_that_lands_late_is_mended(discord, bot):
    opener, joiner = two()
    lobby = (await (await discord.command(opener, "start", friends=True))).message
    discord.delay(CALLBACK, 0.5)
    join = await discord.press(joiner, lobby, "Join")
    await eventually(lambda: join.calls)
    await (await discord.press(opener, lobby, "Deal"))
    assert "Who's in?" in (await join).text
    await eventually(lambda: "Round 1" in says(discord.messages[lobby["id"]]))


async def test_a_press_that_came_too_late_says_so_to_its_presser_alone(discord, bot):
    mara = await Player(discord, Sitter(5, 5)).start()
    old = mara.message
    await mara.press()
    assert "didn't count" in (await (await discord.press(mara.sitter, old, custom_id="31:next:1:1:"))).text
    friends = await Friends(discord, two()).deal()
    await (await discord.press(friends.sitters[1], friends.public, custom_id=f"31:next:{friends.game}:1:"))
    await eventually(lambda: any("didn't count" in says(each) for each in discord.messages.in_channel(1)))
    assert "didn't count" not in says(friends.public)


@pytest.mark.parametrize(
    "place", [{}, {"own_install": True}, {"own_install": True, "guild": None}], ids=["shut", "no bot", "group DM"]
)
async def test_friends_play_with_no_channel_even_after_the_tables_token_has_died(tmp_path, place):
    async with Discord(Network()) as discord, BotProcess(discord, tmp_path) as bot:
        await bot.start()
        discord.shut_channels.add(1)
        friends = await Friends(discord, two(**place)).deal(rules="classic", chips=2, seats=2)
        first = friends.public
        discord.expire_tokens()
        discord.rations = None
        for sitter in friends.sitters:
            await (await friends.press(sitter, custom_id=f"31:hand:{friends.game}:0:"))
        await friends.play()
        assert (friends.public["id"] != first["id"], len(friends.copies(None))) == (True, 2)
        assert discord.channel_calls() == (0 if place else 1)
        assert not any("Your hand" in says(each) for each in discord.messages.in_channel(1) if not each["reader"])
        assert sql(tmp_path, "SELECT DISTINCT board_id FROM results") == [(friends.sitters[0].guild or 1,)]


async def test_a_lobby_that_a_server_hides_says_so_and_a_solo_game_goes_on(discord, bot):
    sitter = Sitter(1, 1, own_install=True, external_apps=False)
    await (await discord.command(sitter, "start", friends=True))
    await eventually(lambda: any("nobody can join" in says(each) for each in discord.messages.values()))
    player = Player(discord, sitter)
    player.message = (await (await discord.command(sitter, "start", friends=False, chips=2))).message
    await player.play_out()
    assert "Game over" in says(player.message)


@pytest.mark.parametrize("switched_on", [False, True])
async def test_commands_are_registered_for_user_installs_only_where_they_are_on(discord, tmp_path, switched_on):
    discord.application["integration_types_config"] |= {"1": {}} if switched_on else {}
    async with BotProcess(discord, tmp_path) as bot:
        await bot.start()
        [command] = await eventually(lambda: discord.commands)
    assert (command["integration_types"], command["contexts"]) == (
        ([0, 1], [0, 1, 2]) if switched_on else ([0], [0, 1])
    )

    def longest(part):
        own = [
            max(map(len, [part[key], *(part.get(f"{key}_localizations") or {}).values()]))
            for key in ("name", "description")
            if key in part
        ]
        return (
            sum(own)
            + len(str(part.get("value", "")))
            + sum(map(longest, part.get("options", []) + part.get("choices", [])))
        )

    assert longest(command) <= 8000
    assert all(
        len(each["description_localizations"]) == 12 and not each.get("name_localizations")
        for each in command["options"]
    )


async def test_many_tables_after_a_restart_stay_under_the_global_limit(tmp_path):
    async with Discord(Network()) as discord, BotProcess(discord, tmp_path) as bot:
        await bot.start()
        discord.patience = 30  # the burst below is only the setting up
        parties = await asyncio.gather(
            *(Friends(discord, two(n)).deal(clock=300, seats=2) for n in range(1, PER_SECOND + 10))
        )
        await bot.kill()
        discord.expire_tokens()
        sql(tmp_path, "UPDATE copies SET token = NULL")
        before, discord.network = [party.public for party in parties], real_network()
        await bot.start()
        await eventually(
            lambda: all(party.public is not old for party, old in zip(parties, before, strict=True)), every=0.1
        )
        assert (discord.refused[429], {len(party.copies(None)) for party in parties}) == (0, {1})


async def test_a_lobby_that_came_after_a_deferral_can_be_joined(discord, bot, tmp_path):
    opener, friend = two()
    with closing(sqlite3.connect(tmp_path / "thirtyone.db", isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        starting = await discord.command(opener, "start", friends=True)
        await eventually(lambda: discord.messages.in_channel(opener.channel))
    joined = await (await discord.press(friend, (await starting).message, "Join"))
    assert "room for 7 more" in joined.text


async def test_a_hung_database_gets_an_apology_and_costs_nobody_their_turn(discord, bot, tmp_path):
    friends = await Friends(discord, two()).deal(rules="classic", clock=15)
    others = [await Player(discord, Sitter(n, n)).start() for n in (5, 6)]
    with closing(sqlite3.connect(tmp_path / "thirtyone.db", isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        presses = await asyncio.gather(*[await player.send() for player in others])
        assert all("Sorry" in press.text for press in presses)
        await asyncio.sleep(4)
    await eventually(lambda: int(re.search(r"<t:(\d+)", says(friends.public))[1]) > time.time())
    assert sql(tmp_path, "SELECT sum(missed) FROM seats") == [(0,)]


async def test_setting_the_clock_back_an_hour_stops_no_table(discord, bot, tmp_path):
    friends = await Friends(discord, two()).deal(rules="classic", clock=15)
    await eventually(lambda: sql(tmp_path, "SELECT * FROM heartbeats"), every=0.1)
    bot.process.send_signal(signal.SIGUSR1)
    await eventually(lambda: "Time ran out" in says(friends.public), every=0.1)
    assert "set back" in bot.log


async def test_a_turn_that_is_shown_late_gets_its_time_back(discord, bot, tmp_path):
    friends = await Friends(discord, two()).deal(rules="classic")
    knocked_at = time.time()
    discord.delay("PATCH /api/webhooks/*/*/messages/@original", 4, times=2)
    await (await friends.press(friends.sitters[0], "Knock"))
    await eventually(lambda: sql(tmp_path, "SELECT due_at FROM games")[0][0] >= int(knocked_at) + 63, 15, every=0.1)


@pytest.mark.parametrize(("served", "drawn"), [("picture", True), ("rubbish", False), ("huge", False)])
async def test_an_avatar_is_fetched_once_off_the_presss_path_and_a_bad_one_does_no_harm(discord, bot, served, drawn):
    file = io.BytesIO()
    Image.effect_noise((128, 128), 90).save(file, "PNG")
    discord.avatar = {"picture": file.getvalue(), "rubbish": b"<html>", "huge": file.getvalue() + bytes(10**6)}[served]
    sitter, sizes = Sitter(1, 1, avatar="abc"), []
    for _ in range(2):
        sizes.append((await (await discord.command(sitter, "daily"))).upload)
        await asyncio.sleep(0.5)
    assert (sizes[0] != sizes[1], sum(count for route, count in discord.calls.items() if "/cdn/" in route)) == (
        drawn,
        1,
    )
    assert "Traceback" not in bot.log


async def test_a_whole_game_in_each_language(discord, bot):
    words = {
        "en-GB": "Game over",
        "ko": "Game over",
        "de": "Spielende",
        "es-419": "Fin de la partida",
        "fr": "Fin de partie",
    }
    words |= {"it": "Fine partita", "nl": "Einde spel", "pl": "Koniec gry", "pt-BR": "Fim de jogo", "ru": "Конец игры"}
    words |= {"sv-SE": "Spelet är slut", "tr": "Oyun bitti", "ja": "ゲーム終了"}
    for number, (locale, over) in enumerate(words.items(), start=1):
        player = await Player(discord, Sitter(number, number, locale=locale)).start(
            chips=2, rules=["quick", "classic"][number % 2]
        )
        await player.play_out()
        assert over in says(player.message)


async def test_a_shared_table_keeps_its_openers_language_and_each_hand_its_readers(discord, bot):
    friends = await Friends(discord, [Sitter(1, 1, locale="de"), Sitter(2, 1, locale="fr")]).deal()
    await (await discord.command(friends.sitters[0], "preferences", language="ja"))
    await (await discord.press(friends.sitters[0], friends.public, custom_id=f"31:hand:{friends.game}:0:"))
    await (await discord.press(friends.sitters[1], friends.public, custom_id=f"31:next:{friends.game}:0:"))
    edits = discord.calls["PATCH /api/webhooks/*/*/messages/@original"]
    await bot.kill()
    await bot.start()
    await eventually(lambda: discord.calls["PATCH /api/webhooks/*/*/messages/@original"] >= edits + 3)
    shown = [friends.public, *map(friends.hand, friends.sitters)]
    assert [
        rules in buttons_of(each["components"])
        for rules, each in zip(("Regeln", "ルール", "Règles"), shown, strict=True)
    ] == [True] * 3
