import io
from itertools import combinations

from PIL import Image, ImageChops

from bot.art.emojis import draw_card
from bot.engine import DECK


def on_a_phone_without_colour(file):
    small = Image.open(io.BytesIO(file)).resize((22, 22), Image.Resampling.LANCZOS)
    return small.getchannel("G").point(lambda green: 255 if green > 140 else 0)


def test_every_card_is_told_from_every_other_by_its_shape_at_22_pixels():
    shapes = [on_a_phone_without_colour(draw_card(card.face, card.suit)) for card in DECK]
    assert min(ImageChops.difference(*pair).histogram()[255] for pair in combinations(shapes, 2)) >= 6
