import pytest

from bot.model.options import HOUSE_SWITCHES, OPTIONS
from bot.screens.language import languages, speaking
from bot.screens.servers.settings import Setting
from tests.screens.gallery.settings import PANELS
from tests.screens.table.test_lobby import MENU_TEXT_WIDTH
from tests.support.widths import line_width


@pytest.mark.parametrize("language", languages())
def test_every_menu_of_the_panel_fits_discord_and_a_phone(language):
    with speaking(language):
        menus = [menu for panel, *arguments in PANELS for menu in panel(*arguments).menus]
    for menu in menus:
        values = [value for value, _ in menu.choices]
        assert len(set(values)) == len(values) <= 25
    texts = {text for menu in menus for text in (menu.prompt, *(label for _, label in menu.choices))}
    assert [text for text in texts if line_width(text) > MENU_TEXT_WIDTH] == []


def test_the_panel_has_every_option_that_a_server_can_set():
    assert {option.name for option in OPTIONS if option.for_servers} <= {*Setting, *HOUSE_SWITCHES}
