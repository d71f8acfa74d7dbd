from bot.model.contests.standings import ContestRecord
from bot.model.refusals import Reason
from tests.support.contests import THERE, daily, record, tournament
from tests.support.service import press
from tests.support.tables import HERE, JO, MARA, refused


async def test_after_a_reset_a_finished_result_stays_removed_and_an_unfinished_game_still_counts(club):
    hers, his = await daily(club), await club.service.daily.enter(HERE, JO)
    await club.service.moderation.erase_results(HERE.guild_id)
    assert (await club.service.daily.enter(HERE, MARA)).outcome.standings.removed
    with refused(Reason.RESULT_REMOVED):
        await club.service.daily.share(press(hers), show=None)
    assert [each.name for each in (await club.play_out(his)).outcome.standings.leaders] == ["Jo"]
    assert not (await club.service.daily.enter(THERE, MARA)).outcome.standings.removed


async def test_a_moderator_removes_one_persons_results_from_one_board(club):
    service = club.service
    await daily(club)
    await service.daily.enter(THERE, MARA)
    contest_id = await tournament(club, MARA, JO)
    await service.tournaments.close(contest_id, HERE, MARA)
    await club.service.moderation.erase_results(HERE.board_id, MARA.id)
    await service.daily.enter(HERE, MARA)
    assert await record(club) == ContestRecord(streak=1)
    assert [each.name for each in (await service.tournaments.card(contest_id)).standings.leaders] == ["Jo"]
    assert (await record(club, JO)).tournaments == 1
    assert (await record(club, venue=THERE)).dailies == 1


async def test_a_moderator_lists_and_closes_only_their_own_servers_tournaments(club):
    service, contest_id = club.service, await tournament(club)
    await service.tournaments.enter(contest_id, HERE, JO)
    await service.tournaments.open(THERE, JO, None, 5)
    assert [each.id for each in await service.tournaments.open_in(HERE.guild_id)] == [contest_id]
    with refused(Reason.CONTEST_CLOSED):
        await service.tournaments.close_as_moderator(contest_id, THERE.guild_id)
    assert (await service.tournaments.close_as_moderator(contest_id, HERE.guild_id)).closed
    assert await service.tournaments.open_in(HERE.guild_id) == []


async def test_someone_who_is_barred_enters_no_contest_in_that_server(club):
    await club.sql(f"INSERT INTO bars (guild_id, user_id, name) VALUES ({HERE.guild_id}, {JO.id}, 'Jo')")
    with refused(Reason.BARRED):
        await club.service.daily.enter(HERE, JO)
    with refused(Reason.BARRED):
        await club.service.tournaments.enter(await tournament(club), HERE, JO)
    assert (await club.service.daily.enter(THERE, JO)).entry
