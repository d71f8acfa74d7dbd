import discord
import pytest

from bot.model.servers import ServerSettings
from bot.screens.servers.settings import GAME_OPTIONS, Setting
from bot.storage import servers
from tests.support.room import labels, text
from tests.support.staff import dismiss, menus_of, offered, pick

CHOOSER = "Change a setting"


@pytest.fixture
async def host(room):
    return room.member("Host", manage_guild=True, manage_roles=True)


async def stored(room):
    return await room.database.read(servers.load, room.guild.id)


async def panel_on(room, host, setting):
    panel = await room.command(host, "settings")
    await pick(host, panel, CHOOSER, setting)
    return panel


async def test_settings_are_for_manage_server(room):
    assert "Manage Server" in text(await room.command(room.jo, "settings"))
    assert "Manage Server" in text(await room.command(room.jo, "settings", rules="classic"))
    assert await stored(room) == ServerSettings()


async def test_options_change_the_defaults_of_new_games(room, host):
    assert "Three of a kind needs" in text(await room.command(host, "settings", three_of_a_kind=True))
    assert "**Bots:** expert" in text(await room.command(host, "settings", rules="classic", bots="expert"))
    await room.command(room.jo, "start")
    assert (await room.stored()).options.satisfies({"rules": "classic", "bots": "expert"})
    await room.command(host, "settings", restore_defaults=True)
    assert await stored(room) == ServerSettings()


async def test_the_panel_is_private_and_shows_every_setting(room, host):
    panel = await room.command(host, "settings")
    assert panel.ephemeral
    assert list(offered(panel, CHOOSER).values()) == [*GAME_OPTIONS, *Setting]
    for name in offered(panel, CHOOSER):
        assert f"**{name}:** " in text(panel)
    assert "**Seats:** 4" in text(panel)


async def test_the_panel_changes_every_option_of_a_game(room, host):
    panel = await room.command(host, "settings")
    picks = {
        "Rule set": "Classic rules",
        "Bots": "expert bots",
        "Seats": "6",
        "Starting chips": "2",
        "Three of a kind": "on",
        "Free ride": "on",
        "Time for a turn": "30 seconds",
        "Private solo games": "on",
        "Laps before a knock": "1",
        "Language": "Deutsch",
    }
    for setting, value in picks.items():
        await pick(host, panel, CHOOSER, setting)
        await pick(host, panel, setting, value)
        assert f"**{setting}:** {value}\n" in text(panel)
    settings = await stored(room)
    assert settings.defaults.keys() == GAME_OPTIONS.keys()
    assert settings.language == "de"
    assert "are unranked" in text(panel)


async def test_schwimmen_as_the_default_brings_its_own_chips_and_seats(room, host):
    await room.command(host, "settings", seats=9)
    panel = await panel_on(room, host, "Rule set")
    await pick(host, panel, "Rule set", "Schwimmen")
    assert "**Seats:** 8\n**Starting chips:** 3\n**Three of a kind:** on\n**Free ride:** on" in text(panel)
    assert "unranked" not in text(panel)
    await pick(host, panel, CHOOSER, "Seats")
    assert "9" not in offered(panel, "Seats")
    await room.command(room.jo, "start")
    assert (await room.stored()).options.satisfies({"rules": "schwimmen", "chips": 3})


async def test_the_panel_gives_an_option_its_default_again(room, host):
    await room.command(host, "settings", seats=6)
    panel = await panel_on(room, host, "Seats")
    await pick(host, panel, "Seats", "Default")
    assert await stored(room) == ServerSettings()


async def test_the_panel_says_why_a_pick_is_refused_and_shows_what_holds(room, host):
    panel = await panel_on(room, host, "Three of a kind")
    await pick(host, panel, "Three of a kind", "on")
    assert "⚠️ Three of a kind needs" in text(panel)
    assert [each["label"] for each in menus_of(panel)["Three of a kind"]["options"] if each["default"]] == ["Default"]


async def test_every_control_of_the_panel_checks_the_permission(room, host):
    await room.command(host, "settings", allow_channel=room.channel)
    before, panel = await stored(room), await panel_on(room, host, "Allowed channels")
    await dismiss(room, host)
    assert "Manage Server" in text((await pick(host, panel, CHOOSER, "Seats")).response)
    assert "Manage Server" in text((await pick(host, panel, "Pick channels")).response)
    assert "Manage Server" in text((await room.press(host, panel, "Allow all channels")).response)
    assert await stored(room) == before


async def test_a_category_allows_its_channels_and_their_threads(room, host):
    category = room.guild.create_category("Games")
    inside = room.guild.create_text_channel("table", category=category)
    thread = await (await room.env.bot.fetch_channel(inside.id)).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    panel = await panel_on(room, host, "Allowed channels")
    await pick(host, panel, "Pick channels", category)
    assert category.mention in text(await room.command(room.jo, "start"))
    for channel in (inside, *inside.threads):
        assert "Round 1" in text(await room.command(room.jo, "start", channel))
    assert [each.id for each in inside.threads] == [thread.id]
    await room.press(host, panel, "Allow all channels")
    assert "Round 1" in text(await room.command(room.jo, "start"))


async def test_a_deleted_channel_drops_out_of_the_settings(room, host):
    doomed = room.guild.create_text_channel("old")
    await room.command(host, "settings", allow_channel=doomed, daily_channel=doomed)
    room.env.backend.delete_channel(doomed.id)
    await room.env.settle()
    assert (await stored(room)).daily_channel is None
    assert "Round 1" in text(await room.command(room.jo, "start"))


async def test_a_start_drops_channels_deleted_meanwhile_and_keeps_hidden_ones(room):
    unseen = {room.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden, deleted = room.guild.create_text_channel("staff", overwrites=unseen).id, 404
    settings = ServerSettings(channels=frozenset({hidden, deleted}), daily_channel=deleted)
    await room.database.write(servers.change, room.guild.id, lambda _: settings)
    await room.restart()
    assert await stored(room) == ServerSettings(channels=frozenset({hidden}))


async def test_a_new_daily_channel_gets_a_post_at_once(room, host):
    news = room.guild.create_text_channel("news")
    panel = await panel_on(room, host, "Daily post")
    await pick(host, panel, "Pick a channel", news)
    assert len(news.history()) == 1
    assert f"**Daily post:** {news.mention}" in text(panel)
    assert "⚠️" not in text(panel)
    await room.press(host, panel, "Stop the daily post")
    assert (await stored(room)).daily_channel is None
    assert labels(panel) == []


async def test_a_daily_channel_says_what_the_bot_lacks_there_until_it_is_mended(room, host):
    silent = {room.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = room.guild.create_text_channel("news", overwrites=silent)
    assert "I can't make the daily post" in text(await room.command(host, "settings", daily_channel=news))
    assert "Send Messages" in text(await room.command(host, "settings"))
    assert news.history() == []

    room.env.backend.delete_overwrite(news.id, room.guild.id)
    await room.env.settle()
    assert "⚠️" not in text(await room.command(host, "settings", daily_channel=news))
    assert len(news.history()) == 1


@pytest.mark.logs_errors
async def test_a_confirmation_that_discord_fails_is_not_claimed(room, host):
    room.env.inject_error("POST", "/channels/*/messages", status=503)
    assert "I couldn't make the daily post" in text(await room.command(host, "settings", daily_channel=room.channel))
    assert room.public() == []


def bot_role(room):
    return room.env.bot.get_guild(room.guild.id).me.top_role


async def test_a_plain_role_below_the_manager_can_be_the_champions_and_be_cleared(room, host):
    role = room.guild.create_role("Champion")
    panel = await panel_on(room, host, "Champions' role")
    await pick(host, panel, "Pick a role", role)
    assert (await stored(room)).champions_role == role.id
    assert role.mention in text(panel)
    assert "⚠️" not in text(panel)
    await room.press(host, panel, "Give champions no role")
    assert (await stored(room)).champions_role is None


async def test_a_role_that_would_gain_anyone_a_permission_is_refused(room):
    higher = room.guild.create_role("Higher")
    host = room.member("Host", manage_guild=True, manage_roles=True)
    without_manage_roles = room.member("Deputy", manage_guild=True)
    plain, key = room.guild.create_role("Plain"), room.guild.create_role("Key")
    room.guild.create_text_channel("staff", overwrites={key: discord.PermissionOverwrite(manage_messages=True)})
    cases = [
        (host, room.guild.create_role("Strong", permissions=discord.Permissions(kick_members=True)), "permissions"),
        (host, key, "permissions"),
        (host, room.guild.create_role("Booster", managed=True), "decides who has"),
        (host, room.guild.default_role, "decides who has"),
        (host, higher, "can't give that role yourself"),
        (without_manage_roles, plain, "can't give that role yourself"),
    ]
    for member, role, reason in cases:
        assert reason in text(await room.command(member, "settings", champions_role=role)), role.name
        assert (await stored(room)).champions_role is None


async def test_the_panel_says_what_the_bot_lacks_to_give_the_role(room, host):
    role = room.guild.create_role("Champion")
    room.env.backend.edit_role(room.guild.id, bot_role(room).id, {"permissions": 0})
    await room.env.settle()
    assert "Manage Roles" in text(await room.command(host, "settings", champions_role=role))
    assert "Manage Roles" in text(await room.command(host, "settings"))
