"""`make words`: bring the catalogues up to date with the source, and list what they lack."""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from bot.screens.language import CATALOGUES

_KEYWORDS = {"_": None, "later": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


def template() -> Catalog:
    """Every sentence of the screens, with its module and what its author told translators."""
    found = Catalog()
    extracted = extract_from_dir(
        CATALOGUES.parent, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    )
    comments: list[str] = []
    for file, _line, sentence, own_comments, context in extracted:
        if own_comments or Path(file).name != "remarks.py":  # where one comment holds for a group of quips
            comments = own_comments
        found.add(sentence, locations=[(file, 0)], auto_comments=comments, context=context)
    return found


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
