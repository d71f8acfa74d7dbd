"""The reader's language: its catalogue, its plurals, and how it writes numbers, lists and dates."""

import gettext
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.dates import format_date, format_skeleton
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent

from bot.model.calendar import date_of

log = logging.getLogger(__name__)

ENGLISH = "en"
CATALOGUES = Path(__file__).with_name("locales")
_spoken = ContextVar("language", default=ENGLISH)


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(file.stem for file in CATALOGUES.glob("*.mo")))


@lru_cache(maxsize=64)
def language_for(locale: str) -> str:
    """The catalogue for a locale of Discord's: its own, else one of the same language, else English."""
    exact = locale.replace("-", "_")
    related = (each for each in languages() if each.partition("_")[0] == exact.partition("_")[0])
    return exact if exact in languages() else next(related, ENGLISH)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Make every sentence inside the block in this language."""
    before = _spoken.set(language_for(language))
    try:
        yield
    finally:
        _spoken.reset(before)


def spoken() -> str:
    """The language that sentences are made in now."""
    return _spoken.get()


def _(sentence: str, /, **places: object) -> str:
    return _filled(_catalogue(_spoken.get()).gettext(sentence), sentence, places)


def ngettext(one: str, many: str, n: int, /, **places: object) -> str:
    """Translate a sentence in the form for a number, which it may show as `{n}`."""
    return _filled(_catalogue(_spoken.get()).ngettext(one, many, n), one if n == 1 else many, {"n": n, **places})


def pgettext(context: str, sentence: str, /, **places: object) -> str:
    return _filled(_catalogue(_spoken.get()).pgettext(context, sentence), sentence, places)


def later(sentence: str) -> str:
    """Marks a sentence for the catalogue, to be translated when its reader is known."""
    return sentence


def own_name(language: str) -> str:
    with speaking(language):
        # Translators: not the word for English: write "Deutsch" or "Polski". It stands in a menu. At most 22 letters.
        return pgettext("the name of this catalogue's language, in that language", "English")


@lru_cache(maxsize=1024)
def _number(value: float, digits: int, language: str) -> str:
    return format_decimal(value, "#,##0." + "0" * digits if digits else "#,##0", _locale(language))


def number(value: float, digits: int = 0) -> str:
    return _number(value, digits, _spoken.get())


def percent(share: float) -> str:
    return format_percent(share, locale=_locale(_spoken.get()))


def listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else format_list(items, locale=_locale(_spoken.get()))


def day_name(day: int) -> str:
    """Write a date, given in days since 1970."""
    return format_date(date_of(day), "medium", _locale(_spoken.get()))


def month_name(month: str) -> str:
    """Write a month such as "2027-01" with its name and year."""
    return format_skeleton("yMMMM", date.fromisoformat(f"{month}-01"), locale=_locale(_spoken.get()))


def ordinal(n: int) -> str:
    match _locale(_spoken.get()).ordinal_form(n):
        case "one":
            # Translators: a place in a ranking, for the numbers of your language's CLDR ordinal form "one".
            return pgettext("ordinal, one", "{n}st", n=n)
        case "two":
            # Translators: a place in a ranking, for the CLDR ordinal form "two".
            return pgettext("ordinal, two", "{n}nd", n=n)
        case "few":
            # Translators: a place in a ranking, for the CLDR ordinal form "few".
            return pgettext("ordinal, few", "{n}rd", n=n)
    # Translators: a place in a ranking, such as "4th", for all other numbers. Most languages use only this one.
    return pgettext("ordinal, other", "{n}th", n=n)


@lru_cache(maxsize=8192)
def places_in(sentence: str) -> frozenset[str] | None:
    """List a sentence's placeholders, or return none if a brace is broken or has a format in it."""
    try:
        parts = [(name, spec, how) for _text, name, spec, how in Formatter().parse(sentence) if name is not None]
    except ValueError:
        return None
    return None if any(spec or how for _name, spec, how in parts) else frozenset(part[0] for part in parts)


def _filled(translated: str, english: str, places: dict[str, object]) -> str:
    """Fill in a translation, or the English if the translation has other placeholders. It may leave out `{n}`."""
    if not places and "{" not in translated and translated.strip():
        return translated
    found, wanted = places_in(translated), places_in(english) or frozenset()
    sound = found is not None and wanted - {"n"} <= found <= places.keys() and translated.strip()
    shown = {name: number(value) if isinstance(value, int) else value for name, value in places.items()}
    return (translated if sound else english).format_map(shown)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language != ENGLISH:
        try:
            with (CATALOGUES / f"{language}.mo").open("rb") as file:
                return gettext.GNUTranslations(file)
        except Exception as error:
            log.error("The catalogue for %s cannot be read, so it is English: %r", language, error)
    return gettext.NullTranslations()


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language)
