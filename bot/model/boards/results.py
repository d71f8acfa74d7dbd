"""What a game came to for one person."""

from typing import NamedTuple


class Result(NamedTuple):
    user_id: int
    finished_at: int
    rules: str
    bots: str
    seats: int
    ranked: bool
    won: bool
    banked: int
    thirty_ones: int
    knocks: int
    backfires: int
    place: int | None = None
    # As the game left them, if it was ranked. Someone with nothing in the bank has no rank.
    rank: int | None = None
    streak: int | None = None
    rating_before: float | None = None
    rating: float | None = None
    rated_games: int | None = None


class NewResult(NamedTuple):
    """A result that the leaderboard has not seen yet, with who finished ahead and behind. A bot is `None`."""

    name: str
    result: Result
    ahead: tuple[int | None, ...]
    behind: tuple[int | None, ...]
    username: str = ""
