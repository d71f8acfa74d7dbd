"""A month's end against the loopback Discord, which can lose an answer."""

from datetime import datetime

from bot.model.boards.seasons import last_season
from bot.service import Shards
from bot.service.table.deadlines import BEAT
from bot.storage.boards import seasons
from tests.loopback.in_process import InProcess
from tests.loopback.payloads import Role
from tests.support.seasons import bank
from tests.support.tables import HERE, JO, SAM

SERVER, CHANNEL, ROLE = HERE.guild_id, HERE.channel_id, Role(70)


async def crown_jo_and_sam_who_has_left(live):
    await live.discord.dispatch("GUILD_CREATE", live.discord.rosters.add(SERVER, CHANNEL, [ROLE], [JO.id]))
    await live.until(lambda: live.client.get_guild(SERVER))
    last_month = datetime.fromisoformat(f"{last_season(live.now())}-15T00:00Z")
    await bank(live.database, SERVER, int(last_month.timestamp()), {JO: 4, SAM: 4})
    await live.service.servers.change(SERVER, {}, daily_channel=CHANNEL, champions_role=ROLE.id)
    await live.wait(BEAT + 5)


async def test_an_announcement_whose_answer_is_lost_is_made_once(discord, database, monkeypatch):
    async with InProcess(discord, database, monkeypatch) as live:
        discord.drop("POST /api/channels", "answer", times=2)  # the daily post's too
        await crown_jo_and_sam_who_has_left(live)
        assert await live.database.read(seasons.unannounced, Shards(), live.now()) == {SERVER: last_season(live.now())}
        await live.wait(60, step=20)
        assert await live.database.read(seasons.unannounced, Shards(), live.now()) == {}
        [told] = [live.says(each) for each in live.public(CHANNEL) if "Champions" in live.says(each)]
    assert "**Jo** and **Sam** shared the top of the leaderboard with 4 chips each." in told


async def test_a_role_whose_answer_is_lost_is_still_taken_off(discord, database, monkeypatch):
    async with InProcess(discord, database, monkeypatch) as live:
        discord.drop("PUT /api/guilds", "answer", times=2)  # aiohttp repeats a PUT once by itself
        await crown_jo_and_sam_who_has_left(live)
        assert discord.rosters.members[SERVER][JO.id] == {ROLE.id}
        await live.service.servers.change(SERVER, {}, champions_role=None)
        await live.wait(80, step=20)
    assert discord.rosters.members[SERVER][JO.id] == set()
