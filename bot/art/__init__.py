"""Pictures and emojis: values in, PNG bytes out, on any thread. Their only words are names and cards' letters."""

from bot.art.chart import draw_chart
from bot.art.podium import draw_podium
from bot.art.portraits import avatar_from
from bot.art.scene import COURTS, Mark, Scene, SeatScene, rank_of
from bot.art.showdown import draw_showdown
from bot.art.table import draw_table

__all__ = [
    "COURTS",
    "Mark",
    "Scene",
    "SeatScene",
    "avatar_from",
    "draw_chart",
    "draw_podium",
    "draw_showdown",
    "draw_table",
    "rank_of",
]
