import discord
import pytest

from bot.chat.servers.roles import adds_permissions
from bot.model.boards.seasons import RoleTrouble
from bot.model.people import Person
from bot.model.servers import Obstacle
from bot.service import Service
from bot.service.table.deadlines import BEAT
from tests.support.components import text_of
from tests.support.room import text
from tests.support.seasons import bank
from tests.support.tables import DAY


@pytest.fixture
def service(room):
    return Service(room.database, lambda: int(room.env.now().timestamp()))


@pytest.fixture
def role(room):
    return room.guild.create_role("Champion")


async def crown_mara(room, service, role):
    """Let Mara lead December, and pass the first minute of January, with which SimCord's clock starts."""
    await service.servers.change(room.guild.id, {}, daily_channel=room.channel.id, champions_role=role.id)
    await bank(room.database, room.guild.id, service.clock() - DAY, {Person(room.mara.id, "Mara"): 4})
    await room.env.advance_time(60 + BEAT + 1)


def announcements(room):
    return [message for message in room.public() if "topped the leaderboard" in posted_text(message)]


def posted_text(message):
    return text_of([component.to_dict() for component in message.components])


def wears(room, role):
    return role.id in room.env.backend.get_member(room.guild.id, room.mara.id).role_ids


def role_calls(room):
    return [call for call in room.env.http_requests if "/members/" in call.path]


def set_bots_permissions(room, permissions):
    room.env.backend.edit_role(room.guild.id, room.guild.me.top_role.id, {"permissions": permissions.value})


async def test_a_champion_is_announced_once_wears_the_role_and_is_in_the_hall_of_fame(room, service, role):
    await crown_mara(room, service, role)
    await room.restart()
    await room.env.advance_time(BEAT + 1)
    [post] = announcements(room)
    assert "**Mara** topped the leaderboard with 4 chips." in posted_text(post)
    assert wears(room, role)
    assert [call.method for call in role_calls(room)] == ["GET", "PUT"]
    from_post = await room.jo.click(post, label="Hall of fame")
    from_chips = await room.press(room.jo, await room.command(room.jo, "chips"), "Hall of fame")
    for hall in (from_post.response, from_chips.response):
        assert "👑 **Mara** · 4 chips" in text(hall)
        assert hall.ephemeral
    await service.servers.change(room.guild.id, {}, champions_role=None)
    await room.env.advance_time(BEAT + 1)
    assert not wears(room, role)


async def test_a_missing_permission_is_announced_costs_no_call_and_mends_by_itself(room, service, role):
    set_bots_permissions(room, discord.Permissions.text())
    await crown_mara(room, service, role)
    [post] = announcements(room)
    assert "I need the Manage Roles permission." in posted_text(post)
    assert role_calls(room) == []
    set_bots_permissions(room, discord.Permissions(manage_roles=True))
    await room.env.advance_time(BEAT + 1)
    assert wears(room, role)
    assert await service.seasons.role_trouble(room.guild.id) is None


@pytest.mark.parametrize(
    ("change", "obstacle"),
    [
        ({"position": 99}, Obstacle.ROLE_TOO_HIGH),
        ({"permissions": discord.Permissions(ban_members=True).value}, Obstacle.ROLE_TOO_STRONG),
    ],
)
async def test_a_role_that_has_changed_since_it_was_chosen_is_not_given(room, service, role, change, obstacle):
    room.env.backend.edit_role(room.guild.id, role.id, change)
    await crown_mara(room, service, role)
    assert await service.seasons.role_trouble(room.guild.id) == RoleTrouble(role.id, obstacle)
    assert role_calls(room) == []


async def test_a_role_that_opens_a_channel_adds_a_permission(room, role):
    other = room.guild.create_role("Staff")
    hidden, shown = (discord.PermissionOverwrite(view_channel=seen) for seen in (False, True))
    room.guild.create_text_channel("staff", overwrites={room.guild.default_role: hidden, other: shown})
    room.guild.create_text_channel("open", overwrites={role: shown})
    await room.env.settle()
    assert adds_permissions(room.guild.me.guild.get_role(other.id))
    assert not adds_permissions(room.guild.me.guild.get_role(role.id))


async def test_a_champion_who_has_left_is_announced_and_not_asked_for_again_at_once(room, service, role):
    room.guild.remove_member(room.mara)
    await crown_mara(room, service, role)
    await room.env.advance_time(70)
    assert len(announcements(room)) == 1
    assert len(role_calls(room)) == 1
    assert await service.seasons.role_trouble(room.guild.id) is None


@pytest.mark.logs_errors
async def test_an_outage_of_discords_loses_neither_the_role_nor_the_announcement(room, service, role):
    room.env.inject_error("*", "/guilds/*/members/*", status=503)
    room.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await crown_mara(room, service, role)
    assert announcements(room) == []
    assert not wears(room, role)
    room.env.backend.faults.clear()
    await room.env.advance_time(150)
    assert len(announcements(room)) == 1
    assert wears(room, role)


@pytest.mark.logs_errors
async def test_a_refusal_is_recorded_and_not_repeated_at_once(room, service, role):
    room.env.inject_error("PUT", "/guilds/*/roles/*", status=403, code=50013)
    await crown_mara(room, service, role)
    await room.env.advance_time(70)
    assert await service.seasons.role_trouble(room.guild.id) == RoleTrouble(role.id, Obstacle.REFUSED)
    assert not wears(room, role)


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_champion_who_has_lost_the_role_gets_it_again_at_their_next_press(room, service, role, restarted):
    await crown_mara(room, service, role)
    if restarted:
        await room.restart()
        await room.env.advance_time(BEAT + 1)
    table = await room.command(room.mara, "start")
    calls = len(role_calls(room))
    await room.command(room.jo, "start")
    await room.step(room.mara, table)
    assert len(role_calls(room)) == calls
    for _ in range(2):
        room.env.backend.remove_member_role(room.guild.id, room.mara.id, role.id)
        await room.press(room.mara, table, "Rules")
        assert wears(room, role)


async def test_a_champion_who_comes_back_to_the_server_gets_the_role_at_once(room, service, role):
    room.guild.remove_member(room.mara)
    await crown_mara(room, service, role)
    await room.command(room.guild.add_member(room.mara.user), "rules")
    assert wears(room, role)


async def test_a_former_champion_does_not_get_the_role_back(room, service, role):
    await crown_mara(room, service, role)
    await service.moderation.erase_results(room.guild.id)
    room.env.backend.remove_member_role(room.guild.id, room.mara.id, role.id)
    await room.command(room.mara, "rules")
    assert not wears(room, role)


@pytest.mark.parametrize("created", [False, True])
async def test_while_a_channel_is_hidden_only_a_role_that_the_bot_created_is_given(room, service, role, created):
    unseen = {room.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    room.guild.create_text_channel("staff", overwrites=unseen)
    await service.servers.change(room.guild.id, {}, created_roles=frozenset([role.id] if created else []))
    await crown_mara(room, service, role)
    assert wears(room, role) == created
    assert ("hidden from me" in posted_text(announcements(room)[0])) != created
