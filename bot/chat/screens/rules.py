"""The rules, on one phone screen."""

from bot.chat.screens.screen import Screen
from bot.chat.screens.words import lines
from bot.engine import Rules

_QUICK = (
    "- Each turn, **draw** a card. Hands grow, and passing 31 is no bust.",
    "- **Knock** before or after your draw. Everyone, you too, then draws one last card.",
    "- The lowest hand loses 1 chip, or **2** if it is the knocker's alone. Ties all lose 1.",
    "- **Exactly 31** before a knock ends the round: everyone else loses 1.",
)
_CLASSIC = (
    "- Each turn, **draw** or **take** the pile's top card, then **discard** one (not the one taken).",
    "- Or **knock** instead. Everyone else gets one last turn.",
    "- The lowest hand loses 1 chip, or **2** if it is the knocker's alone. Ties all lose 1, but for the knocker.",
    "- **31** ends the round, even after a knock: everyone else loses 1.",
)


def rules_screen(rules: Rules) -> Screen:
    text = lines(
        "Your score is the total of your **best suit**. Ace 11; king, queen, jack 10; the rest their number.",
        *(_CLASSIC if rules.discards else _QUICK),
        "- Three of one rank score 30½." if rules.three_of_a_kind else "",
        "- With no chips you ride free until your next loss." if rules.free_ride else "- With no chips you are out.",
        "The last seat in wins, and banks its chips.",
    )
    other = "quick" if rules.discards else "classic"
    footer = f"Normal bots: Dash knocks early, Sage is steady, Blaze chases 31 · Also: /thirtyone rules rules:{other}"
    return Screen(text, f"Thirty-One · {rules.name.capitalize()} rules", footer=footer)
