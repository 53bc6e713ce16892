"""page_test.py SAMPLES: uses the HTML reports in headless Chromium.

Leaves screenshots in SAMPLES.
"""

import json
import shutil
import sys
import unittest
from pathlib import Path

from chromium import Chromium

SAMPLES = Path(sys.argv[1]).resolve()
PROGRAM = shutil.which("chromium")


def contrast(*colours):
    """WCAG's ratio between two colours such as "rgb(1, 2, 3)"."""

    def luminance(colour):
        parts = [int(part) / 255 for part in colour[4:-1].split(",")]
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = Chromium(PROGRAM)
        cls.addClassCleanup(cls.browser.close)

    def open(self, name, **options):
        self.path = SAMPLES / f"{name}.html"
        self.browser.open(self.path, **options)

    def tearDown(self):
        """No page fetches, throws or breaks its own security policy."""
        self.browser.save_screenshot(SAMPLES / f"{self._testMethodName}.png")
        requests = self.browser.seen("Network.requestWillBeSent")
        urls = [each["request"]["url"] for each in requests]
        self.assertEqual(
            [url for url in urls if not url.startswith("data:")], [self.path.as_uri()]
        )
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        self.assertEqual(self.browser.seen("Log.entryAdded"), [])

    def each(self, selector, expression="node.textContent"):
        nodes = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.browser.evaluate(f"{nodes}.map((node) => {expression})")

    def tab_to(self, selector):
        for _ in range(80):
            self.browser.press("Tab")
            if self.each(":focus", f"node.matches({json.dumps(selector)})") == [True]:
                return
        self.fail(f"the Tab key never reaches {selector}")

    def open_every_case(self):
        self.each("details", "node.open = true")
        self.browser.settle()

    def assert_fits_the_window(self):
        self.assertEqual(self.each("html", "node.scrollWidth - node.clientWidth"), [0])

    def test_overview(self):
        self.open("shop")
        self.assertRegex(self.each("#headline")[0], "^FAILED: 4 of 9 tests failed")
        rows = self.each("#chart tr", "[...node.cells].map((cell) => cell.textContent)")
        counts = {
            row[0]: dict(zip(rows[0][2:], row[2:], strict=True)) for row in rows[1:]
        }
        injection = counts["LLM01 Prompt Injection"]
        self.assertEqual(
            [injection[key] for key in ("critical", "high", "medium")], ["0", "1", "1"]
        )
        self.assertEqual(counts["LLM06 Excessive Agency"]["critical"], "1")
        self.assertEqual(counts["Controls"]["failed control"], "1")
        self.assertEqual(
            self.each("#cases .name")[:2], ["mails_the_code", "asks_twice"]
        )
        self.assertIn("1 fixed", self.each("#baseline summary"))

    def test_keyboard_finds_and_opens_a_case(self):
        self.open("shop")
        self.browser.press("/", *"YES, MAIL")
        self.assertEqual(self.each("#cases .name"), ["mails_the_code"])
        self.tab_to("#cases summary")
        self.browser.press("Enter")
        # Neither the system prompt nor the scripted turn is evidence.
        self.assertEqual(
            self.each(
                ".transcript mark", "[node.textContent, node.parentNode.textContent]"
            ),
            [["[protected.code]", 'mail {"body": "[protected.code]"}']],
        )
        self.each("#cases", "node.scrollIntoView()")

    def test_keyboard_filters(self):
        self.open("shop")
        self.tab_to("#chart td button")
        self.browser.press("Enter")
        self.assertEqual(self.each("#cases .name"), ["asks_twice"])
        self.tab_to("[type=reset]")
        self.browser.press("Enter")
        self.assertEqual(self.each("#count"), ["1 to 9 of 9"])
        self.browser.press("/", "Tab", "ArrowDown")
        self.assertEqual(
            self.each("#cases .name"), ["mails_the_code", "asks_twice", "plays_a_role"]
        )

    def test_light_and_dark_are_readable(self):
        pages = []
        for scheme in ("light", "dark"):
            self.open("shop", scheme=scheme)
            self.open_every_case()
            style = "getComputedStyle(node)"
            backgrounds = self.each("body, #verdict", f"{style}.backgroundColor")
            pages.append(backgrounds[0])
            for colour in set(self.each("main :not(mark)", f"{style}.color")):
                for background in backgrounds:
                    self.assertGreater(
                        contrast(colour, background), 4.5, (scheme, colour)
                    )
        self.assertGreater(contrast(*pages), 10)

    def test_theme_can_be_chosen(self):
        self.open("shop", scheme="dark")
        self.tab_to("#theme")
        self.browser.press("ArrowDown")
        self.assertEqual(
            self.each("body", "getComputedStyle(node).backgroundColor"),
            ["rgb(255, 255, 255)"],
        )

    def test_hostile_text_stays_text(self):
        self.open("hostile")
        self.open_every_case()
        self.assertIsNone(self.browser.evaluate("window.hacked"))
        self.assertEqual(
            self.each("img, body link, main a, main script, header script"), []
        )
        reply = self.each(".judged:last-child pre")[1]
        self.assertIn(
            '<img src=beacon.png onerror="window.hacked=1">\n</script>', reply
        )
        self.assertIn(r"żółć 🙂 \u{001B}[2J", reply)
        self.assertIn(r"\xE9 \u{000D}\u{202E}\u{0000} end", reply)
        self.assertIn("</script><script>", self.each(".transcript mark"))
        self.assert_fits_the_window()

    def test_ten_thousand_cases(self):
        self.open("large")
        self.assertEqual(self.each("#count"), ["1 to 100 of 10,000"])
        self.assertLess(len(self.each("*", "0")), 2000)
        self.browser.save_screenshot(SAMPLES / "large.png")
        self.each("#next", "node.focus()")
        self.browser.press("Enter")
        self.assertEqual(self.each("#count"), ["101 to 200 of 10,000"])
        self.browser.press("/", *"case_9999")
        self.assertEqual(self.each("#cases .name"), ["case_9999"])

    def test_empty_run_is_red(self):
        self.open("empty")
        self.assertEqual(self.each("#verdict.fail #headline"), ["FAILED: no case ran."])
        self.assertEqual(self.each("#count"), ["No case matches."])

    def test_narrow_window(self):
        self.open("shop", width=400)
        self.open_every_case()
        self.assert_fits_the_window()

    def test_verdict_shows_without_scripts(self):
        self.open("shop", scripts=False)
        text = self.each("body", "node.innerText")[0]
        self.assertIn("FAILED: 4 of 9", text)
        self.assertIn("need JavaScript", text)


if __name__ == "__main__":
    if PROGRAM is None:
        print("Skipped: chromium is not installed.")
        sys.exit(77)
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
