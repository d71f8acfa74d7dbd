"""Managers and moderators in a server that has only people's own installs, so no channels or roles to look up."""

import logging

import pytest

from bot.model.servers import ServerSettings
from tests.loopback import payloads
from tests.loopback.in_process import InProcess

MANAGER = payloads.Sitter(7, 1, own_install=True, permissions=payloads.MANAGE_GUILD)


@pytest.fixture
async def live(discord, database, monkeypatch, caplog):
    async with InProcess(discord, database, monkeypatch) as running:
        yield running
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


async def pick(live, message, prompt, *picked):
    await (await live.discord.pick(MANAGER, live.discord.messages[message["id"]], prompt, *picked))
    await live.client.settle()


async def test_the_panel_clears_a_list_of_channels_that_are_gone(live):
    await live.service.servers.change(MANAGER.guild, {}, allow=404)
    panel = await live.command(MANAGER, "settings")
    await pick(live, panel, "Change a setting", "channels")
    await live.press(MANAGER, panel, "Allow all channels")
    assert await live.service.servers.settings(MANAGER.guild) == ServerSettings()


async def test_the_panel_refuses_a_role_that_it_cannot_check_and_promises_no_daily_post(live):
    panel = await live.command(MANAGER, "settings")
    await pick(live, panel, "Change a setting", "champions_role")
    await pick(live, panel, "Pick a role", payloads.Role(9))
    assert "I can't see that role" in live.says(panel)
    assert "**Champions' role:** off" in live.says(panel)
    await pick(live, panel, "Change a setting", "daily_channel")
    await pick(live, panel, "Pick a channel", payloads.Channel(1))
    assert "I must be in this server" in live.says(panel)


async def test_a_manager_can_bar_a_member(live):
    message = await live.command(MANAGER, "moderate")
    await pick(live, message, "Pick a member", payloads.Sitter(8, 1))
    await pick(live, message, "Pick what to do", "bar")
    await live.press(MANAGER, message, "Bar from ranked play")
    assert await live.service.servers.is_barred(MANAGER.guild, 8)


async def test_an_id_that_no_release_posted_changes_nothing(live):
    panel = await live.command(MANAGER, "settings")
    odd = ["panel:0:0:", "panel:0:0:daily_language", "moderate:0:0:", "moderate:0:0:bar.x", "moderate:0:0:member.0"]
    for each in [*odd, f"moderate:0:0:bar.{2**63}"]:
        answer = await live.press(MANAGER, panel, custom_id=f"31:{each}")
        assert "out of date" in live.says(answer), each
    assert await live.service.moderation.find(MANAGER.guild, None, 25) == []
