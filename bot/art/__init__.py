"""Pictures: values in, PNG bytes out."""

from bot.art.chart import draw_chart
from bot.art.scene import Scene, SeatScene
from bot.art.table import draw_table

__all__ = ["Scene", "SeatScene", "draw_chart", "draw_table"]
