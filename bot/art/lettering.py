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


@lru_cache(maxsize=32)
def name(text: str, username: str, size: int, ink: Colour, room: int) -> Image.Image:
    """A long name is set smaller, and then cut short."""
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
    """The whole name in as few fonts as will do, or else the username. Never a part of the name."""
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
    direction = next((way for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL")), "L")
    return tuple(runs if direction == "L" else reversed(runs))


def _set(runs: Runs, size: int, ink: Colour) -> Image.Image:
    """As tall for any text, with the capitals in the middle."""
    pieces = [_run(face, text, size, ink) for face, text in runs]
    if len(pieces) == 1:
        return pieces[0]
    line = clear(sum(piece.width for piece in pieces), pieces[0].height)
    for place, piece in enumerate(pieces):
        line.paste(piece, (sum(earlier.width for earlier in pieces[:place]), 0))
    return line


def _run(face: Typeface, text: str, size: int, ink: Colour) -> Image.Image:
    if face == OURS:
        stencil = _stencil(text, size)
        piece = clear(*stencil.size)
        piece.paste(Image.new(piece.mode, piece.size, ink), mask=stencil)
        return piece
    piece = _written(face, text, size, "RGBA", (*ink, 0), ink).convert("RGBa")  # an emoji has colours of its own
    return resized(piece, max(piece.width * (size * 3 // 2) // piece.height, 1), size * 3 // 2)


@lru_cache(maxsize=512)
def _stencil(text: str, size: int) -> Image.Image:
    """For any ink, in a quarter of a piece's memory."""
    return _written(OURS, text, size, "L", (0,), (255,))


def _written(face: Typeface, text: str, size: int, mode: str, ground: Colour, ink: Colour) -> Image.Image:
    native = EMOJI_SIZE if face.fixed_size else size
    sheet = Image.new(mode, (int(font(face, size).getlength(text)) + 2, native * 3 // 2), ground)
    ImageDraw.Draw(sheet).text((1, native * 1.11), text, ink, font(face, size), anchor="ls", embedded_color=mode != "L")
    return sheet
