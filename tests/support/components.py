"""Reading a message's components, as Discord's JSON has them."""

import re

# What a simple player presses first. It knocks at its first chance after a draw, so games are short.
PREFERENCE = (":move:.*:discard", ":next:", ":move:.*:draw", ":move:.*:keep", ":move:.*:knock", ":move:.*:pass")
AS_TEXT = "\ufe0e"  # an invisible mark after a suit


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


def text_of(components):
    text = "\n".join(component["content"] for component in walk(components) if component["type"] == 10)
    return text.replace(AS_TEXT, "")


def buttons_of(components):
    """The label of each button that is not greyed out, or else the name of its emoji, with its id."""
    live = [each for each in walk(components) if each["type"] == 2 and not each.get("disabled")]
    return {(each.get("label") or each["emoji"]["name"]).replace(AS_TEXT, ""): each["custom_id"] for each in live}


def button(components, start):
    buttons = buttons_of(components)
    found = [custom_id for label, custom_id in buttons.items() if label.startswith(start)]
    assert found, f"no {start!r} among {list(buttons)} on: {text_of(components)}"
    return buttons.get(start, found[0])


def ids_of(components):
    return list(buttons_of(components).values())


def simple_press(components):
    """The id of the button that a simple player presses, in any language, or None if it has no move here."""
    ids = ids_of(components)
    return next((button_id for wanted in PREFERENCE for button_id in ids if re.search(wanted, button_id)), None)
