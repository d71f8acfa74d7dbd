"""One of every screen, with nine long names. Each module lists those of one part of the product."""

import importlib
import pkgutil


def views():
    """Each is a function that returns a screen, and its arguments. It can then be shown in any language."""
    parts = [importlib.import_module(f"{__name__}.{part.name}") for part in pkgutil.iter_modules(__path__)]
    return [screen for part in parts for screen in part.screens()]
