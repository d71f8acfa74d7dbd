"""`make words`: bring the catalogues up to date with the source, and list what they lack."""

import re
import sys
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from bot.screens.language import CATALOGUES

_KEYWORDS = {"_": None, "later": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def template() -> Catalog:
    """Every sentence of the screens, with its module and what its author told translators.

    A "Translators:" comment holds for every sentence on the next line, and a "Room:" comment for its whole module.
    """
    found = Catalog()
    extracted = extract_from_dir(
        CATALOGUES.parent, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    comments: list[str] = []
    last_place = None
    for file, line, sentence, own_comments, context in extracted:
        is_quip = Path(file).name == "remarks.py"  # where one comment holds for a group of lines
        if own_comments or not (is_quip or (file, line) == last_place):
            comments = [" ".join(own_comments)] if own_comments else []
        last_place = file, line
        found.add(sentence, locations=[(file, 0)], auto_comments=[*comments, *_room_in(file)], context=context)
    return found


@cache
def _room_in(file: str) -> list[str]:
    return re.findall("(?m)^# (Room: .*)", (CATALOGUES.parent / file).read_text(encoding="utf-8"))


def update(file: Path, sentences: Catalog) -> list[str]:
    """Update one catalogue, and return the sentences that it lacks. An empty file becomes a new catalogue."""
    with file.open("rb") as opened:
        catalogue = read_po(opened, locale=file.stem)
    catalogue.update(sentences, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.fuzzy = False
    with file.open("wb") as opened:
        write_po(opened, catalogue, width=0, include_lineno=False, ignore_obsolete=True)
    blank = [each for each in catalogue if each.fuzzy or not (each.string and all(each.string))]
    return [str(each.id[0] if each.pluralizable else each.id) for each in blank if each.id]


if __name__ == "__main__":
    wanted = template()
    for catalogue_file in sorted(CATALOGUES.glob("*.po")):
        missing = update(catalogue_file, wanted)
        sys.stdout.write(
            f"{catalogue_file.name}: {len(missing)} missing\n" + "".join(f"  {each}\n" for each in missing)
        )
