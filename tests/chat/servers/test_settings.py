import discord
import pytest

from bot.model.servers import ServerSettings
from bot.screens.servers.settings import Setting
from bot.storage import servers
from tests.support.room import labels, text
from tests.support.staff import dismiss, offered, pick

CHOOSER = "Change a setting"
EVERYONES = discord.Permissions(view_channel=True, send_messages=True, use_application_commands=True).value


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
    assert list(offered(panel, CHOOSER).values()) == list(Setting)
    for name in offered(panel, CHOOSER):
        assert f"**{name}:** " in text(panel)
    assert "**Seats:** 4" in text(panel)


async def test_the_panel_changes_each_setting_that_has_a_list_of_values(room, host):
    panel = await room.command(host, "settings")
    picks = {
        "Rule set": "Classic rules",
        "Bots": "expert bots",
        "Seats": "6",
        "Time for a turn": "30 seconds",
        "Private solo games": "on",
        "Language": "Deutsch",
        "Daily post's hour": "18:00",
        "Weekend tournament": "on",
    }
    for setting, value in picks.items():
        await pick(host, panel, CHOOSER, setting)
        await pick(host, panel, setting, value)
        assert f"**{setting}:** {value}\n" in text(panel)
    settings = await stored(room)
    assert settings.defaults == {"rules": "classic", "bots": "expert", "seats": 6, "clock": 30, "private": True}
    assert (settings.language, settings.daily_hour, settings.weekend_tournament) == ("de", 18, True)
    assert "⚠️ The weekend tournament needs a channel" in text(panel)


async def test_the_panel_offers_three_lengths(room, host):
    panel = await panel_on(room, host, "Length of the game")
    assert list(offered(panel, "Length of the game").values()) == ["default", "3", "4", "5"]
    await pick(host, panel, "Length of the game", "Normal · 4 chips")
    assert (await stored(room)).defaults == {"chips": 4}


async def test_house_rules_outlast_a_look_at_another_rule_set(room, host):
    await room.command(host, "settings", rules="classic")
    panel = await panel_on(room, host, "House rules")
    for rule in ("Three of a kind", "Free ride", "No early knock"):
        await pick(host, panel, "House rules", f"⬜ {rule}")
    await pick(host, panel, "House rules", "✅ No early knock")
    await pick(host, panel, CHOOSER, "Rule set")
    for rules in ("Quick rules", "Schwimmen", "Classic rules"):
        await pick(host, panel, "Rule set", rules)
    assert "**House rules:** three of a kind, free ride\n" in text(panel)
    assert "are unranked" in text(panel)


async def test_a_time_zone_is_suggested_understood_or_refused(room, host):
    [suggested] = await host.autocomplete(room.channel, "thirtyone-admin settings", "time_zone", "new y")
    assert suggested["value"] == "America/New_York"
    assert len(await host.autocomplete(room.channel, "thirtyone-admin settings", "time_zone", "a")) == 25
    assert "**Time zone:** Asia/Tokyo" in text(await room.command(host, "settings", time_zone="tokyo", daily_hour=9))
    assert "no time zone called “Narnia”" in text(await room.command(host, "settings", time_zone="Narnia"))
    assert await stored(room) == ServerSettings(time_zone="Asia/Tokyo", daily_hour=9)
    await pick(host, await panel_on(room, host, "Time zone"), "Time zone", "Los Angeles")
    await room.command(host, "settings", daily_hour=0)
    assert await stored(room) == ServerSettings(time_zone="America/Los_Angeles")


async def test_the_daily_post_can_go_to_a_thread_which_stays_set_until_it_is_deleted(room, host):
    thread = await (await room.env.bot.fetch_channel(room.channel.id)).create_thread(
        name="daily", type=discord.ChannelType.public_thread
    )
    [handle] = room.channel.threads
    assert "⚠️" not in text(await room.command(host, "settings", daily_channel=handle))
    assert len(handle.history()) == 1
    await thread.edit(archived=True)  # which takes it out of the cache
    await room.env.settle()
    room.env.backend.delete_channel(room.guild.create_text_channel("other").id)
    await room.env.settle()
    assert (await stored(room)).daily_channel == thread.id
    room.env.backend.delete_channel(thread.id)
    await room.env.settle()
    assert (await stored(room)).daily_channel is None


async def test_schwimmen_as_the_default_brings_its_own_chips_and_seats(room, host):
    await room.command(host, "settings", seats=9)
    panel = await panel_on(room, host, "Rule set")
    await pick(host, panel, "Rule set", "Schwimmen")
    assert "**Seats:** 8\n**Length of the game:** 3" in text(panel)
    assert "**House rules:** three of a kind, free ride" in text(panel)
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
    await room.command(host, "settings", rules="classic")
    panel = await panel_on(room, host, "House rules")
    await room.command(host, "settings", rules="quick")
    await pick(host, panel, "House rules", "⬜ Three of a kind")
    assert "⚠️ Three of a kind needs" in text(panel)
    assert "**House rules:** off" in text(panel)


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
    await room.database.write(servers.change, room.guild.id, lambda _: settings, 0)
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
    await room.press(host, panel, "Stop using this role")
    assert (await stored(room)).champions_role is None


@pytest.mark.parametrize("setting", ["champions_role", "players_role"])
async def test_a_role_that_would_gain_anyone_a_permission_is_refused(room, setting):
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
        (host, higher, "a higher role of your own"),
        (without_manage_roles, plain, "a higher role of your own"),
    ]
    for member, role, reason in cases:
        assert reason in text(await room.command(member, "settings", **{setting: role})), role.name
        assert await stored(room) == ServerSettings()


async def test_the_panel_says_what_the_bot_lacks_to_give_the_role(room, host):
    role = room.guild.create_role("Champion")
    room.env.backend.edit_role(room.guild.id, bot_role(room).id, {"permissions": 0})
    await room.env.settle()
    assert "Manage Roles" in text(await room.command(host, "settings", champions_role=role))
    assert "Manage Roles" in text(await room.command(host, "settings"))


async def test_one_role_cannot_be_both_a_prize_and_free_to_take(room, host):
    role = room.guild.create_role("Champion")
    await room.command(host, "settings", champions_role=role)
    assert "different roles" in text(await room.command(host, "settings", players_role=role))
    assert (await stored(room)).players_role is None


@pytest.mark.parametrize("setting", ["champions_role", "players_role"])
async def test_while_a_channel_is_hidden_the_bot_offers_a_new_role_and_takes_only_that(room, host, setting):
    unseen = {room.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    room.guild.create_text_channel("staff", overwrites=unseen)  # as the gateway obscures it
    panel = await room.command(host, "settings", seats=6, **{setting: room.guild.create_role("Staff")})
    assert "hidden from me" in text(panel)
    assert await stored(room) == ServerSettings({"seats": 6})

    await room.press(host, panel, "Create a new role")
    role = room.env.bot.get_guild(room.guild.id).get_role(getattr(await stored(room), setting))
    assert role.permissions.value == 0
    assert "Create a new role" not in labels(panel)
    assert "⚠️" not in text(await room.command(host, "settings"))
    await room.command(host, "settings", restore_defaults=True)
    await room.command(host, "settings", **{setting: room.guild.roles[role.name]})
    assert getattr(await stored(room), setting) == role.id


async def test_creating_a_role_takes_manage_roles_of_the_manager_and_of_the_bot(room, host):
    deputy = room.member("Deputy", manage_guild=True)
    await room.press(deputy, panel := await panel_on(room, deputy, "Players' role"), "Create a new role")
    assert "you need the Manage Roles permission" in text(panel)
    room.env.backend.edit_role(room.guild.id, bot_role(room).id, {"permissions": 0})
    await room.press(host, panel := await panel_on(room, host, "Players' role"), "Create a new role")
    assert "I can't create a role. I need the Manage Roles permission." in text(panel)
    assert await stored(room) == ServerSettings()


async def test_the_panel_says_what_the_bot_lacks_to_mention_the_players_role(room, host):
    role, only_roles = room.guild.create_role("Players"), discord.Permissions(manage_roles=True).value
    room.env.backend.edit_role(room.guild.id, bot_role(room).id, {"permissions": only_roles})
    room.env.backend.edit_role(room.guild.id, room.guild.id, {"permissions": EVERYONES})
    assert "I can't ping the role" in text(await room.command(host, "settings", players_role=role))
    room.env.backend.edit_role(room.guild.id, role.id, {"mentionable": True})
    assert "⚠️" not in text(await room.command(host, "settings"))
    room.env.backend.delete_role(room.guild.id, role.id)
    await room.env.settle()
    assert (await stored(room)).players_role is None
