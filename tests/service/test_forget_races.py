"""What was decided before someone was forgotten is not written afterwards."""

import pytest

from bot.storage.contests import contests
from bot.storage.database.connections import ConflictError
from tests.support.tables import HERE, JO, MARA


@pytest.mark.parametrize("forgotten", [MARA, JO], ids=["its opener", "an entrant"])
@pytest.mark.race
async def test_a_tournaments_close_is_decided_again(club, forgotten):
    opened = await club.service.tournaments.open(HERE, MARA, None, 5)
    await club.service.tournaments.enter(opened.id, HERE, JO)
    await club.service.leaving.leave_everywhere(JO.id)
    stale = await club.database.read(contests.load, opened.id)
    await club.forget(forgotten)
    stale.close_early(club.now)
    with pytest.raises(ConflictError):
        await club.database.write(contests.close, stale)
