"""Pictures: values in, JPEG bytes out. There are no words in them but names, so one serves every language."""

from bot.art.chart import draw_chart
from bot.art.podium import draw_podium
from bot.art.portraits import avatar_from
from bot.art.scene import Mark, Scene, SeatScene
from bot.art.showdown import draw_showdown
from bot.art.table import draw_hand, draw_table

__all__ = [
    "Mark",
    "Scene",
    "SeatScene",
    "avatar_from",
    "draw_chart",
    "draw_hand",
    "draw_podium",
    "draw_showdown",
    "draw_table",
]
