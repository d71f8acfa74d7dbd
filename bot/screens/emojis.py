"""The application's own emojis: what each is called, and which of them a screen may use yet.

They come in sets: a language's cards, the bots' faces, and the signs. A set is used only once all of it is uploaded,
so a table never mixes two looks. Until then each function here gives None, and the screen writes text.
"""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple

from bot.art import COURTS, Mark, rank_of
from bot.art import emojis as art
from bot.engine import DECK, Card
from bot.screens.language import languages, speaking
from bot.screens.words import court_letters

Painter = Callable[[], bytes]

_BACK = "face_down_card"
_RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_FACES = ("penguin", "hare", "owl", "fox", "mouse", "frog", "cat", "raccoon", "bear")  # by the bot's number


class Sign(StrEnum):
    """The emojis that are neither a card nor a bot's face, by their names."""

    CHIP = "chip"
    LIFE_RING = "life_ring"
    PERSON = "person"  # stands where a bot has its face
    KNOCKED = "knocked"
    AWAY = "away"
    OUT = "out"
    READY = "ready"


_SIGN_PAINTERS: dict[str, Painter] = {
    Sign.CHIP: art.draw_chip,
    Sign.LIFE_RING: art.draw_life_ring,
    Sign.PERSON: art.draw_person,
    **{Sign[mark.name]: partial(art.draw_mark, mark) for mark in Mark},
}
_SIGNS = tuple(_SIGN_PAINTERS)


class Emoji(NamedTuple):
    name: str
    id: int

    def __str__(self) -> str:
        return f"<:{self.name}:{self.id}>"


_uploaded: dict[str, int] = {}


def use(uploaded: Mapping[str, int]) -> None:
    """Tell every screen of this process which emojis the application has: their ids, by name."""
    _uploaded.clear()
    _uploaded.update(uploaded)
    _deck.cache_clear()
    _whole.cache_clear()


def card(shown: Card) -> Emoji | None:
    """A card's face, with the reader's letters for the jack, queen, king and ace."""
    return _deck(court_letters()).get(shown)


def back() -> Emoji | None:
    """A card that lies face down. It is there exactly when the reader's cards are."""
    return _deck(court_letters()).get(None)


def face(bot: int) -> Emoji | None:
    """A bot's face, by the number in its `Name`."""
    return _whole(_FACES).get(_FACES[bot])


def sign(which: Sign) -> Emoji | None:
    return _whole(_SIGNS).get(which)


def names() -> list[str]:
    """The names of all that the bot uses, the most useful first. The court cards of other languages come last."""
    return list(_painters())


def draw(name: str) -> bytes:
    return _painters()[name]()


@cache
def _painters() -> dict[str, Painter]:
    painters = _card_painters(COURTS) | {_BACK: art.draw_back} | _SIGN_PAINTERS
    painters |= {name: partial(art.draw_face, bot) for bot, name in enumerate(_FACES)}
    for language in languages():
        with speaking(language):
            painters |= _card_painters(court_letters())
    return painters


def _card_painters(courts: Sequence[str]) -> dict[str, Painter]:
    return {_card_name(each, courts): partial(art.draw_card, rank_of(each, courts), each.suit) for each in DECK}


@cache
def _deck(courts: tuple[str, ...]) -> dict[Card | None, Emoji]:
    names: dict[Card | None, str] = {None: _BACK} | {each: _card_name(each, courts) for each in DECK}
    found = _whole(tuple(names.values()))
    return {each: found[name] for each, name in names.items() if found}


@cache
def _whole(names: tuple[str, ...]) -> dict[str, Emoji]:
    """The emojis of a set, or none of them if one is missing."""
    if any(name not in _uploaded for name in names):
        return {}
    return {name: Emoji(name, _uploaded[name]) for name in names}


def _card_name(shown: Card, courts: Sequence[str]) -> str:
    """A name that a screen reader can say: `7_of_diamonds`, or `jack_of_clubs_b` for a jack that bears a B."""
    name = f"{_RANKS.get(shown.rank, shown.face)}_of_{shown.suit.name.lower()}"
    letter = rank_of(shown, courts)
    if letter == shown.face:
        return name
    return f"{name}_{''.join(unicodedata.name(each).split()[-1] for each in letter).lower()}"
