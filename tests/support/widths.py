"""How wide a line of a message or a row of buttons is on a phone, in Noto Sans, as the demo shows them."""

import re
import subprocess
from functools import cache

from babel.dates import format_timedelta
from PIL import ImageFont

from tests.support.needs import missing

PHONE_WIDTH = 272  # what a screen of 360 pixels leaves beside the avatar
_CARD, _GAP, _CODE_PADDING = 26, 8.4, 8
_BUTTON_PADDING, _BUTTON_GAP = 25, 8
_WIDE = re.compile("[\u2190-\U0001faff]")  # emoji and Japanese


@cache
def _font(bold):
    found = subprocess.run(["fc-match", "-f", "%{file}", f"Noto Sans:{bold * 'bold'}"], capture_output=True, text=True)
    return ImageFont.truetype(found.stdout, 100) if "NotoSans" in found.stdout else missing("Noto")


@cache
def _width(text, size, *, bold=False):
    text = re.sub("[\ufe0e\ufe0f\u200b*\\\\]", "", text)
    return size * (_font(bold).getlength(_WIDE.sub("", text)) / 100 + len(_WIDE.findall(text)))


@cache
def line_width(line, language="en"):
    size = 14 if line.startswith("-# ") else 16
    line = re.sub("<t:.*?>", format_timedelta(45, add_direction=True, locale=language), line.removeprefix("-# "))
    cards = re.findall("`(.*?)`", line)
    of_cards = sum(_CARD * len(re.findall("[♠♥♣♦]", each)) + _GAP * each.count(" ") + _CODE_PADDING for each in cards)
    parts = re.sub("`.*?`", "", line).split("**")
    return of_cards + sum(_width(part, size, bold=bool(number % 2)) for number, part in enumerate(parts))


def row_width(labels):
    return sum(_width(label, 14) * 1.04 + _BUTTON_PADDING + _BUTTON_GAP for label in labels) - _BUTTON_GAP
