"""What translators are given, and whether the catalogues have kept up with the source."""

import ast
import re
from functools import cache

import pytest
from babel.messages.pofile import read_po

from bot.screens.language import CATALOGUES, ordinal, places_in, speaking
from bot.screens.locales.__main__ import template

COMPLETE = ("de", "es", "fr", "it", "ja", "nl", "pl", "pt_BR", "ru", "sv", "tr")  # a new language may have gaps
MOST_WORDS_IN_A_SHORT_MESSAGE = 3


@cache
def messages():
    return [message for message in template() if message.id]


@cache
def catalogue(language):
    with (CATALOGUES / f"{language}.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def test_extraction_finds_every_sentence_in_the_source_and_gives_no_warning(capsys):
    extracted = {forms(message.id)[0] for message in template() if message.id}
    assert capsys.readouterr().err == ""
    written = set()
    for file in CATALOGUES.parents[1].rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
            if name in ("_", "later", "ngettext", "pgettext"):
                sentence = node.args[1 if name == "pgettext" else 0]
                assert not isinstance(sentence, ast.JoinedStr | ast.BinOp), f"{file}:{node.lineno}"
                if isinstance(sentence, ast.Constant):
                    written.add(sentence.value)
    assert written == extracted


def test_every_short_message_and_remark_has_a_comment_that_explains_its_placeholders():
    unexplained = []
    for message in messages():
        english = forms(message.id)[0]
        is_short = len(re.findall(r"\S*\w\S*", english)) <= MOST_WORDS_IN_A_SHORT_MESSAGE
        is_remark = any(file.endswith("remarks.py") for file, _line in message.locations)
        comment = " ".join(each for each in message.auto_comments if not each.startswith("Room:"))
        if (is_short or is_remark) and not (comment and places_in(english) - {"n"} <= places_in(comment)):
            unexplained.append(english)
    assert unexplained == []


def test_a_modules_room_reaches_each_of_its_sentences():
    [knocked] = [message for message in messages() if message.id == "**You knocked.**"]
    assert knocked.auto_comments[-1].startswith("Room: one line of a phone")


@pytest.mark.parametrize("language", COMPLETE)
def test_a_catalogue_has_every_message_of_the_source_and_no_other(language):
    wanted = {(message.context, forms(message.id)) for message in messages()}
    entries = {(message.context, forms(message.id)): message for message in catalogue(language)}
    translated = {key for key, message in entries.items() if all(forms(message.string)) and not message.fuzzy}
    assert wanted - translated == set(), "these have no translation"
    assert entries.keys() - wanted == set(), "`make words` removes these"


@pytest.mark.parametrize("language", sorted(file.stem for file in CATALOGUES.glob("*.po")))
def test_no_line_begins_with_a_number_and_a_full_stop_which_markdown_makes_a_list(language):
    with speaking(language):
        third = ordinal(3)

    def filled(entry):
        return re.sub(r"\{(\w+)\}", lambda found: third if found[1] in ("place", "rank") else "3", entry)

    sentences = [message for message in catalogue(language) if not (message.context or "").startswith("ordinal")]
    entries = [entry for message in sentences for entry in forms(message.string)]
    assert [entry for entry in entries if re.search(r"(?m)^ *\d+\.( |$)", filled(entry))] == []
