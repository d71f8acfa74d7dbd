import io
import zlib

import pytest
from PIL import Image, ImageChops

from bot.art import Scene, SeatScene, draw_chart, draw_table
from bot.art.lettering import drawable
from bot.engine import DECK
from tests.support.cards import cards

HAND = cards("AS 9S 4S TH")
BOTS = tuple(SeatScene(number, "Dash", 5, hidden=3) for number in (1, 2, 3))


def opened(png):
    zlib.decompress(png[png.index(b"IDAT") + 4 : png.rindex(b"IEND") - 8])  # Pillow does not check this checksum
    Image.open(io.BytesIO(png)).verify()
    return Image.open(io.BytesIO(png)).convert("RGB")


def solo(**changes):
    reader = SeatScene(0, "Mara", 5, cards=HAND, score=24)._replace(**changes)
    return draw_table(Scene((reader, *BOTS), "Your turn", reader=0, cards_left=30))


@pytest.mark.parametrize(
    "change", [{"chips": 4}, {"score": 25}, {"new_card": HAND[0]}, {"knocked": True}, {"lit": True}, {"name": "Jo"}]
)
def test_each_fact_shows(change):
    assert ImageChops.difference(opened(solo()), opened(solo(**change))).getbbox()


def test_suits_differ_in_shape_even_at_phone_size():
    def inked(card):
        small = opened(solo(cards=cards(card))).resize((360, 240), Image.Resampling.LANCZOS)
        return small.getchannel("G").point(lambda light: 255 * (light > 140))  # red and black alike

    for one, other in [("7S", "7H"), ("7S", "7C"), ("7S", "7D"), ("7H", "7C"), ("7H", "7D"), ("7C", "7D")]:
        assert ImageChops.difference(inked(one), inked(other)).histogram()[255] > 40


@pytest.mark.parametrize("round_over", [False, True])
@pytest.mark.parametrize(("seats", "held"), [(2, 26), (4, 13), (9, 5)])
def test_crowded_tables_stay_small(seats, held, round_over):
    shown = [
        SeatScene(number, f"{number} {'Wilhelmina' * 3}", 10, cards=DECK[number::seats][:held], score=30)
        for number in range(seats)
    ]
    backs = [seat._replace(cards=(), hidden=held) for seat in shown[1:]]
    png = draw_table(Scene(tuple(shown if round_over else [shown[0], *backs]), "Showdown", round_over, 0, 3, DECK[0]))
    assert opened(png).width == 720
    assert len(png) < 30_000


@pytest.mark.parametrize(
    ("name", "shown"),
    [("Zoë Ωμέγα Жук", "Zoë Ωμέγα Жук"), ("𝓜𝓪𝓻𝓪 🎉", "Mara"), ("山田太郎", "?"), ("مريم 1", "?"), ("🎉" * 32, "?")],
)
def test_a_name_is_never_a_row_of_boxes(name, shown):
    assert drawable(name, "?") == shown


def test_the_chart_is_drawn_for_no_game_one_game_and_a_thousand():
    histories = [[], [(10**9, 0)], [(10**9, 3)], [(10**9 + 900 * game, game // 4) for game in range(1000)]]
    assert len({opened(draw_chart(history)).tobytes() for history in histories}) == 4
