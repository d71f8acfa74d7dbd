"""What the migrations make of the contests and deals that earlier releases stored."""

from contextlib import aclosing

from bot.engine.shuffle import deck_for
from bot.model.contests.standings import ContestRecord
from bot.storage.contests import totals
from tests.storage import test_released
from tests.storage.test_released import RELEASED, restored, url
from tests.support.service import Club
from tests.support.tables import DAY, HERE, JO, MARA, NOW

__all__ = ["url"]

TODAY = NOW // DAY  # 15 January 2027, on which Mara kept 8 chips in the stored daily deal


def with_history(folder):
    """The released database, in which Mara also played on 31 December and 14 January, and Jo has begun today."""
    rows = []
    for contest_id, day in ((3, TODAY - 15), (4, TODAY - 1)):
        rows += [
            f"contests VALUES({contest_id},1,{day},NULL,NULL,NULL,'','en','quick','00',{(day + 1) * DAY},1,NULL)",
            f"entries VALUES({contest_id},{MARA.id},0,'[5, 2, []]',1)",
            f"scores VALUES({contest_id},{MARA.id},{HERE.board_id},'Mara',5,2)",
        ]
    rows += [f"entries VALUES(4,{JO.id},0,'[5, 2, []]',3)", f"entries VALUES(1,{JO.id},0,NULL,NULL)"]
    rows += [f"tournament_wins VALUES({MARA.id},{HERE.board_id},-1)"]
    (folder / "0002.sql").write_text(
        (RELEASED / "0002.sql").read_text() + "".join(f"INSERT INTO {row};\n" for row in rows)
    )
    return folder


async def test_whole_months_are_filled_in_and_running_contests_keep_their_decks(tmp_path, url, monkeypatch):
    monkeypatch.setattr(test_released, "RELEASED", with_history(tmp_path))
    async with aclosing(await restored("0002.sql", tmp_path, url)) as database:
        club = Club(database)
        assert await club.sql("SELECT month, chips, taken, days, username FROM months") == [
            ("2027-01", 13, 8, 2, "mara")
        ]
        hers, his = [await database.read(totals.record_of, HERE.board_id, each.id, TODAY) for each in (MARA, JO)]
        assert hers == ContestRecord(dailies=2, daily_chips=13, tournaments=1, tournaments_won=1, streak=1)
        assert his.streak == 4
        late = await club.service.tournaments.enter(2, HERE, MARA)
        assert late.dealt.round.deck == deck_for(late.secret, 1)


async def test_deals_that_were_chosen_against_the_old_bots_leave_the_stock(tmp_path, url):
    assert 'INSERT INTO "deals"' in (RELEASED / "0006.sql").read_text(encoding="utf-8")
    async with aclosing(await restored("0006.sql", tmp_path, url)) as database:
        assert await Club(database).sql("SELECT secret FROM deals") == []


async def test_a_daily_deal_that_runs_at_the_upgrade_goes_on_though_the_server_has_other_rules(tmp_path, url):
    classic = """UPDATE servers SET defaults = '{"rules": "classic"}';"""
    async with aclosing(await restored("0006.sql", tmp_path, url, classic)) as database:
        club = Club(database)
        assert [post async for post in club.service.daily.due_posts()] == []
        begun = await club.service.store.find(1798619204369070)
        assert begun.entry.closes_at == (TODAY + 1) * DAY
        table = await club.play_out(await club.service.daily.enter(HERE, JO))
        assert (table.id, table.outcome.standings.finished) == (begun.id, 2)
        club.now += DAY
        await club.service.contests.tend()
        assert await club.record(table, JO) is None
        [(_, post)] = [each async for each in club.service.daily.due_posts()]
        assert (post.rules, post.streak, bool(post.yesterday.named)) == ("classic", 2, True)
