"""Turning the pages of a long list."""

from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _
from bot.screens.screen import Button


def page_buttons(verb: Verb, prefix: str, page: int, last: int, game_id: int = 0) -> list[list[Button]]:
    """Lay out the row that turns pages, or no row if there is only one page."""

    def button(label: str, to: int, tag: str) -> Button:
        return Button(
            label, ButtonId(verb, game_id, detail=f"{prefix}{max(to, 0)}.{tag}"), disabled=not 0 <= to <= last
        )

    # Translators: a button that turns to the page before. At most 34 letters.
    back = button(_("Previous"), page - 1, "back")
    # Translators: a button that turns to the following page. At most 34 letters.
    on = button(_("Next"), page + 1, "on")
    return [[back, on]] if last else []


def page_number(page: int, last: int) -> str:
    # Translators: under a long list. {all} is the number of pages.
    return _("Page {n} of {all}", n=page + 1, all=last + 1) if last else ""
