"""What Hint and Review say."""

from bot.engine import CLASSIC, KNOCK, PASS, SCHWIMMEN, SWAP, Move
from bot.model.table.advice import Advice, Choice, Coaching, Forecast, advise
from bot.screens.table.coach import hint_screen, review_screen
from tests.support.cards import dealt, played


def coaching(*advice, alone=True):
    return Coaching(1, list(advice), 0, alone, rough=False)


def knock_or_pass(hand, played_move, stake):
    """Advice to knock, on a quick hand after its draw."""
    view = played(dealt(hand, "2D 3D 4C", then="2C"), "draw").view(0)
    return Advice(Choice(view, played_move), Forecast(KNOCK, None, 0.1, 0.1), Forecast(PASS, None, 0.4, 0.4), (), stake)


def test_a_review_leads_with_the_worst_mistake_and_only_counts_what_was_fine():
    right = knock_or_pass("AH KH 2S", KNOCK, stake=0.5)
    slips = [knock_or_pass(f"{rank}H QH 2S", PASS, stake=int(rank) / 100) for rank in "5967"]
    text = review_screen(coaching(right, *slips, right)).text
    held = [line for line in text.splitlines() if line.startswith("Holding")]
    assert [line.split()[2] for line in held] == ["9♥", "7♥", "6♥"]
    assert text.startswith("**The choice that mattered most**\nHolding")
    assert text.endswith("1 more choice could have been better.\n2 other choices were fine.")


def test_a_pass_is_named_by_the_button_that_makes_it():
    advice = knock_or_pass("AH KH 2S", PASS, stake=0.1)
    assert "You chose **Draw**." in review_screen(coaching(advice)).text
    assert "You chose **Pass**." in review_screen(coaching(advice, alone=False)).text


def test_a_hint_names_the_discards_that_are_equally_good_and_no_others():
    view = played(dealt("AH KH 2D", "7S 8S 4C", then="9C 2C", rules=CLASSIC), "draw").view(0)
    text = hint_screen(coaching(advise(Choice(view)))).text
    assert sorted(line for line in text.splitlines() if line.startswith("- ")) == [
        "- **Discard `2♣\ufe0e`**",
        "- **Discard `2♦`**",
    ]


def test_a_schwimmen_review_names_the_middles_card_and_then_the_hands():
    view = played(dealt("AH KH 7D", "7S 8S 9C", then="QH 8C 9D", rules=SCHWIMMEN), "keep").view(0)
    choice = Choice(view, Move.parse("take QH"), then=Move.parse("discard AH"))
    text = review_screen(coaching(advise(choice))).text
    assert "Middle: `Q♥ 8♣\ufe0e 9♦`" in text
    assert "You chose **Take `Q♥`, discard `A♥`**. The expert would choose **Take `Q♥`, discard `7♦`**." in text
    assert "You chose **Swap all**." in review_screen(coaching(advise(Choice(view, SWAP)))).text
