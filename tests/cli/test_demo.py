"""A game in Chromium against `thirtyone demo`."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.loopback.process import LAUNCH, ROOT, clean_environment
from tests.support.needs import missing

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
MOVE = re.compile("^(Draw|Knock|Next round)$")


@contextmanager
def demo(folder):
    command = [sys.executable, LAUNCH, "0", "bot", "demo"]
    environment = clean_environment(PYTHONPATH=str(ROOT), LOOPBACK_SEED="31")
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield next(line.strip() for line in process.stdout if "http://127.0.0.1" in line)
        finally:
            process.terminate()
    assert process.returncode == 0


def start(page, address):
    page.goto(address)
    channel = page.get_by_role("region", name="Conversation")
    channel.get_by_role("textbox", name="Message").press_sequentially("/thirtyone start")
    page.get_by_role("option").filter(has_text="/thirtyone start").click()
    page.get_by_role("option").filter(has_text=re.compile("^chips")).click()
    page.keyboard.type("1")
    channel.get_by_role("button", name="Send", exact=True).click()
    expect(channel.get_by_role("button", name=MOVE).first).to_be_visible()
    return channel


def press(channel):
    """Press the first move on offer, and wait for the table's words to change.

    The message as a whole also changes with no press: SimCord puts a notice in it while a picture loads.
    """
    words = channel.get_by_role("paragraph").filter(has_text="Your hand")
    before = words.text_content()
    channel.get_by_role("button", name=MOVE).first.click()
    expect(words).not_to_have_text(before)


def test_a_game_is_played_in_the_browser_and_is_still_there_after_a_restart(tmp_path):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or missing("Chromium")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium, args=OFFLINE).new_page()
        with demo(tmp_path) as address:
            channel = start(page, address)
            press(channel)
            expect(channel.get_by_role("img", name="The card table")).to_have_js_property("naturalWidth", 720)
            shown = channel.get_by_role("paragraph").all_text_contents()
        with demo(tmp_path) as address:
            page.goto(address)
            expect(channel.get_by_role("paragraph")).to_have_text(shown)
            while not channel.get_by_role("button", name="Play again").count():
                press(channel)
            expect(channel).to_contain_text(re.compile("wins with . chips? left"))
