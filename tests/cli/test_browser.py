"""`thirtyone demo` in Chromium, on a phone's screen. One test has it all, since starting them is what costs."""

import pytest

from bot.screens.commands import COMMANDS
from tests.support.browser import DemoPage, demo_process, phone

WIDTH, HEIGHT = 360, 800
SLACK = 2  # pixels, since an emoji makes its line a fraction taller
STEADY = ("Draw", "Knock", "Review", "Rules")
SEND_EDGE_BESIDE = """([name, description]) => {
    document.querySelector(".command-context-name").textContent = name;
    document.querySelector(".command-context-detail").textContent = description;
    return document.querySelector("#send-message").getBoundingClientRect().right;
}"""


@pytest.mark.slow
def test_the_demo_on_a_phone(tmp_path, subtests):
    with phone(WIDTH, HEIGHT) as page, demo_process(tmp_path) as address:
        demo = DemoPage(page, address)
        with subtests.test("it opens on a quick game, whose buttons keep still"):
            assert "Your hand" in demo.text()
            assert demo.message().get_by_alt_text("The card table").evaluate("picture => picture.naturalWidth") > WIDTH
            play_a_round_with_still_buttons(demo)
        demo.switch_to("Player 2")
        for rules in ("classic", "schwimmen"):
            with subtests.test("the buttons keep still", rules=rules):
                demo.command("start", rules=rules, seats=2, chips=1, free_ride=False)
                play_a_round_with_still_buttons(demo)
        with subtests.test("no description pushes Send off the screen"):
            demo.type_command("start")
            assert [line for line in descriptions() if page.evaluate(SEND_EDGE_BESIDE, line) > WIDTH] == []


def play_a_round_with_still_buttons(demo):
    """Make a move, knock when allowed and go past the showdown, while no row and no steady button moves."""
    first, height, pressed = demo.buttons(), demo.message().bounding_box()["height"], []
    for button in first:
        assert button.x + button.width <= WIDTH
        assert 0 <= button.y <= HEIGHT - button.height
    while not {"Next round", "Result"} & {*pressed}:
        buttons = demo.buttons()
        assert places(buttons) == pytest.approx(places(first), abs=SLACK), f"after {pressed}"
        assert demo.message().bounding_box()["height"] == pytest.approx(height, abs=SLACK), f"after {pressed}"
        live = [number for number, button in enumerate(buttons) if not button.greyed]
        labels = "Next round", "Result", "Knock" if pressed else "Draw"
        wanted = [number for number in live if buttons[number].label in labels]
        chosen = buttons[(wanted or live)[0]]
        demo.tap(chosen.x + chosen.width / 2, chosen.y + chosen.height / 2)
        demo.scroll_to_end()  # SimCord's page can lose its place while a picture loads
        pressed.append(chosen.label)
    if any(button.label == "Next round" for button in demo.buttons()):  # else the game is over
        assert places(demo.buttons()) == pytest.approx(places(first), abs=SLACK)


def places(buttons):
    """The top of each row, and the whole box of each button whose label never changes."""
    boxes = [number for button in buttons if button.label in STEADY for number in button[1:5]]
    return [*sorted({button.y for button in buttons}), *boxes]


def descriptions():
    for name, words in COMMANDS.items():
        yield [f"/thirtyone {name}", words.description]
        yield from map(list, words.options.items())
