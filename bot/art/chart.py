"""The chart of a person's rating, game by game."""

from collections.abc import Sequence

from bot.art.canvas import GOLD, MARGIN, MUTED, WIDTH, Sketch, centre, encoded, felt, plate, put, sheer
from bot.art.lettering import number

_LEFT, _TOP, _ACROSS, _UP = 104, 60, 470, 332
_MOST_POINTS = 240


def draw_chart(ratings: Sequence[int]) -> bytes:
    """Draw the rating at the start and after each game. There must be at least one game."""
    table = felt()
    put(table, plate(WIDTH - 2 * MARGIN, table.height - 2 * MARGIN), MARGIN, MARGIN)
    low, high = (min(ratings) - 1) // 10 * 10, (max(ratings) + 10) // 10 * 10
    games = len(ratings) - 1

    def at(game: int, rating: float) -> tuple[float, float]:
        return 10 + _ACROSS * game / games, 10 + _UP * (high - rating) / (high - low)

    sketch = Sketch(_ACROSS + 20, _UP + 20)
    for mark in (low, (low + high) // 2, high):
        sketch.line([at(0, mark), at(games, mark)], 2, sheer(MUTED, 0.35))
        centre(table, number(str(mark), 22, MUTED), _LEFT - 36, _TOP - 10 + round(at(0, mark)[1]))
    path = [at(game, ratings[game]) for game in (*range(0, games, games // _MOST_POINTS + 1), games)]
    sketch.line(path, 5, GOLD)
    sketch.disc(*path[-1], 9, GOLD)
    put(table, sketch.done(), _LEFT - 10, _TOP - 10)
    centre(table, number(str(ratings[-1]), 44, GOLD), _LEFT + _ACROSS + 64, _TOP - 10 + round(path[-1][1]))
    for game in (0, games):
        centre(table, number(str(game), 20, MUTED), _LEFT + _ACROSS * game // games, _TOP + _UP + 24)
    return encoded(table)
