"""The chart of a person's banked chips over time."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import pairwise

from PIL import ImageDraw

from bot.art.canvas import Colour, Sprite, inked, traced
from bot.art.felt import INNER, MARGIN, WIDTH, Panel, bands, felt
from bot.art.lettering import lettering
from bot.art.pieces import chip
from bot.art.png import pack, stack

_HEIGHT = 380
_LEFT, _TOP, _ACROSS, _UP = 110, 100, 556, 200
_DAY = 24 * 60 * 60


def draw_chart(banked: Sequence[tuple[int, int]]) -> bytes:
    """From the time of each game, oldest first, and the total after it."""
    table = felt(bands(_HEIGHT)[0], Panel(MARGIN, MARGIN, INNER, _HEIGHT - 2 * MARGIN))
    total = banked[-1][1] if banked else 0
    table.put(chip(28), MARGIN + 20, MARGIN + 22)
    title = f"{total:,} chip{'' if total == 1 else 's'} banked"
    table.put(lettering(title, 32, Colour.GOLD, Colour.PANEL), MARGIN + 58, MARGIN + 16)
    if banked:
        _plot(table, banked)
    else:
        table.centre(lettering("No ranked games yet", 32, Colour.MUTED, Colour.PANEL), WIDTH // 2, _HEIGHT // 2 + 10)
    return stack([pack(table.pixels)])


def _plot(table: Sprite, banked: Sequence[tuple[int, int]]) -> None:
    first, last = banked[0][0], banked[-1][0]
    ceiling = next(top for power in range(12) for n in (4, 6, 10, 20) if (top := n * 10**power) >= banked[-1][1])
    for mark in (0, ceiling // 2, ceiling):
        height = _TOP + _UP - _UP * mark // ceiling
        table.pixels.paste(Colour.FELT.index, (_LEFT, height - 1, _LEFT + _ACROSS, height + 1))
        number = lettering(str(mark), 22, Colour.MUTED, Colour.PANEL)
        table.centre(number, _LEFT - 10 - number.width // 2, height)
    # The line starts at nothing, a little before the first game, and steps up at each win.
    lead = (last - first) / 20 or 1
    start, span = first - lead, last - first + 2 * lead
    points = [(start, 0), *banked, (last + lead, banked[-1][1])]
    corners = [corner for (_, old), (time, new) in pairwise(points) for corner in ((time, old), (time, new))]

    def line(pen: ImageDraw.ImageDraw, s: int) -> None:
        path = [
            ((8 + (time - start) / span * _ACROSS) * s, (8 + _UP - chips / ceiling * _UP) * s)
            for time, chips in (points[0], *corners)
        ]
        pen.line(path, 255, 4 * s, joint="curve")
        pen.circle(path[-1], 8 * s, 255)

    table.put(inked(traced(_ACROSS + 17, _UP + 17, line), Colour.GOLD, Colour.PANEL), _LEFT - 8, _TOP - 8)
    pattern = "%d %b %Y" if last - first > _DAY else "%d %b %H:%M"
    ends = [
        lettering(f"{datetime.fromtimestamp(t, UTC):{pattern}}", 22, Colour.MUTED, Colour.PANEL) for t in (first, last)
    ]
    table.put(ends[1], _LEFT + _ACROSS - ends[1].width, _TOP + _UP + 16)
    if last > first:
        table.put(ends[0], _LEFT, _TOP + _UP + 16)
