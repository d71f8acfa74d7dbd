"""A press is answered once, whatever becomes of the first try."""

import pytest

from bot.chat.delivery import response
from tests.loopback.payloads import Sitter
from tests.support.components import text_of, walk

CALLBACK = "POST /api/interactions/*/*/callback"
MARA, JO = Sitter(1, 1), Sitter(2, 1)


def says(message):
    return text_of(message["components"])


def picture_of(message):
    return next(each["items"][0]["media"]["attachment_id"] for each in walk(message["components"]) if "items" in each)


@pytest.fixture
def mishap(request, discord, monkeypatch):
    def slow_upload():
        """Only the upload is held up. On a busy machine the deferral may be the first call to leave."""
        monkeypatch.setattr(response, "UPLOAD_BY", 0.15)
        discord.stalled_uploads = 1

    return {
        "lost request": lambda: discord.drop("callback", "request"),
        "lost answer": lambda: discord.drop("callback", "answer"),
        "502 after it went through": lambda: discord.fail("callback", 502, after_all=True),
        "slow upload": slow_upload,
    }[request.param]


DROPS = ["lost request", "lost answer"]


@pytest.mark.parametrize("mishap", [*DROPS, "502 after it went through", "slow upload"], indirect=True)
async def test_a_command_shows_one_table_that_is_kept_up_to_date(live, discord, quiet_deal, mishap):
    mishap()
    await live.command(MARA, "start")
    [table] = discord.messages.in_channel(1)
    assert picture_of(table)
    await live.wait(65)
    await live.command(MARA, "start")
    assert "older copy" in says(discord.messages[table["id"]])


@pytest.mark.parametrize("mishap", [*DROPS, "slow upload"], indirect=True)
async def test_a_move_is_acknowledged_and_shown(live, discord, quiet_deal, mishap):
    table = await live.command(MARA, "start")
    mishap()
    await live.press(MARA, table, "Draw")
    [after] = discord.messages.in_channel(1)
    assert "You got" in says(after)


@pytest.mark.parametrize("mishap", DROPS, indirect=True)
async def test_a_private_hand_never_lands_in_the_pressed_public_message(live, discord, quiet_deal, mishap):
    table = await live.command(MARA, "start", friends=True)
    await live.press(JO, table, "Join")
    await live.press(MARA, table, "Deal")
    mishap()
    await live.press(JO, table, "My hand")
    assert "Your hand" not in says(discord.messages[table["id"]])
    [hand] = [each for each in discord.messages.values() if each["reader"] == JO.user]
    assert "Your hand" in says(hand)


@pytest.mark.parametrize("mishap", DROPS, indirect=True)
async def test_a_picture_that_is_refused_at_the_second_try_still_leaves_the_text(live, discord, quiet_deal, mishap):
    discord.no_files = 50013
    mishap()
    await discord.command(MARA, "start")
    await live.until(live.public)
    assert "Your hand" in live.says(*live.public())


async def test_a_solo_press_is_one_call(live, discord, quiet_deal):
    table = await live.command(MARA, "start")
    await live.wait(60)
    discord.calls.clear()
    for label in ("Draw", "Draw", "Knock"):
        await live.press(MARA, table, label)
    assert discord.calls == {CALLBACK: 3}
