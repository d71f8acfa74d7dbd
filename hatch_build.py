"""Compiles the catalogues for every build: a wheel, an install from a git URL, and an editable one."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def compile_catalogues(folder: Path) -> None:
    """An entry that is empty, fuzzy or unreadable is left out, and so is shown in English."""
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


class Catalogues(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogues(Path(self.root, "bot/screens/locales"))
