"""The players' role: taking it on the daily post, and calling it from a lobby."""

import discord
import pytest

from bot.chat import discord_clock
from bot.service import Service
from tests.support.room import labels, text


@pytest.fixture
def servers(room):
    return Service(room.database, discord_clock).servers


@pytest.fixture
async def role(room, servers):
    role = room.guild.create_role("Players", mentionable=True)
    await servers.change(room.guild.id, {}, players_role=role.id)
    return role


@pytest.fixture
async def post(room, role):
    await room.command(room.member("Host", manage_guild=True), "settings", daily_channel=room.channel)
    [post] = room.public()
    return post


async def notify_me(member, post):
    return (await member.click(post, label="🔔 Notify me")).response


async def call(room, member, lobby):
    return (await room.press(member, lobby, "Call players")).response


def wears(room, member, role):
    return role.id in room.env.backend.get_member(room.guild.id, member.id).role_ids


def roles_pinged(room):
    """The roles that each call to Discord has allowed to be notified."""
    bodies = [each.json.get("data", each.json) for each in room.env.http_requests if isinstance(each.json, dict)]
    allowed = [body.get("allowed_mentions") or {} for body in bodies]
    assert not any({"roles", "everyone"} & set(each.get("parse", ())) for each in allowed)
    return [int(role) for each in allowed for role in each.get("roles", ())]


def set_permissions(room, role_id, **permissions):
    basic = {"view_channel": True, "send_messages": True, "use_application_commands": True}
    room.env.backend.edit_role(
        room.guild.id, role_id, {"permissions": discord.Permissions(**basic, **permissions).value}
    )


async def test_one_button_takes_the_role_and_drops_it(room, role, post):
    taken = await notify_me(room.jo, post)
    assert taken.ephemeral
    assert f"You now have the role {role.mention}" in text(taken)
    assert wears(room, room.jo, role)
    assert "You have dropped the role" in text(await notify_me(room.jo, post))
    assert not wears(room, room.jo, role)
    assert roles_pinged(room) == [role.id]  # by the daily post


async def test_a_role_that_has_gained_a_permission_can_be_dropped_but_not_taken(room, role, post):
    await notify_me(room.jo, post)
    set_permissions(room, role.id, ban_members=True)
    assert "permissions that other members lack" in text(await notify_me(room.mara, post))
    await notify_me(room.jo, post)
    assert not wears(room, room.mara, role)
    assert not wears(room, room.jo, role)


async def test_the_button_says_what_the_bot_lacks(room, role, post):
    set_permissions(room, room.guild.me.top_role.id)
    assert "I need the Manage Roles permission" in text(await notify_me(room.jo, post))


async def test_a_lobby_has_no_call_where_no_role_is_set_and_a_solo_table_never(room, servers, role):
    assert "Call players" not in labels(await room.command(room.mara, "start"))
    lobby = await room.command(room.jo, "start", friends=True)
    await servers.change(room.guild.id, {}, players_role=None)
    assert "no role for players" in text(await call(room, room.jo, lobby))
    await room.press(room.mara, lobby, "Join")
    assert "Call players" not in labels(lobby)
    assert roles_pinged(room) == []


async def test_a_server_has_one_call_in_half_an_hour_whatever_the_lobby_and_across_a_restart(room, role):
    called = await call(room, room.mara, await room.command(room.mara, "start", friends=True))
    assert not called.ephemeral
    assert called.content == f"{role.mention}\nMara is looking for people to play Thirty-One with."
    await room.restart()
    elsewhere = await room.command(room.jo, "start", room.guild.create_text_channel("other"), friends=True)
    refused = await call(room, room.jo, elsewhere)
    assert refused.ephemeral
    assert "can be called again at <t:" in text(refused)
    assert roles_pinged(room) == [role.id]


async def test_a_call_takes_a_seat_and_the_right_to_write_and_a_refused_one_is_not_used_up(room, role):
    muted = room.member("Muted")
    room.channel = room.guild.create_text_channel(
        "own", overwrites={muted: discord.PermissionOverwrite(send_messages=False)}
    )
    lobby = await room.command(room.mara, "start", friends=True)
    await room.press(muted, lobby, "Join")
    for member in (room.jo, muted):
        assert "Only someone who has a seat" in text(await call(room, member, lobby))
    assert roles_pinged(room) == []
    await call(room, room.mara, lobby)
    assert roles_pinged(room) == [role.id]


async def test_a_call_says_what_the_bot_lacks_to_mention_the_role(room, role):
    room.env.backend.edit_role(room.guild.id, role.id, {"mentionable": False})
    for role_id in (room.guild.id, room.guild.me.top_role.id):
        set_permissions(room, role_id)
    lobby = await room.command(room.mara, "start", friends=True)
    assert "Mention Everyone" in text(await call(room, room.mara, lobby))
    set_permissions(room, room.guild.me.top_role.id, mention_everyone=True)
    await call(room, room.mara, lobby)
    assert roles_pinged(room) == [role.id]
