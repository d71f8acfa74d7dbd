"""People's names as they really have them: cleaning, comparing, searching and shortening one."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

import regex
from confusable_homoglyphs import confusables

SHORTEST = 9  # characters: a table cuts no name shorter

_GRAPHEME = regex.compile(r"\X")  # what a reader takes for one character, such as a flag or a letter with its accents
_CONTROLS = regex.compile(r"[\p{Cc}\p{Bidi_Control}\u2028\u2029]")
_SPACES = regex.compile(r"[\s\u115f\u1160\u3164\uffa0\u2800\U0001d159]+")  # and the blanks of Hangul, Braille and music
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]+")
_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_TRIMMINGS = regex.compile(r"[\u0300-\u036f\p{Me}\p{P}\s]")  # accents, marks around a letter, punctuation and spaces
# In a character's Unicode name, such as LATIN LETTER SMALL CAPITAL L.
_LATIN_LETTER = regex.compile(r"(?:LATIN|REGIONAL INDICATOR) .*\b([A-Z])(?: WITH .*)?$")


@lru_cache(maxsize=4096)
def cleaned(name: str) -> str:
    """Drop what cannot be seen, and what would disturb the text around the name. An invisible name becomes empty."""
    graphemes = _GRAPHEME.findall(_SPACES.sub(" ", _CONTROLS.sub("", name)))
    seen = (" " if each[0] == " " else each for each in graphemes if not _UNSEEN.fullmatch(each))
    return " ".join("".join(seen).split())


@lru_cache(maxsize=4096)
def shortened(name: str, at_most: int) -> str:
    """Cut a name to so many characters as a reader counts them, the last of which is then an ellipsis."""
    graphemes = _GRAPHEME.findall(name)
    return name if len(graphemes) <= at_most else "".join(graphemes[: at_most - 1]).rstrip() + "…"


def namesakes(names: Mapping[int, str]) -> set[int]:
    """Of these names by id, find the ids of those that a reader could take for another."""
    readings = {key: _readings(name) for key, name in names.items()}
    uses = Counter(reading for each in readings.values() for reading in each)
    return {key for key, each in readings.items() if any(uses[reading] > 1 for reading in each)}


def find(typed: str, name: str) -> int | None:
    """Find where a name has the typed text, whatever the case, accents, punctuation or lettering of either."""
    places = (spelling.find(wanted) for wanted in _spellings(typed) for spelling in _spellings(name))
    return min((place for place in places if place >= 0), default=None)


@lru_cache(maxsize=4096)
def _spellings(name: str) -> frozenset[str]:
    """Spell a name as someone would type it to search for it, with its accents and punctuation and without."""
    readings = _readings(name) | _readings("".join(map(_plain_letter, name)))
    return readings | {_TRIMMINGS.sub("", reading) or reading for reading in readings}


@lru_cache(maxsize=4096)
def _plain_letter(character: str) -> str:
    """Give the Latin letter that a character is a form of, as with small capitals or Ł, or else the character."""
    found = _LATIN_LETTER.search(unicodedata.name(character, ""))
    return found[1].lower() if found else character


@lru_cache(maxsize=4096)
def _readings(name: str) -> frozenset[str]:
    """Spell a name in plain lower case, once as it is written and once as it looks.

    Both are needed: "Ida" is "ida" in another case, and it looks like "lda", but "ida" does not.
    """
    written = unicodedata.normalize("NFKD", _IGNORABLE.sub("", cleaned(name)))
    return frozenset((written.casefold(), "".join(map(_looks_like, written)).casefold()))


@lru_cache(maxsize=4096)
def _looks_like(character: str) -> str:
    """Give the Latin letter that Unicode says a character can be taken for, or else the character itself."""
    found = confusables.is_confusable(character, greedy=True)
    alike = (each["c"] for each in found[0]["homoglyphs"]) if found else ()
    letters = [each for each in (character, *alike) if len(each) == 1 and each.isascii() and each.isalpha()]
    return max(letters, default=character)  # of I and l, always l
