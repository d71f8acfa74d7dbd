import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageChops

from bot.art import (
    Mark,
    Scene,
    SeatScene,
    avatar_from,
    draw_chart,
    draw_podium,
    draw_showdown,
    draw_table,
    lettering,
    pieces,
    typefaces,
)
from bot.art.canvas import PAPER, encoded, felt, put
from bot.art.cards import Pack
from bot.art.lettering import drawable
from bot.engine import DECK
from tests.support.cards import cards
from tests.support.needs import missing

HAND = cards("AS 9S 4S TH")
MARA = SeatScene("Mara", 5, cards=HAND, score=24)
BOTS = tuple(SeatScene("Dash", 5, bot=number, hidden=3) for number in (1, 2, 3))


def opened(file):
    return Image.open(io.BytesIO(file)).convert("RGB")


def differ(one, other):
    """The pixels that are plainly different, at a phone's size."""
    if one.size != other.size:
        return one.width * one.height
    return sum(ImageChops.difference(one, other).convert("L").reduce(2).histogram()[40:])


def png(size, colour):
    file = io.BytesIO()
    Image.new("RGBA", size, colour).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    "change",
    [
        *({"mark": mark} for mark in Mark),
        *[
            {"chips": 4},
            {"swims": True},
            {"score": 25},
            {"new_card": HAND[0]},
            {"lit": True},
            {"name": "Jo"},
            {"bot": 4},
        ],
        {"cards": cards("AS 9S 4S 2H")},
        {"avatar": avatar_from(png((128, 128), "white"))},
    ],
    ids=lambda change: next(iter(change)),
)
@pytest.mark.parametrize("draw", [draw_table, draw_showdown])
def test_each_fact_shows(draw, change):
    plain, changed = (opened(draw(Scene((seat, *BOTS), 0, 30))) for seat in (MARA, MARA._replace(**change)))
    assert differ(plain, changed) > 10


def test_a_lost_chip_shows_at_a_glance_at_any_table():
    for others in (3, 8):
        plain, lost = (opened(draw_showdown(Scene((MARA._replace(loss=loss), *[MARA] * others)))) for loss in (0, 1))
        assert differ(plain, lost) > 500


@pytest.mark.parametrize("width", [104, 54])
def test_every_card_has_an_index_of_its_own(width):
    corners = {
        Pack().face(card, width).crop((0, 0, width // 2, width)).getchannel("G").point(lambda v: v > 150).tobytes()
        for card in DECK
    }
    assert len(corners) == 52


@pytest.mark.parametrize("seats", range(2, 10))
def test_a_table_has_one_size_in_play_and_at_a_showdown(seats):
    long_hand, out = MARA._replace(cards=DECK[:20]), SeatScene("Out", 0)
    scenes = [Scene((MARA,) * seats, 0), Scene((long_hand, *[out] * (seats - 1)), 0)]
    assert len({opened(draw(scene)).size for scene in scenes for draw in (draw_table, draw_showdown)}) == 1


@pytest.mark.parametrize(
    "change",
    [{"open_cards": DECK[:3]}, {"picked": HAND[1]}, {"closed_cards": 2}, {"courts": ("В", "Д", "К", "Т")}],
    ids=lambda change: next(iter(change)),
)
def test_the_middle_and_a_languages_letters_show(change):
    scene = Scene((MARA, *BOTS), 0, 30, HAND[1:2])
    assert differ(opened(draw_table(scene)), opened(draw_table(scene._replace(**change)))) > 10


def test_a_podium_of_two_is_centred():
    floor = opened(draw_podium([MARA._replace(place=1), BOTS[0]._replace(place=2)])).crop((0, 390, 720, 394))
    left, _, right, _ = floor.getchannel("R").point(lambda red: red > 150).getbbox()
    assert abs(left - (720 - right)) <= 2


def placed(*places):
    return [SeatScene(f"No. {number}", 3, place=place, lit=place == 1) for number, place in enumerate(places)]


@pytest.mark.parametrize("places", [(1, 1), (1, 2, 3, 3), (1, 1, 3, 3, 3, 6), (1, *[2] * 6), (1,) * 10])
def test_everyone_who_ties_is_on_the_podium_and_as_high_as_the_others(places):
    seats, rows = placed(*places), {}
    plain = opened(draw_podium(seats))
    for index, seat in enumerate(seats):
        changed = opened(draw_podium([*seats[:index], seat._replace(bot=4), *seats[index + 1 :]]))
        _, top, _, bottom = ImageChops.difference(plain, changed).convert("L").point(lambda v: v > 60 and 255).getbbox()
        rows.setdefault(seat.place, []).append("step" if bottom - top > 60 else "list")
    assert all(len(set(each)) == 1 for each in rows.values())


@pytest.mark.parametrize("seats", range(1, 10))
def test_every_picture_is_a_palette_png_narrower_than_11_to_7(seats):
    scene = Scene((MARA,) * max(seats, 2), 0)
    podiums = placed(*range(1, seats + 1)), placed(*[1] * seats)
    for file in (draw_table(scene), draw_showdown(scene), *map(draw_podium, podiums), draw_chart((100,) * (seats + 1))):
        picture = Image.open(io.BytesIO(file))
        assert (picture.format, picture.mode) == ("PNG", "P")
        assert picture.width / picture.height < 11 / 7


def test_the_file_is_as_sharp_as_what_was_drawn():
    drawn = felt()
    Pack().fan(drawn, DECK[8:13] + DECK[21:26], set(), DECK[9], (20, 20), 104, 680)
    assert differ(drawn, opened(encoded(drawn))) == 0


def test_threads_that_draw_at_once_draw_what_one_alone_does():
    scenes = [Scene((MARA._replace(name=f"Thread {n}", cards=DECK[n : n + 5]), *BOTS), 0, n) for n in range(24)]
    with ThreadPoolExecutor(4) as threads:
        at_once = list(threads.map(draw_table, scenes))
    for cached in (lettering.name, lettering.number, pieces._name_plate):
        cached.cache_clear()
    assert at_once == list(map(draw_table, scenes))


def test_every_bot_has_a_face_of_its_own():
    faces = [opened(draw_podium([SeatScene("", 0, bot=number, place=1)])) for number in range(9)]
    assert min(differ(one, other) for place, one in enumerate(faces) for other in faces[:place]) > 500


@pytest.mark.parametrize(("seats", "held"), [(2, 26), (4, 13), (5, 10), (9, 5)])
def test_crowded_tables_stay_small(seats, held):
    noise = io.BytesIO()
    Image.effect_noise((128, 128), 90).save(noise, "PNG")
    shown = [
        SeatScene(
            f"{n} {'Wilhelmina' * 3}",
            10,
            avatar=avatar_from(noise.getvalue()),
            cards=DECK[n::seats][:held],
            score=31,
            lit=True,
            place=n + 1,
        )
        for n in range(seats)
    ]
    backs = [seat._replace(cards=(), hidden=held) for seat in shown[1:]]
    files = (
        draw_showdown(Scene(tuple(shown), 0)),
        draw_table(Scene((shown[0], *backs), 0, 3, DECK[:3])),
        draw_podium(shown),
    )
    assert all(opened(file).width == 720 and len(file) <= 60_000 for file in files)


@pytest.mark.parametrize("text", ["Mara", "Wilhelmina Xy", "Wilhelmina Wilhelmina", "さくら"])
def test_letters_on_a_ground_of_their_own_colour_leave_no_fringe(text):
    ground = Image.new("RGB", (130, 40), PAPER)
    put(ground, lettering.name(text, "username", 25, PAPER, 126), 0, 0)
    assert min(darkest for darkest, _ in ground.getextrema()) >= min(PAPER) - 2


@pytest.fixture
def noto():
    if not next(typefaces.typefaces_with("さ"), None):
        missing("Noto")


def written(text, room=1000, size=20):
    return lettering.name(text, "username", size, PAPER, room).tobytes()


@pytest.mark.parametrize("name", ["Zoë Ωμέγα Жук", "さくら", "ᴋɪɴɢ", "𝓜𝓪𝓻𝓪 🎉", "مريم", "नमस्ते", "👩‍🚀"])
def test_a_name_is_drawn_as_its_owner_writes_it(noto, name):
    assert drawable(name, "username") == name


def test_the_flag_of_scotland_is_no_black_flag(noto):
    assert written("🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f") != written("🏴")


@pytest.mark.parametrize("characters", ["Wolfgang", ["🇸🇪", "🇳🇴"], ["👩‍🚀"], ["e\u0301"], "مريموعبد"])
@pytest.mark.parametrize("room", [95, 126])
def test_a_long_name_keeps_as_many_of_its_first_characters_as_fit_whole(noto, characters, room):
    name = list(characters) * 20
    starts = (lettering.name("".join(name[:length]) + "…", "", 20, PAPER, 1000) for length in range(16))
    assert written("".join(name), room, size=25) == [each for each in starts if each.width <= room][-1].tobytes()


@pytest.mark.parametrize(
    ("name", "shown"), [("🇸🇪🇳🇴", "🇸🇪"), ("e\u0301lodie", "E\u0301"), ("🎉 mara", "M"), ("مريم 🎉", "م")]
)
def test_an_initial_is_the_first_letter_or_else_the_first_emoji_whole(noto, name, shown):
    assert lettering.initial(name, "username", 20, PAPER).tobytes() == written(shown)


@pytest.mark.parametrize(
    "name", ["すみれ", "ᴍɪɴɢ", "Mara \U0010fffd", "\u200b"]
)  # none is drawn elsewhere, and so cached
def test_on_a_machine_with_no_fonts_it_is_the_username_and_never_a_part(monkeypatch, name):
    monkeypatch.setattr(typefaces, "_installed", list)
    assert drawable(name, "username") == "username"


@pytest.mark.parametrize(
    "file", [b"", b"<svg/>", png((2000, 2000), "red"), png((64, 64), "red")[:60]], ids=["empty", "text", "large", "cut"]
)
def test_what_is_no_avatar_is_refused(file):
    with pytest.raises((OSError, ValueError)):
        avatar_from(file)


def test_the_chart_is_drawn_for_one_game_and_a_thousand():
    histories = [(100, 100), (100, 104), tuple(100 + game // 40 for game in range(1000))]
    assert len({opened(draw_chart(history)).tobytes() for history in histories}) == 3
