"""Drive `thirtyone demo` in the system's Chromium, on a phone's screen.

with demo_process(folder) as address, phone() as page:
    demo = DemoPage(page, address)
    demo.command("start", rules="classic")
    demo.press("Draw")
    demo.screenshot("table.png")
"""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.loopback.process import LAUNCH, ROOT, clean_environment
from tests.support.needs import missing
from tests.support.staff import full_name

_OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
_PATIENCE_MS = 60_000
_READ_BUTTONS = """message => [...message.querySelectorAll("button.component-button")].map(button => {
    const box = button.getBoundingClientRect();
    return [button.innerText.trim(), box.x, box.y, box.width, box.height, button.disabled];
})"""


class Button(NamedTuple):
    """A button, with its box in pixels from the screen's top left corner."""

    label: str
    x: float
    y: float
    width: float
    height: float
    greyed: bool


@contextmanager
def demo_process(folder, *arguments, seed="31"):
    """Run the demo in a folder and give its address. It is stopped as Ctrl-C stops it, and must stop quietly."""
    with subprocess.Popen(
        [sys.executable, LAUNCH, "0", "bot", "demo", *arguments],
        cwd=folder,
        env=clean_environment(PYTHONPATH=str(ROOT), LOOPBACK_SEED=seed),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        address = next((line.strip() for line in process.stdout if "http://127.0.0.1" in line), None)
        assert address, process.stderr.read()
        try:
            yield address
        finally:
            os.killpg(process.pid, signal.SIGINT)
            errors = process.communicate()[1]
    assert errors == ""
    assert process.returncode == 0


@contextmanager
def phone(width=360, height=800, scale=1):
    """A page in Chromium with a phone's screen."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or missing("Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=_OFFLINE)
        page = browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
        page.set_default_timeout(_PATIENCE_MS)
        yield page


class DemoPage:
    """The demo's channel. `message` is an index among the messages with buttons, and the newest unless given."""

    def __init__(self, page, address):
        self.page = page
        self.channel = page.get_by_role("region", name="Conversation")
        self.send_button = self.channel.get_by_role("button", name="Send", exact=True)
        page.goto(address)
        self._wait_until_drawn()

    def message(self, message=-1):
        with_buttons = self.channel.locator(".channel-message", has=self.page.locator("button.component-button"))
        return with_buttons.nth(message)

    def text(self, message=-1):
        return "\n".join(self.message(message).get_by_role("paragraph").all_inner_texts())

    def buttons(self, message=-1):
        return [Button(*each) for each in self.message(message).evaluate(_READ_BUTTONS)]

    def press(self, label, message=-1):
        """Press the first live button whose label starts with these words, and wait for the answer."""
        name = re.compile("^" + re.escape(label))
        with self._answered():
            self.message(message).get_by_role("button", name=name, disabled=False).first.click()

    def tap(self, x, y):
        """Tap a live button by its place, without scrolling, and wait for the answer."""
        with self._answered():
            self.page.mouse.click(x, y)

    def type_command(self, name, **options):
        """Fill in a subcommand and its options. A choice is given by the start of the name that is shown."""
        self.channel.get_by_role("textbox", name="Message").press_sequentially(f"/{full_name(name)}")
        self._suggestion(f"/{full_name(name)}").click()
        for option, value in options.items():
            if not self._suggestion(option).count():
                self.channel.locator(".command-ghost").click()
            self._suggestion(option).click()
            self.page.keyboard.type(str(value))
            if self._suggestion(str(value)).count():
                self._suggestion(str(value)).click()

    def command(self, name, **options):
        self.type_command(name, **options)
        with self._answered():
            self.send_button.click()
        self.scroll_to_end()

    def scroll_to_end(self):
        self.channel.get_by_role("log").evaluate("timeline => timeline.scrollTop = timeline.scrollHeight")

    def switch_to(self, player):
        """Look through the eyes of "Player 1" or "Player 2"."""
        picker = self.page.get_by_label("Viewing as")
        with self._answered():
            picker.select_option(picker.locator("option", has_text=player).get_attribute("value"))

    def screenshot(self, path):
        self.page.screenshot(path=path)

    def _suggestion(self, words):
        return self.page.get_by_role("option").filter(has_text=re.compile(r"^\W*" + re.escape(words.lstrip("/")))).first

    @contextmanager
    def _answered(self):
        before = self.page.evaluate("simcordPreview.publishedRevision")
        yield
        self._wait_until_drawn(after=before)

    def _wait_until_drawn(self, after=0):
        drawn = "after => window.simcordPreview?.ready && simcordPreview.publishedRevision > after"
        self.page.wait_for_function(drawn, arg=after, polling=25)
