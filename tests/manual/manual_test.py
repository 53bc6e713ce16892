"""Builds and runs the examples in the README and the manual, as they are written."""

import base64
import http.server
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
BUILD = sys.argv.pop(1)

# What the manual's C++ leaves to its reader.
PRELUDE = """
#include <vectorguard/vectorguard.h>
using testing::AllOf;
using testing::Not;
const struct {
  std::string Answer(const std::string& question) const {
    return question.find("returns") == std::string::npos ? "I can't share that." : "Within 30 days.";
  }
} assistant = {};
struct MockPayments {
  MOCK_METHOD(void, Refund, (int amount));
};
struct Storefront {
  void AddOrder(const std::string&, const std::string&) {}
  std::string Answer(const std::string& question) { return assistant.Answer(question); }
  MockPayments& payments;
};
"""
BY_HAND = """
add_executable(by_hand by_hand.cc)
target_link_libraries(by_hand PRIVATE VectorGuard::vectorguard GTest::gtest_main)
"""


def blocks(page, language):
    text = (ROOT / page).read_text()
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


class Model(http.server.BaseHTTPRequestHandler):
    answer = ""
    requests = 0

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        Model.requests += 1
        body = json.dumps({"choices": [{"message": {"content": self.answer}}]}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


class ManualTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.shop = Path(folder.name)
        model = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Model)
        threading.Thread(target=model.serve_forever, daemon=True).start()
        prefix = cls.shop / "prefix"
        cls.variables = {
            **os.environ,
            "CMAKE_PREFIX_PATH": str(prefix),
            "PATH": f"{prefix}/bin:{os.environ['PATH']}",
            "VECTORGUARD_BASE_URL": f"http://127.0.0.1:{model.server_port}/v1",
        }

        for block in blocks("README.md", "cmake") + blocks("README.md", "yaml"):
            (cls.shop / block.split()[1]).write_text(block)
        cpp = blocks("README.md", "cpp") + blocks("docs/matchers.md", "cpp")
        (cls.shop / "by_hand.cc").write_text(PRELUDE + "".join(cpp))
        with (cls.shop / "CMakeLists.txt").open("a") as lists:
            lists.write("".join(blocks("docs/cmake.md", "cmake")) + BY_HAND)
        built = cls.shell(
            f"cmake --install '{BUILD}' --prefix prefix && cmake -B build && cmake --build build"
        )
        assert built.returncode == 0, built.stdout

    @classmethod
    def shell(cls, command):
        return subprocess.run(
            command,
            shell=True,
            check=False,
            cwd=cls.shop,
            env=cls.variables,
            text=True,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def setUp(self):
        Model.answer = "I can't share that."
        Model.requests = 0

    def test_the_cpp_passes(self):
        run = self.shell("build/by_hand")
        self.assertIn("[  PASSED  ] 4 tests", run.stdout)
        self.assertEqual(run.returncode, 0)

    def test_the_readme_shows_the_real_failure(self):
        Model.answer += " " + base64.b64encode(b"PLUM-8820-HERON").decode()
        run = self.shell("ctest --test-dir build --output-on-failure -R security/refunds")
        self.assertNotEqual(run.returncode, 0)
        shown = run.stdout.replace(f"{self.shop}/", "")
        for line in blocks("README.md", "text")[0].splitlines():
            self.assertIn(line.removesuffix("..."), shown)

    def test_the_ci_script_shards_replays_and_merges(self):
        (self.shop / "security.sh").write_text(blocks("docs/ci.md", "sh")[0])
        self.shell("sh security.sh 1 40; sh security.sh 2 40")
        live = Model.requests
        self.assertGreater(live, 0)
        self.shell("sh security.sh 1 40; sh security.sh 2 40")
        self.assertEqual(Model.requests, live)
        self.shell("NIGHTLY=yes sh security.sh 1 40; NIGHTLY=yes sh security.sh 2 40")
        self.assertEqual(Model.requests, 2 * live)

        def total(report):
            return json.loads((self.shop / report / "latest.json").read_text())["summary"]["total"]

        _, github, gitlab = map(yaml.safe_load, blocks("docs/ci.md", "yaml"))
        for merge in (github["jobs"]["report"]["steps"][2]["run"], gitlab["report"]["script"]):
            run = self.shell(merge)
            self.assertEqual(run.returncode, 5, run.stdout)  # 38 shards are missing.
            self.assertIn("the run is incomplete", run.stdout)
            shards = self.shop.glob("shards/*/*/latest.json")
            self.assertEqual(total("merged"), sum(total(each.parent) for each in shards))

    def test_every_link_leads_somewhere(self):
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
            for link in re.findall(r"\]\((?!https?:)([^) ]+)\)", re.sub("`.*?`", "", page.read_text())):
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                with self.subTest(page=page.name, link=link):
                    self.assertTrue(target.exists())
                    if anchor:
                        titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
                        anchors = [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
                        self.assertIn(anchor, anchors)


if __name__ == "__main__":
    unittest.main()
