import re

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from bot.chat.delivery.layout import layout
from bot.model.servers import COMMON_ZONES
from bot.players import bot_name
from bot.screens import language
from bot.screens.cards import card_name
from bot.screens.commands import ADMIN_COMMANDS, COMMANDS
from bot.screens.language import (
    CATALOGUES,
    _,
    language_for,
    languages,
    listed,
    ngettext,
    number,
    ordinal,
    places_in,
    speaking,
)
from bot.screens.locales import compile_catalogues
from bot.screens.locales.__main__ import template, update
from bot.screens.notices import REFUSALS
from bot.screens.table.buttons import Label
from tests.screens import gallery
from tests.screens.gallery.settings import FULL
from tests.support.cards import cards
from tests.support.components import buttons_of, text_of, walk

FILES = sorted(CATALOGUES.glob("*.po"))


@pytest.fixture(scope="module")
def every_screen():
    return gallery.views()


@pytest.fixture
def made_up(tmp_path, monkeypatch):
    """Installs a catalogue under a code that no real one has."""

    def clear():
        for cached in (language.languages, language.language_for, language._catalogue):
            cached.cache_clear()

    def install(catalogue):
        with (tmp_path / "eo.po").open("wb") as file:
            write_po(file, catalogue)
        compile_catalogues(tmp_path)
        monkeypatch.setattr(language, "CATALOGUES", tmp_path)
        clear()
        return speaking("eo")

    yield install
    clear()


def test_twelve_languages_and_the_locales_that_lead_to_them():
    assert languages() == ("en", "de", "es", "fr", "it", "ja", "nl", "pl", "pt_BR", "ru", "sv", "tr")
    assert list(map(language_for, ("es-419", "es-ES", "en-GB", "pt-BR", "sv-SE", "zh-CN"))) == [
        "es",
        "es",
        "en",
        "pt_BR",
        "sv",
        "en",
    ]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_every_entry_keeps_its_places_its_markup_and_its_buttons(file):
    with file.open("rb") as opened:
        catalogue = read_po(opened)
    assert "translated" in catalogue.header_comment.lower(), "the header says who or what translated it"
    commands = COMMANDS | ADMIN_COMMANDS
    descriptions = {text for words in commands.values() for text in (words.description, *words.options.values())}
    for message in filter(lambda message: message.id, catalogue):
        english = message.id[-1] if message.pluralizable else message.id
        for entry in filter(None, message.string if message.pluralizable else [message.string]):
            assert places_in(english) - {"n"} <= places_in(entry) <= places_in(english), entry
            assert "n" in places_in(entry) or "n" not in places_in(english) or message.pluralizable, entry
            assert entry.count("**") == english.count("**"), entry
            assert sorted(re.findall("`.*?`", entry)) == sorted(re.findall("`.*?`", english)), entry
            assert len(entry) <= 100 or english not in descriptions, entry


@pytest.mark.parametrize("spoken", ["en", *(file.stem for file in FILES)])
def test_every_screen_fits_discords_limits_whole(every_screen, spoken):
    with speaking(spoken):
        for show, *values in every_screen:
            screen = show(*values)
            parts = layout(screen, picture=False, file=False).to_components()
            ids = [str(button.id) for row in screen.rows for button in row]
            assert screen.text.replace("\ufe0e", "") in text_of(parts)
            assert len(list(walk(parts))) < 40
            assert len(text_of(parts)) <= 4000
            assert len(set(ids)) == len(ids)
            labels = [button.label for row in screen.rows for button in row if not button.disabled]
            assert len(set(labels)) == len(labels) or screen.text == _("Remove whom from the lobby?"), labels
            assert all(len(label) <= 34 and len(each) <= 100 for label, each in buttons_of(parts).items())
            assert all(len(row) <= 5 for row in screen.rows)
            assert not screen.picture or len(screen.picture.alt) <= 1024


@pytest.mark.parametrize("spoken", languages())
def test_no_two_of_a_tables_buttons_have_one_label(spoken):
    with speaking(spoken):
        labels = [*map(str, Label), _("Standings"), _("Share"), _("Deal"), _("Daily deal"), _("With friends")]
    assert len(set(labels)) == len(labels)


def test_cards_have_the_letters_of_their_language():
    with speaking("de"):
        assert [card_name(card) for card in cards("JS QS KS AS TS")] == ["B♠", "D♠", "K♠", "A♠", "10♠"]


def test_no_refusal_names_a_button():
    named = [text for text in REFUSALS.values() if "**" in text]
    assert named == []


def test_no_sentence_bypasses_the_catalogue(every_screen, made_up):
    def masked(sentence):
        return re.sub(r"\{\w+\}|[A-Za-z]", lambda found: found[0] if len(found[0]) > 1 else "ж", sentence)

    catalogue = Catalog("eo", fuzzy=False)
    for message in filter(lambda message: message.id, template()):
        catalogue.add(
            message.id,
            tuple(map(masked, message.id)) if message.pluralizable else masked(message.id),
            context=message.context,
        )
    not_words = [
        *map(bot_name, range(9)),
        "English",  # each language is listed under its own name
        r"</?[^>]*>",
        r"https://\S+",
        "[0-9a-f]{32,}",
        "[AKQJ][♠♥♣♦]",
        r"\bkaj\b",
        *(zone.rpartition("/")[2].replace("_", " ") for zone in (*COMMON_ZONES, FULL.time_zone)),  # IANA's names
        "America/Argentina/",
        "Januaro",  # a month's name comes from Babel
        r"\d+\W\w+\W\d{4}",
    ]
    with made_up(catalogue):
        for show, *values in every_screen:
            screen = show(*values)
            parts = [screen.title, screen.text, screen.footer, *screen.row_names]
            parts += [button.label for row in screen.rows for button in row]
            parts += [text for menu in screen.menus for text in (menu.prompt, *(label for _, label in menu.choices))]
            parts += [screen.picture.alt, screen.picture.instead, screen.picture.caption] if screen.picture else []
            assert re.findall("[A-Za-z]+", re.sub("|".join(not_words), "", "\n".join(parts))) == [], parts


@pytest.mark.parametrize(
    "broken", ["", "Rondo", "Rondo {x}", "Rondo {name", "Rondo {name.__class__}", "Rondo {name:d}"]
)
def test_a_missing_or_broken_entry_is_english_and_the_rest_is_not(made_up, broken):
    catalogue = Catalog("eo", fuzzy=False)
    catalogue.add("Round {name}", broken)
    catalogue.add("Draw", "Tiri")
    with made_up(catalogue):
        assert _("Round {name}", name="7") == "Round 7"
        assert _("Draw") == "Tiri"


def test_plurals_lists_ordinals_and_numbers_are_the_languages_own():
    def sample(spoken):
        with speaking(spoken):
            return [
                *(ngettext("{n} chip", "{n} chips", n) for n in (1, 3, 5)),
                listed(["A", "B"]),
                ordinal(22),
                number(1234.5, 2),
            ]

    assert sample("en") == ["1 chip", "3 chips", "5 chips", "A and B", "22nd", "1,234.50"]
    assert sample("ru") == ["1 фишка", "3 фишки", "5 фишек", "A и B", "22-е место", "1\u00a0234,50"]
    assert sample("pl")[:3] == ["1 żeton", "3 żetony", "5 żetonów"]
    assert sample("sv")[3:5] == ["A och B", "22:a"]


def test_an_empty_file_becomes_a_catalogue_and_what_it_lacks_is_listed(tmp_path):
    (tmp_path / "cs.po").touch()
    assert "Knock" in update(tmp_path / "cs.po", template())
    assert "nplurals=3" in (tmp_path / "cs.po").read_text()
