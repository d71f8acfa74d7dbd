"""How wide a line of a message or a row of buttons is on a phone, in Noto Sans, as the demo shows them."""

import re
import subprocess
from functools import cache

from babel.dates import format_timedelta
from PIL import ImageFont

from tests.support.needs import missing

PHONE_WIDTH = 284  # what a phone of 360 dp leaves beside the avatar
_CARD, _GAP, _CODE_PADDING = 26, 8.4, 8
_BUTTON_PADDING, _BUTTON_GAP = 32, 8
_EMOJI = 1.375  # of the text's size
_SIZES = {"-#": 14, "#": 24}
_OWN_EMOJI = re.compile(r"<:\w+:\d+>")
_WIDE = re.compile("[\u2190-\U0001faff]")  # emoji and Japanese


@cache
def _font(bold):
    found = subprocess.run(["fc-match", "-f", "%{file}", f"Noto Sans:{bold * 'bold'}"], capture_output=True, text=True)
    return ImageFont.truetype(found.stdout, 100) if "NotoSans" in found.stdout else missing("Noto")


@cache
def _width(text, size, *, bold=False):
    text = re.sub("[\ufe0e\ufe0f\u200b*~\\\\]", "", text)
    return size * (_font(bold).getlength(_WIDE.sub("", text)) / 100 + len(_WIDE.findall(text)))


@cache
def line_width(line, language="en"):
    size = _SIZES.get(line.partition(" ")[0], 16)
    line, emojis = _OWN_EMOJI.subn("", re.sub("^-?#+ ", "", line))
    line = re.sub("<t:.*?>", format_timedelta(45, add_direction=True, locale=language), line)
    cards = re.findall("`(.*?)`", line)
    of_cards = sum(_CARD * len(re.findall("[♠♥♣♦]", each)) + _GAP * each.count(" ") + _CODE_PADDING for each in cards)
    parts = re.sub("`.*?`", "", line).split("**")
    of_words = sum(_width(part, size, bold=bool(number % 2)) for number, part in enumerate(parts))
    return of_cards + of_words + emojis * size * _EMOJI


def row_width(buttons):
    def width(button):
        emoji = 16 * _EMOJI + (_BUTTON_GAP if button.label else 0) if button.emoji else 0
        return _width(button.label, 14) * 1.04 + emoji + _BUTTON_PADDING

    return sum(map(width, buttons)) + _BUTTON_GAP * (len(buttons) - 1)
