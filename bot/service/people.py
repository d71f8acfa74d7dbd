"""What is known of a person across tables: their preferences, and whether they are new."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from bot.model.people import Person, Preferences
from bot.service.store import TableStore
from bot.storage import people
from bot.storage.boards import results
from bot.storage.contests import contests

NOVICE_GAMES = 2
_CACHED_SECONDS = 60  # every press needs the preferences, and another process may change them


class People:
    def __init__(self, store: TableStore) -> None:
        self._database = store.database
        self._clock = store.clock
        self._cached: OrderedDict[int, tuple[int, Preferences]] = OrderedDict()
        self._drops = 0

    async def preferences(self, user_id: int) -> Preferences:
        """Return the person's preferences. A change in another process may take a minute to show."""
        now = self._clock()
        while self._cached and abs(now - next(iter(self._cached.values()))[0]) > _CACHED_SECONDS:
            self._cached.popitem(last=False)
        if user_id in self._cached:
            return self._cached[user_id][1]
        drops = self._drops
        loaded = await self._database.read(people.load, user_id)
        if drops == self._drops:  # otherwise a change may have overtaken the read
            self._cached.setdefault(user_id, (now, loaded))
        return loaded

    async def prefer(self, user_id: int, **changes: object) -> Preferences:
        """Change some of the person's preferences, and return all of them."""
        if not changes:
            return await self._database.read(people.load, user_id)
        chosen = await self._database.write(people.change, user_id, changes)
        self.drop_cached(user_id)
        return chosen

    def drop_cached(self, user_id: int) -> None:
        self._cached.pop(user_id, None)
        self._drops += 1

    async def novices(self, user_ids: Sequence[int], rules: str) -> set[int]:
        """Find those who have finished fewer than two games of a rule set, in any server or contest."""

        def is_novice(connection: Connection, user_id: int) -> bool:
            games = results.count_anywhere(connection, user_id, rules, NOVICE_GAMES)
            return (
                games < NOVICE_GAMES and games + contests.count_finished_by(connection, user_id, rules) < NOVICE_GAMES
            )

        return await self._database.read(lambda connection: {each for each in user_ids if is_novice(connection, each)})

    async def with_experience(self, person: Person, rules: str) -> Person:
        """Return the person, marked as a novice if they are new to the rule set."""
        return replace(person, novice=bool(await self.novices([person.id], rules)))
