from bot.engine import DECK, Card
from bot.screens import emojis
from bot.screens.emojis import Sign
from bot.screens.language import speaking


def upload(names):
    emojis.use({name: 1000 + number for number, name in enumerate(names)})


def test_an_emoji_has_a_name_that_can_be_said():
    upload(emojis.names())
    assert str(emojis.card(Card.parse("2S"))) == "<:2_of_spades:1000>"
    said = [emojis.card(Card.parse(each)).name for each in ("7D", "TC", "AH")]
    assert said == ["7_of_diamonds", "10_of_clubs", "ace_of_hearts"]
    assert (emojis.face(2).name, emojis.sign(Sign.CHIP).name, emojis.back().name) == ("owl", "chip", "face_down_card")


def test_no_card_is_an_emoji_while_one_is_missing():
    upload(name for name in emojis.names() if name != "9_of_clubs")
    assert {emojis.back(), *map(emojis.card, DECK)} == {None}
    assert emojis.face(0)


def test_a_language_with_other_letters_waits_for_its_own_court_cards():
    upload(name for name in emojis.names() if name != "jack_of_clubs_b")
    assert emojis.card(Card.parse("JC"))
    with speaking("de"):
        assert set(map(emojis.card, DECK)) == {None}
        upload(emojis.names())
        said = [emojis.card(Card.parse(each)).name for each in ("JS", "QS", "KS")]
    assert said == ["jack_of_spades_b", "queen_of_spades_d", "king_of_spades"]
