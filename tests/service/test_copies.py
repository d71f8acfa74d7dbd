"""Finding the stored copies that must be redrawn."""

from bot.model.calendar import DAY
from bot.service import Message, Role, Shards, Subject, Token
from tests.support.tables import HERE, JO, MARA, SAM


async def give_hand(club, table, person, lives=600):
    hand = Message(Role.PRIVATE, person.id, 1, Token("token", club.now + lives))
    await club.service.copies.replace(Subject.game(table.id), None, hand)


async def test_a_change_of_preferences_announces_the_open_games_that_the_person_sits_at_or_watches(club):
    over = await club.play_out(await club.start(SAM, chips=2))
    own, watched, heard = await club.start(SAM), await club.with_friends(MARA, JO), []
    await give_hand(club, await club.start(MARA), MARA)
    for table in (over, own, watched):
        await give_hand(club, table, SAM)
    club.service.copies.listen(heard.append)
    await club.service.people.prefer(SAM.id, pictures=False)
    assert {change.subject.id for change in heard} == {own.id, watched.id}


async def test_a_restart_takes_up_the_entrants_of_a_closed_contest_who_can_still_be_told(club):
    told, expired = [await club.play_out(await club.service.daily.enter(HERE, person)) for person in (MARA, JO)]
    await give_hand(club, told, MARA, lives=3 * DAY)
    await give_hand(club, expired, JO)
    assert await club.service.deadlines.unsettled(club.now + 1) == []
    club.now += 2 * DAY
    await club.service.contests.tend()
    assert await club.service.deadlines.unsettled(club.now) == [told.id]
    assert await club.process(Shards(2, (1,))).deadlines.unsettled(club.now) == []
