"""Finding a font that has a character: our own, or else one of the machine's."""

import shutil
import subprocess
from array import array
from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

EMOJI_SIZE = 109  # the only one that Noto's colour font has
# Where there is no fontconfig, Pillow finds these by name: Windows's, then macOS's.
_USUAL = (
    *("segoeuib.ttf", "YuGothB.ttc", "msyhbd.ttc", "malgunbd.ttf", "NirmalaB.ttf", "LeelaUIb.ttf", "seguiemj.ttf"),
    *("seguisym.ttf", "Arial Unicode.ttf"),
)
_BOLD = 200  # in fontconfig's weights


class Typeface(NamedTuple):
    file: str
    number: int = 0  # in a collection

    @property
    def fixed_size(self) -> bool:
        return "NotoColorEmoji" in self.file


OURS = Typeface(str(Path(__file__).with_name("fonts") / "Inter-Bold.otf"))


@lru_cache(maxsize=8)
def font(face: Typeface, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(face.file, EMOJI_SIZE if face.fixed_size else size, face.number)


@lru_cache(maxsize=4096)
def has(face: Typeface, character: str) -> bool:
    """Whether a font has a character. For any that it lacks, a font draws one and the same box."""
    try:
        drawn, missing = (font(face, 16).getmask(each) for each in (character, "\uffff"))
    except OSError:
        return False
    return character.isspace() or (bool(drawn.getbbox()) and bytes(drawn) != bytes(missing))


def typefaces_with(character: str) -> Iterator[Typeface]:
    """The fonts that have a character, best first."""
    if has(OURS, character):
        yield OURS
    for face, edges in _installed():
        if (edges is None or bisect(edges, ord(character)) % 2) and has(face, character):
            yield face


def list_installed() -> None:
    """List the machine's fonts now, before the event loop runs. `fc-list` takes seconds when its cache is cold."""
    _installed()


@cache
def _installed() -> list[tuple[Typeface, "array[int] | None"]]:
    """The machine's fonts, each with the edges of the ranges of characters that it covers, if they are known."""
    if not (program := shutil.which("fc-list")):
        return [(Typeface(name), None) for name in _USUAL]
    try:
        command = [program, "--format", "%{file}|%{index}|%{weight}|%{charset}\n", ":slant=0"]
        listing = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=5, check=True
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return []
    found = []
    for line in listing.splitlines():
        file, index, weight, ranges = line.rsplit("|", 3)
        spans = [[int(edge, 16) for edge in span.split("-")] for span in ranges.split()]
        edges = array("I", (edge for span in spans for edge in (span[0], span[-1] + 1)))
        boldness = abs(int(weight) - _BOLD) if weight.isdecimal() else _BOLD
        found.append((("Emoji" not in file, "Sans" not in file, boldness, file, index), edges))
    return [(Typeface(file, int(index or 0)), edges) for (*_, file, index), edges in sorted(found)]
