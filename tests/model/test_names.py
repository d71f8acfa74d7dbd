import pytest

from bot.model.names import cleaned, find, namesakes, shortened
from bot.model.people import Person

FAMILY, SCOTLAND = "👩\u200d👩\u200d👧", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800\u2800", "\u200b", "\U0001d159", "\uffa0 \u2060", "\u200d\ufe0f", " \u0301", ""]
)
def test_a_person_with_an_invisible_name_goes_by_their_username(blank):
    assert Person(1, blank, "luna_9").name == "luna_9"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\u3164Jo\u2800\u2800Ann\u200b", "Jo Ann"),
        ("\u202eMara\n", "Mara"),
        *((name, name) for name in (FAMILY, SCOTLAND, "❤\ufe0f", "می\u200cخواهم", "नमस्ते", "Zoe\u0308", "𝓛𝓾𝓷𝓪")),
    ],
)
def test_cleaning_drops_what_is_unseen_and_keeps_what_joins(name, shown):
    assert cleaned(name) == shown


@pytest.mark.parametrize("character", ["🇸🇪", FAMILY, SCOTLAND, "e\u0301", "👍🏽"])
def test_shortening_never_cuts_a_character_in_half(character):
    assert shortened(character * 4, 4) == character * 4
    assert shortened(character * 5, 4) == character * 3 + "…"


@pytest.mark.parametrize(
    "pair", [("Mara", "Мага"), ("Mara", "MARA"), ("Luna", "𝓛𝓾𝓷𝓪"), ("Bill", "BiII"), ("Jo", "J\u200do"), ("Ida", "ida")]
)
def test_names_that_read_the_same_are_namesakes(pair):
    assert namesakes({1: pair[0], 2: "Sam", 3: pair[1]}) == {1, 3}


@pytest.mark.parametrize("pair", [("Rene", "René"), ("Mila", "Mlla"), ("李", "林"), ("Jo", "Joe")])
def test_names_that_a_reader_can_tell_apart_are_not(pair):
    assert namesakes(dict(enumerate(pair))) == set()


@pytest.mark.parametrize(
    ("typed", "name", "place"),
    [
        ("luna", "𝓛𝓾𝓷𝓪", 0),
        ("luna", "★ Ｌｕｎａ", 1),
        *(
            ("luna", name, 0)
            for name in ("ʟᴜɴᴀ", "🅻🆄🅽🅰", "🇱\u200b🇺\u200b🇳\u200b🇦", "L u n a", "L\u0489u\u0489n\u0489a")
        ),
        ("@luna", "Luna", 0),
        ("lukasz", "Łukasz", 0),
        ("isik", "Işık", 0),
        ("o'neil", "O’Neil", 0),
        ("...", "...", 0),
        ("...", "Luna", None),
        ("rene", "RENÉ", 0),
        ("mara", "Маra", 0),
        ("иван", "Иван", 0),
        ("ida", "Ida", 0),
        ("luna", "Lena", None),
    ],
)
def test_a_name_is_found_by_its_plain_letters(typed, name, place):
    assert find(typed, name) == place
