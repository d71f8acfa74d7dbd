"""Finding the stored copies that must be redrawn."""

from bot.service import Copy, Role, Shards, Subject
from tests.support.tables import HERE, JO, MARA, SAM


async def give_hand(club, table, person, lives=600):
    hand = Copy(Role.PRIVATE, person.id, 1, "token", club.now + lives)
    await club.service.copies.save(Subject.game(table.id), [hand], [])


async def test_a_persons_open_games_are_those_that_they_sit_at_or_watch(club):
    over = await club.play_out(await club.start(SAM, chips=2))
    own, watched = await club.start(SAM), await club.with_friends(MARA, JO)
    await club.start(MARA)
    await give_hand(club, over, SAM)
    await give_hand(club, watched, SAM)
    assert await club.service.copies.open_games_read_by(SAM.id) == {own.id, watched.id}


async def test_only_finished_entries_with_a_live_token_are_followed_after_a_restart(club):
    daily = club.service.daily.enter
    followed, expired = [await club.play_out(await daily(HERE, person)) for person in (MARA, JO)]
    await give_hand(club, followed, MARA)
    await give_hand(club, expired, JO, lives=0)
    await give_hand(club, await daily(HERE, SAM), SAM)
    await give_hand(club, await club.play_out(await club.start(MARA, chips=2)), MARA)
    assert await club.service.copies.finished_entries(Shards(), club.now) == [followed.id]
    assert await club.service.copies.finished_entries(Shards(2, (1,)), club.now) == []
