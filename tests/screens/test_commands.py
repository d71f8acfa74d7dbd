from bot.screens.commands import ADMIN_COMMANDS, COMMANDS
from tests.support.widths import line_width

ROOM = 300  # for a name and its description. More pushes Send off the demo's screen of 360 pixels.


def test_every_english_description_fits_a_phone_beside_its_name():
    described = []
    for group, commands in (("thirtyone", COMMANDS), ("thirtyone-admin", ADMIN_COMMANDS)):
        for name, words in commands.items():
            described += [(f"/{group} {name}", words.description), *words.options.items()]
    assert [text for name, text in described if line_width(f"**{name}**") + line_width(f"-# {text}") > ROOM] == []
