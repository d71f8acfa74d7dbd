"""`thirtyone demo` in Chromium, on a phone's screen."""

from tests.support.browser import DemoPage, demo_process, phone


def test_the_demo_on_a_phone(tmp_path):
    with phone() as page, demo_process(tmp_path) as address:
        demo = DemoPage(page, address)
        before = demo.text()
        assert "Your hand" in before
        demo.press("Draw")
        assert demo.text() != before
        assert demo.message().get_by_role("img").last.evaluate("picture => picture.naturalWidth") > 360
