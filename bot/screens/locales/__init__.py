"""The catalogues, one file to a language, and compiling them. The build runs this file, so it needs only Babel."""

from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def compile_catalogues(folder: Path = Path(__file__).parent) -> None:
    """Write a .mo for each .po. An entry that is empty, fuzzy or unreadable is left out, and so shows in English."""
    for old in folder.glob("*.mo"):
        if not old.with_suffix(".po").exists():
            old.unlink()
    for source in folder.glob("*.po"):
        with source.open("rb") as file:
            catalogue = read_po(file)
        for message in list(catalogue):
            if message.pluralizable and not all(message.string or [""]):
                catalogue.delete(message.id, message.context)
        partial = source.with_suffix(".partial")
        with partial.open("wb") as file:
            write_mo(file, catalogue)
        partial.replace(source.with_suffix(".mo"))
