"""Numbers, and names as their owners write them."""

import unicodedata
from bisect import bisect
from functools import lru_cache

import regex
from PIL import Image, ImageDraw, features

from bot.art.canvas import Colour, clear, resized
from bot.art.typefaces import EMOJI_SIZE, OURS, Typeface, font, has, typefaces_with

Runs = tuple[tuple[Typeface, str], ...]

_SMALLEST = 20
_GRAPHEME = regex.compile(r"\X")  # such as a flag, or a letter with its accents: it is drawn whole, in one font
_WITHOUT_SHAPE = regex.compile(r"\p{Default_Ignorable_Code_Point}")  # such as what joins two emojis into one
_AS_EMOJI = "\ufe0f"  # follows a character that is meant as an emoji, though a font for text may have it too
_SHAPED = range(0x0590, 0x1C00)  # Hebrew and Arabic to the scripts of South-East Asia: wrong if set letter by letter


@lru_cache(maxsize=256)
def number(text: str, size: int, ink: Colour) -> Image.Image:
    return _set(((OURS, text),), size, ink)


@lru_cache(maxsize=256)
def name(text: str, username: str, size: int, ink: Colour, room: int) -> Image.Image:
    """Set a name in the room that it has. A long one is made smaller, and then loses whole characters."""
    text = drawable(text, username)
    if (whole := _set(_runs(text), size, ink)).width > room:
        whole = _set(_runs(text), max(size * room // whole.width, _SMALLEST), ink)
    if whole.width <= room:
        return whole
    if whole.width <= room * 1.2:
        return resized(whole, room, whole.height)
    characters = _GRAPHEME.findall(text)

    def cut_to(length: int) -> Image.Image:
        return _set(_runs("".join(characters[:length]).rstrip() + "…"), _SMALLEST, ink)

    return cut_to(bisect(range(1, len(characters)), room, key=lambda length: cut_to(length).width))


def initial(text: str, username: str, size: int, ink: Colour) -> Image.Image:
    characters = _GRAPHEME.findall(drawable(text, username))
    letter = next((each for each in characters if each[0].isalnum()), characters[0])
    return _set(_runs(_GRAPHEME.findall(letter.upper())[0]) or _runs(letter), size, ink)


def drawable(text: str, username: str) -> str:
    """Return the name, or the username if a part of the name has no font."""
    return next(each for each in (text, username, "?") if _runs(each))


@lru_cache(maxsize=512)
def _runs(text: str) -> Runs:
    """Split text among as few fonts as will do, from left to right. There are no runs if a character has no font."""
    if not features.check("raqm") and any(ord(each) in _SHAPED for each in text):
        return ()
    if _AS_EMOJI not in text and (one := _typeface_for(text)):
        return ((one, text),)
    runs: list[tuple[Typeface, str]] = []
    for character in _GRAPHEME.findall(text):
        goes_on = character.isspace() and runs and not runs[-1][0].fixed_size  # the emoji font's space is very wide
        face = runs[-1][0] if goes_on else _typeface_for(character)
        if face is None:
            return ()
        if runs and runs[-1][0] == face:
            runs[-1] = face, runs[-1][1] + character
        else:
            runs.append((face, character))
    direction = next((each for each in map(unicodedata.bidirectional, text) if each in ("L", "R", "AL")), "L")
    return tuple(runs if direction == "L" else reversed(runs))


def _typeface_for(text: str) -> Typeface | None:
    """Find the best font that has all of a text."""
    if not (letters := _WITHOUT_SHAPE.sub("", text)):
        return None
    foreign = next((each for each in letters if not has(OURS, each)), letters[0])
    return next((face for face in typefaces_with(foreign) if all(has(face, each) for each in letters)), None)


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
