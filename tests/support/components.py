"""Reading a message's components, as Discord's JSON has them."""

# What a simple player presses first. It knocks at its first chance after a draw, so games are short.
PREFERENCE = ("Discard", "Next round", "Draw last card", "Knock", "Draw")
AS_TEXT = "\ufe0e"  # an invisible mark after a suit


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


def text_of(components):
    text = "\n".join(component["content"] for component in walk(components) if component["type"] == 10)
    return text.replace(AS_TEXT, "")


def buttons_of(components):
    """Each label with its button's id."""
    return {each["label"].replace(AS_TEXT, ""): each["custom_id"] for each in walk(components) if each["type"] == 2}


def button(components, start):
    buttons = buttons_of(components)
    found = [custom_id for label, custom_id in buttons.items() if label.startswith(start)]
    assert found, f"no {start!r} among {list(buttons)} on: {text_of(components)}"
    return buttons.get(start, found[0])


def simple_choice(components):
    """The label that a simple player presses, or None if it has no move here."""
    labels = list(buttons_of(components))
    if "Draw" in labels:
        return "Draw"
    return next((label for start in PREFERENCE for label in labels if label.startswith(start)), None)
