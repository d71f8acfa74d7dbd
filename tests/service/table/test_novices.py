"""Who is taught a game: someone who has finished fewer than two of its rule set."""

from bot.model.table.guests import GuestState
from tests.support.service import press
from tests.support.tables import HERE, JO, KIM, MARA, SAM


async def finish_quick_games(club, person, count=2):
    for _ in range(count):
        await club.play_out(await club.start(person, chips=1))


async def test_two_games_end_the_lessons_of_their_own_rule_set_only(club):
    await finish_quick_games(club, MARA, 1)
    second = await club.start(chips=1)
    assert second.seats[0].novice
    await club.play_out(second)
    third = await club.start(chips=1)
    assert not third.seats[0].novice
    await club.play_out(third)
    assert (await club.start(rules="schwimmen")).seats[0].novice


async def test_a_lobby_goes_by_the_rule_set_that_it_is_dealt_with(club):
    opening = club.service.opening
    await finish_quick_games(club, MARA)
    for opened_as, dealt_as, novices in (("classic", "quick", [False, True]), ("quick", "classic", [True, True])):
        lobby = await club.start(friends=True, rules=opened_as)
        await opening.join(press(lobby, JO))
        await opening.set_up(press(lobby), {"rules": dealt_as})
        await opening.deal(press(lobby))
        assert [seat.novice for seat in (await club.current(lobby)).seats[:2]] == novices
        await club.service.leaving.end(press(lobby, KIM))


async def test_a_newcomer_goes_by_the_running_games_rule_set(club):
    await finish_quick_games(club, SAM)
    table = await club.with_friends(MARA, JO, rules="classic")
    await club.service.opening.join(press(table, SAM))
    [waiting] = (await club.current(table)).guests.who_are(GuestState.WAITING)
    assert waiting.novice


async def test_a_contests_game_counts_for_its_own_rule_set(club):
    await finish_quick_games(club, MARA, 1)
    await club.play_out(await club.service.daily.enter(HERE, MARA))
    await club.play_out(await club.start(rules="classic", chips=1))
    assert await club.service.people.novices([MARA.id, JO.id], "quick") == {JO.id}
    assert await club.service.people.novices([MARA.id], "classic") == {MARA.id}
