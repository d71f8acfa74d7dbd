"""A game night on a real database: what is stored, and presses that come together."""

import asyncio

import pytest

from bot.engine import DRAW, KNOCK
from bot.model.people import Venue
from bot.model.refusals import Reason
from bot.model.table.viewing import view_of
from tests.support.service import press
from tests.support.tables import HERE, JO, KIM, LEE, MARA, MINUTE, SAM, refused


@pytest.mark.race
async def test_everyones_next_round_counts_when_they_press_together(club, seat_0_always_wins):
    people = MARA, JO, SAM, KIM
    table = await club.with_friends(*people)
    await asyncio.gather(*(club.service.play.next_round(press(table, person)) for person in people * 2))
    table = await club.current(table)
    assert table.dealt.number == 2
    assert table.play.ready == frozenset()


async def test_a_showdown_goes_after_fifteen_seconds(club, seat_0_always_wins):
    await club.service.play.next_round(press(await club.with_friends(MARA, JO)))
    assert await club.wait(14) == []
    assert [update.table.dealt.number for update in await club.wait(1)] == [2]


async def test_a_second_tap_does_not_skip_the_deciding_showdown(club, seat_0_always_wins):
    table = await club.start(chips=2)
    decided = await club.step(table)
    assert not (await club.service.play.next_round(press(table))).changed
    assert (await club.service.play.next_round(press(decided))).changed


async def test_a_newcomer_spoils_no_button_and_is_seated_by_another_process(club, quiet_deal):
    table = await club.with_friends(MARA, JO)
    await club.service.opening.join(press(table, SAM))
    club.service = club.process()
    assert (await club.start(SAM)).id == table.id
    assert len((await club.move(table, DRAW)).dealt.round.hands[0]) == 4
    await club.move(await club.current(table), KNOCK)
    assert (await club.current(table)).seat_of(SAM.id) is not None


async def test_someone_who_waits_for_a_seat_gets_no_other_until_they_leave(club, quiet_deal):
    table, lobby = await club.with_friends(MARA, JO), await club.start(KIM, friends=True)
    await club.service.opening.join(press(table, SAM))
    with refused(Reason.SEATED_ELSEWHERE):
        await club.service.opening.join(press(lobby, SAM))
    await club.service.leaving.leave(press(table, SAM))
    assert (await club.service.opening.join(press(lobby, SAM))).changed


async def test_anyone_may_watch_friends_but_not_a_solo_game(club, quiet_deal):
    assert not (await club.service.play.look(press(await club.with_friends(MARA, JO), SAM))).changed
    with refused(Reason.NOT_SEATED):
        await club.service.play.look(press(await club.start(KIM), SAM))


async def test_a_finished_game_calls_its_people_once_and_passes_its_tally_on(club, seat_0_always_wins):
    opening = club.service.opening
    table = await club.play_out(await club.with_friends(MARA, JO, SAM, chips=2))
    first = await opening.play_again(press(table, JO))
    assert first.called == (SAM.id, MARA.id)
    await club.wait(10 * MINUTE)
    second = await opening.play_again(press(table, JO))
    assert second.called == ()
    [(name, wins)] = view_of(await club.current(second.table)).tally
    assert name.text == "Mara"
    assert wins == 1


async def test_the_promised_are_seated_unless_they_sit_elsewhere_and_stragglers_drop_in(club, seat_0_always_wins):
    opening = club.service.opening
    table = await club.with_friends(MARA, JO, SAM, KIM, chips=2)
    await club.service.leaving.quit(press(table, KIM))
    await club.service.leaving.quit(press(table, SAM))
    for person in (KIM, SAM):
        await opening.join(press(table, person))
    await club.start(SAM, friends=True)
    table = await club.play_out(await club.current(table))
    rematch = (await opening.play_again(press(table))).table
    assert [seat.name for seat in (await club.current(rematch)).seats] == ["Mara", "Jo", "Kim"]
    await club.service.leaving.leave(press(rematch, JO))
    await opening.deal(press(rematch))
    joined = (await opening.play_again(press(table, JO))).table
    assert joined.id == rematch.id
    assert view_of(joined, JO.id).reader_waits


async def test_an_onlooker_may_join_a_rematch_but_not_open_one(club, seat_0_always_wins):
    opening, table = club.service.opening, await club.with_friends(MARA, JO, chips=1)
    with refused(Reason.NOT_SEATED):
        await opening.play_again(press(table, SAM))
    await opening.play_again(press(table, JO))
    assert (await opening.play_again(press(table, SAM))).table.seat_of(SAM.id) == 2


async def test_a_rematch_is_refused_where_games_may_no_longer_start(club, seat_0_always_wins):
    table = await club.with_friends(MARA, JO, chips=1)
    await club.service.servers.change(HERE.guild_id, {}, allow=7)
    with refused(Reason.CHANNEL_NOT_ALLOWED):
        await club.service.opening.play_again(press(table))


async def test_forgetting_covers_guests_and_the_tally(club, seat_0_always_wins):
    table = await club.with_friends(MARA, JO, chips=1)
    rematch = (await club.service.opening.play_again(press(table, JO))).table
    await club.service.opening.invite(press(rematch, JO), LEE)
    elsewhere = await club.with_friends(JO, SAM, seats=2, venue=Venue(7, HERE.guild_id))
    await club.service.opening.join(press(elsewhere, MARA))
    await club.forget(MARA)
    assert await club.sql(f"SELECT * FROM seats WHERE user_id = {MARA.id} OR name = 'Mara'") == []
    assert view_of(await club.current(rematch)).tally == ()
    assert view_of(await club.current(table)).victor.bot is None
    assert (await club.service.opening.join(press(rematch, LEE))).changed


async def test_every_result_of_a_table_leads_to_its_one_next_game(club, seat_0_always_wins):
    opening, results = club.service.opening, [await club.with_friends(MARA, JO, chips=1)]
    for _ in range(2):
        lobby = (await opening.play_again(press(results[-1]))).table
        await opening.join(press(lobby, JO))
        results.append((await opening.deal(press(lobby))).table)
    opened = await opening.play_again(press(results[0], JO))
    assert opened.new
    assert [each.wins for each in view_of(opened.table).tally] == [3]
    await club.service.leaving.leave(press(opened.table))
    assert [(await opening.play_again(press(each))).table.id for each in results] == [opened.table.id] * 3


@pytest.mark.race
async def test_two_results_pressed_together_open_one_lobby(club, seat_0_always_wins):
    opening, first = club.service.opening, await club.with_friends(MARA, JO, chips=1)
    second = (await opening.deal(press((await opening.play_again(press(first))).table))).table
    hers, his = await asyncio.gather(opening.play_again(press(first)), opening.play_again(press(second, JO)))
    assert hers.table.id == his.table.id
    assert [seat.carried for seat in (await club.current(hers.table)).seats] == [False, False]


async def test_a_seat_that_was_kept_for_someone_holds_them_to_nothing(club, seat_0_always_wins):
    opening, table = club.service.opening, await club.with_friends(MARA, JO, SAM, chips=1)
    rematch = (await opening.play_again(press(table))).table
    assert not (await club.start(JO)).options.friends
    await opening.join(press(await club.start(KIM, friends=True), SAM))
    assert [(seat.name, seat.carried) for seat in (await club.current(rematch)).seats] == [
        ("Mara", False),
        ("Jo", True),
    ]


async def test_a_kept_seat_is_not_lost_by_asking_to_join_a_table_that_refuses(club, seat_0_always_wins):
    opening, table = club.service.opening, await club.with_friends(MARA, JO, chips=1)
    rematch, other = (await opening.play_again(press(table))).table, await club.start(KIM, friends=True)
    await opening.lock(press(other, KIM), locked=True)
    with refused(Reason.LOCKED):
        await opening.join(press(other, JO))
    assert (await club.current(rematch)).seat_of(JO.id) == 1


async def test_a_removal_and_a_lock_are_stored_and_outlast_an_older_result(club, seat_0_always_wins):
    opening, first = club.service.opening, await club.with_friends(MARA, JO, SAM, chips=1)
    lobby = (await opening.play_again(press(first))).table
    await opening.remove(press(lobby), SAM.id)
    await opening.lock(press(lobby), locked=True)
    await opening.deal(press(lobby))
    with refused(Reason.REMOVED):
        await opening.play_again(press(first, SAM))
    await opening.play_again(press(first, JO))
    for person, reason in ((SAM, Reason.REMOVED), (KIM, Reason.LOCKED)):
        with refused(reason):
            await opening.play_again(press(first, person))


@pytest.mark.parametrize("after_the_game", [False, True])
async def test_being_forgotten_does_not_undo_a_removal(club, seat_0_always_wins, after_the_game):
    opening, first = club.service.opening, await club.with_friends(MARA, JO, SAM, chips=1)
    table = (await opening.play_again(press(first))).table
    await opening.remove(press(table), SAM.id)
    if after_the_game:
        await opening.deal(press(table))
    await club.forget(SAM)
    assert await club.sql(f"SELECT * FROM seats WHERE user_id = {SAM.id}") == []
    lobby = (await opening.play_again(press(first))).table
    with refused(Reason.LOCKED):
        await opening.join(press(lobby, SAM))
    assert (await opening.join(press(lobby, JO))).changed


async def test_a_quitter_whose_seat_was_taken_keeps_a_place_and_a_result(club, seat_0_always_wins):
    table = await club.with_friends(MARA, JO, SAM, KIM)
    await club.service.leaving.quit(press(table, KIM))
    table = await club.play_out((await club.service.opening.join(press(table, LEE))).table)
    for each in (table, await club.current(table)):
        last = view_of(each).placed[-1]
        assert (last.owner.text, last.place, last.result.place) == ("Kim", 4, 4)
    await club.forget(KIM)
    assert [seat.place for seat in view_of(await club.current(table)).placed] == [1, 2, 2, 2]
