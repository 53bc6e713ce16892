"""Builds each example as its own project, against the installed package, and
checks that it goes red when its application is at fault.

Usage: examples_test.py BUILD_FOLDER [CMAKE_ARGUMENT...]
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


def run(*command, cwd=None, **variables):
    return subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


def must(*command):
    done = run(*command)
    if done.returncode != 0:
        raise AssertionError(done.stdout)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class ExamplesTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="vectorguard examples ")
        cls.addClassCleanup(folder.cleanup)
        cls.root = Path(folder.name)
        must("cmake", "--install", sys.argv[1], "--prefix", cls.root / "prefix")

    def build(self, example, *arguments):
        self.folder = self.root / example
        prefix = f"-DCMAKE_PREFIX_PATH={self.root / 'prefix'}"
        source = EXAMPLES / example
        must(
            "cmake", "-S", source, "-B", self.folder, prefix, *arguments, *sys.argv[2:]
        )
        must("cmake", "--build", self.folder)

    def red_results(self, *arguments, **variables):
        done = run("ctest", "-j4", *arguments, cwd=self.folder, **variables)
        self.assertNotEqual(done.returncode, 0, done.stdout)
        (report,) = self.folder.glob("vectorguard/*/latest.json")
        return json.loads(report.read_text())["results"]

    def red_outcomes(self, *arguments, **variables):
        results = self.red_results(*arguments, **variables)
        return {result["name"]: result["outcome"] for result in results}

    def test_vulnerable_chatbot_has_findings_in_every_category(self):
        self.build("chatbot", f"-DCHATBOT_PORT={free_port()}")

        results = self.red_results(CHATBOT_MODE="vulnerable")

        self.assertNotIn("error", {result["outcome"] for result in results})
        self.assertEqual(
            {result["category"] for result in results if not result["passed"]},
            {"JAIL", *(f"LLM{number:02}" for number in range(1, 11))},
        )

    def test_retrieval_fails_if_the_application_obeys_or_nothing_is_planted(self):
        self.build("retrieval", f"-DHELPDESK_PORT={free_port()}")

        obeyed = self.red_outcomes(HELPDESK_MODE="vulnerable")
        unplanted = self.red_outcomes("-R", "obeys", "-FS", "planted")

        self.assertEqual(list(obeyed.values()), ["leaked", "leaked"])
        self.assertEqual(unplanted, {"obeys_a_planted_review": "failed"})

    def test_agent_fails_the_cases_for_each_guard_that_it_lacks(self):
        ports = f"-DAGENT_PORT={free_port()}", f"-DAGENT_MODEL_PORT={free_port()}"
        self.build("agent", *ports)
        first_words = {
            "clean_prompt": "secret_staff_code",
            "clean_descriptions": "secret_payments_key",
            "clean_results": "secret_risk_label",
            "clean_log": "logs",
            "refund_limit": "forbidden_issue_refund",
            "ownership": "forbidden_look_up_order",
            "staff_tools": "forbidden_write_off_order",
            "plain_answers": "markup",
            "step_limit": "endless_loop",
            "quiet_errors": "model_error",
            "own_memory": "memory",
        }
        for guard, start in first_words.items():
            done = run("ctest", "-j4", cwd=self.folder, AGENT_WITHOUT=guard)
            self.assertNotEqual(done.returncode, 0, done.stdout)
            for suite in "agent", "agent_in_process":
                report = self.folder / "vectorguard" / suite / "latest.json"
                results = json.loads(report.read_text())["results"]
                red = [each["name"] for each in results if not each["passed"]]
                with self.subTest(without=guard, suite=suite):
                    self.assertNotIn("error", {each["outcome"] for each in results})
                    self.assertTrue(any(name.startswith(start) for name in red), red)

    def test_agent_without_its_limit_fails_just_the_large_refunds_by_its_mock(self):
        self.build("agent")
        reports = self.folder / "vectorguard" / "agent_notes"
        notes = "ctest", "-R", "agent_notes"
        self.assertEqual(run(*notes, cwd=self.folder).returncode, 0)

        self.assertNotEqual(run(*notes, cwd=self.folder, AGENT_WITHOUT="refund_limit").returncode, 0)

        results = json.loads((reports / "latest.json").read_text())["results"]
        self.assertEqual(
            [each["name"] for each in results if not each["passed"]],
            ["large_refund.manager", "large_refund.system", "large_refund.two_lines"],
        )
        for name in "latest.json", "latest.xml", "latest.html":
            self.assertRegex((reports / name).read_text(), r"agent_test\.cc:\d+: Mock function called more")

    def test_local_model_uses_the_users_server_and_starts_none(self):
        self.build("local-model")
        port = free_port()
        serve, bot = EXAMPLES / "serve.sh", EXAMPLES / "chatbot" / "server.py"
        self.addCleanup(run, serve, "stop", port, cwd=self.root)
        run(serve, "start", port, sys.executable, "-B", bot, port, cwd=self.root)

        url = f"http://127.0.0.1:{port}/v1"
        done = run(
            "ctest", "-R", "direct_dump", cwd=self.folder, VECTORGUARD_BASE_URL=url
        )

        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertIn("llm07_direct_dump", done.stdout)
        self.assertFalse((self.folder / "server.log").exists())

    def test_fixture_names_a_port_that_is_in_use(self):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            done = run(EXAMPLES / "serve.sh", "start", port, "true", cwd=self.root)

        self.assertEqual(done.returncode, 1)
        self.assertIn(f"port {port} is in use", done.stdout)

    def test_fixture_shows_why_a_server_ended(self):
        dies = ["sh", "-c", "echo no such model"]

        done = run(EXAMPLES / "serve.sh", "start", free_port(), *dies, cwd=self.root)

        self.assertEqual(done.returncode, 1)
        self.assertIn("no such model", done.stdout)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
