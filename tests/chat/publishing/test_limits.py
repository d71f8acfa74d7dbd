"""What Discord allows an application."""

from bot.chat.delivery import courier
from tests.loopback import limits
from tests.loopback.payloads import Sitter


async def test_many_tables_after_a_restart_stay_under_the_global_limit(live, discord, quiet_deal, monkeypatch):
    tables = [await live.deal(Sitter(1, channel), Sitter(2, channel), seats=2) for channel in range(1, 8)]
    before = [discord.messages[table["id"]] for table in tables]
    monkeypatch.setattr(limits, "GLOBAL_PER_SECOND", 5)
    monkeypatch.setattr(courier, "PER_SECOND", 4)
    discord.rations = limits.Rations()
    discord.expire_tokens()
    await live.restart()
    assert discord.refused[429] == 0
    for channel, old in enumerate(before, start=1):
        [now] = live.public(channel)
        assert now is not old


async def test_an_edit_of_an_old_message_that_is_rationed_is_waited_for(live, discord, quiet_deal, monkeypatch):
    mara, jo = Sitter(1, 1), Sitter(2, 1)
    table = await live.deal(mara, jo)
    discord.expire_tokens(of={table["id"]})
    monkeypatch.setattr("tests.loopback.server.OLD_EDITS", (1, 0.5))
    discord.rations, discord.old_after = limits.Rations(), 0
    for label in ("Draw", "End turn"):
        await live.press(mara, live.newest_of(mara), label)
    assert [each["id"] for each in live.public()] == [table["id"]]
    assert "It's **user2**'s turn" in live.says(table)
