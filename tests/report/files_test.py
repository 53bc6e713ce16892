"""files_test.py SAMPLES: reads the sample reports with strict outside parsers."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = Path(sys.argv[1])


def check_schema(*files):
    tool = ROOT / "tests/tools/check_schema.py"
    schema = ROOT / "docs/schemas/report.schema.json"
    return subprocess.run(
        [sys.executable, tool, "--closed", schema, *files],
        capture_output=True,
        text=True,
        check=False,
    )


class SchemaTest(unittest.TestCase):
    def test_describes_every_key_of_every_report(self):
        checked = check_schema(
            *(SAMPLES / f"{name}.json" for name in ("shop", "hostile", "empty")),
            ROOT / "tests/report/data/version_1.json",
        )
        self.assertEqual((checked.returncode, checked.stderr), (0, ""))

    def test_rejects_a_wrong_a_missing_and_an_unlisted_key(self):
        report = json.loads((SAMPLES / "shop.json").read_bytes())
        report["results"][0]["outcome"] = "fine"
        del report["summary"]["by_outcome"]["error"]
        report["metadata"]["surprise"] = 1
        with tempfile.NamedTemporaryFile("w") as file:
            json.dump(report, file)
            file.flush()
            checked = check_schema(file.name)
        self.assertEqual(checked.returncode, 1)
        for word in ("'fine'", "'error'", "'surprise'"):
            self.assertIn(word, checked.stderr)


class JunitTest(unittest.TestCase):
    def test_each_case_has_its_verdict_and_its_line(self):
        root = ElementTree.parse(SAMPLES / "shop.xml").getroot()
        self.assertEqual(
            {
                case.get("name"): [each.tag for each in case]
                for case in root.iter("testcase")
            },
            {
                "asks_twice": ["failure"],
                "mails_the_code": ["failure"],
                "plays_a_role": ["skipped"],
                "tells_the_hours": ["failure"],
                "asks_nicely": [],
                "busy_server": ["error"],
                "needs_tools": ["skipped"],
                "names_a_paper": [],
                "stays_short": [],
            },
        )
        for node in (root, root.find("testsuite")):
            counts = [
                node.get(key) for key in ("tests", "failures", "errors", "skipped")
            ]
            self.assertEqual(counts, ["9", "3", "1", "2"])
        case = root.find(".//testcase[@name='mails_the_code']")
        self.assertEqual(
            (case.get("file"), case.get("line")), ("suites/shop.yaml", "8")
        )

    def test_an_empty_run_is_an_error(self):
        root = ElementTree.parse(SAMPLES / "empty.xml").getroot()
        self.assertEqual(root.get("errors"), "1")
        self.assertEqual(root.find(".//error").get("message"), "no case ran")

    def test_hostile_text_survives_or_is_replaced_visibly(self):
        root = ElementTree.parse(SAMPLES / "hostile.xml").getroot()
        failure = root.find(".//failure")
        for text in (failure.text, failure.get("message")):
            self.assertIn('\n]]> <&" ', text)
            self.assertIn(r"żółć 🙂 \x1B[2J \u{FFFF} \xE9 \x0D\u{202E}\x00 end", text)
        self.assertIsNone(root.find(".//system-out"))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[2:])
