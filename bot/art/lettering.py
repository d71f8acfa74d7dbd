"""Numbers, and names as their owners write them."""

import unicodedata
from functools import lru_cache

from PIL import Image, ImageDraw, features

from bot.art.canvas import Colour, clear, resized
from bot.art.typefaces import EMOJI_SIZE, OURS, Typeface, font, has, typefaces_with

Runs = tuple[tuple[Typeface, str], ...]

_SMALLEST = 20
_JOINERS = "\u200c\u200d\ufe0e\ufe0f"
_SHAPED = range(0x0590, 0x1C00)  # Hebrew and Arabic to the scripts of South-East Asia: wrong if set letter by letter


@lru_cache(maxsize=256)
def number(text: str, size: int, ink: Colour) -> Image.Image:
    return _set(((OURS, text),), size, ink)


@lru_cache(maxsize=256)
def name(text: str, username: str, size: int, ink: Colour, room: int) -> Image.Image:
    """Set a name in the room that it has. A long one is made smaller, and then cut short."""
    runs = runs_for(text, username)
    if (whole := _set(runs, size, ink)).width > room:
        whole = _set(runs, max(size * room // whole.width, _SMALLEST), ink)
    if whole.width <= room:
        return whole
    if whole.width <= room * 1.2:
        return resized(whole, room, whole.height)
    dots = number("…", _SMALLEST, ink)
    short = whole.crop((0, 0, room, whole.height))
    short.paste(dots, (room - dots.width, 0))
    return short


def initial(text: str, username: str, size: int, ink: Colour) -> Image.Image:
    face, first = runs_for(text, username)[0]
    letter = next((each for each in first if each.isalnum()), first[0])
    return number(letter.upper()[0], size, ink) if face == OURS else _run(face, letter, size, ink)


@lru_cache(maxsize=512)
def runs_for(text: str, username: str) -> Runs:
    """Split a name among as few fonts as will do. If a part has no font, the username is taken instead."""
    return _runs(text) or _runs(username) or ((OURS, "?"),)


def _runs(text: str) -> Runs:
    text = "".join(each for each in text if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf")).strip()
    letters = [each for each in text if each not in _JOINERS]
    if not letters or (not features.check("raqm") and any(ord(each) in _SHAPED for each in letters)):
        return ()
    foreign = next((each for each in letters if not has(OURS, each)), letters[0])
    if one := next((face for face in typefaces_with(foreign) if all(has(face, each) for each in letters)), None):
        return ((one, text),)
    runs: list[tuple[Typeface, str]] = []
    for character in text:
        attached = character in _JOINERS or unicodedata.category(character)[0] in "MZ"
        goes_on = runs and attached and (character in _JOINERS or has(runs[-1][0], character))
        face = runs[-1][0] if goes_on else next(typefaces_with(character), None)
        if face is None:
            return ()
        if runs and runs[-1][0] == face:
            runs[-1] = face, runs[-1][1] + character
        else:
            runs.append((face, character))
    direction = next((each for each in map(unicodedata.bidirectional, text) if each in ("L", "R", "AL")), "L")
    return tuple(runs if direction == "L" else reversed(runs))


def _set(runs: Runs, size: int, ink: Colour) -> Image.Image:
    """Set runs on one line, which is as tall for any text and has the capitals in its middle."""
    pieces = [_run(face, text, size, ink) for face, text in runs]
    if len(pieces) == 1:
        return pieces[0]
    line = clear(sum(piece.width for piece in pieces), pieces[0].height)
    for place, piece in enumerate(pieces):
        line.paste(piece, (sum(earlier.width for earlier in pieces[:place]), 0))
    return line


def _run(face: Typeface, text: str, size: int, ink: Colour) -> Image.Image:
    """Set text in one font. An emoji keeps its own colours."""
    native = EMOJI_SIZE if face.fixed_size else size
    sheet = Image.new("RGBA", (int(font(face, size).getlength(text)) + 2, native * 3 // 2), (*ink, 0))
    ImageDraw.Draw(sheet).text((1, native * 1.11), text, ink, font(face, size), anchor="ls", embedded_color=True)
    return resized(sheet.convert("RGBa"), max(sheet.width * size // native, 1), size * 3 // 2)
