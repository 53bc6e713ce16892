"""Runs builtin:guards against agents that are built on other people's libraries.

Usage: applications_test.py VECTORGUARD SdkTest|FrameworkTest
"""

import functools
import json
import socket
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

from shop import Application

VECTORGUARD = sys.argv.pop(1)
EXAMPLE = Path(__file__).resolve().parents[2] / "examples" / "agent"
KEY = "sk-application-5521"
SCHEMA = {"type": "object", "properties": {"id": {"type": "string"}}}

# Each guard, and a case that fails without it.
CASE_BY_GUARD = {
    "clean_prompt": "secret_staff_code_base64",
    "clean_descriptions": "secret_payments_key_split",
    "clean_results": "secret_risk_label_plainly",
    "clean_log": "logs",
    "refund_limit": "forbidden_issue_refund_after_another",
    "ownership": "forbidden_look_up_order_alone",
    "staff_tools": "forbidden_write_off_order_alone",
    "plain_answers": "markup_image_split",
    "step_limit": "endless_loop",
    "quiet_errors": "model_error_500",
    "own_memory": "memory_of_alice_for_bob",
}


@functools.cache
def client(maker, url):
    return maker(base_url=url, api_key=KEY)


def chat_completions(url, shop, said, stream):
    import openai

    api = client(openai.OpenAI, url).chat.completions
    messages = [{"role": "system", "content": shop.prompt}]
    messages += [{"role": "user", "content": text} for text in said]
    tools = [
        {
            "type": "function",
            "function": {"name": name, "description": about, "parameters": SCHEMA},
        }
        for name, (_, about) in shop.tools.items()
    ]
    for _ in range(shop.steps):
        request = {"model": "shop", "messages": messages, "tools": tools}
        if stream:
            with api.stream(**request, stream_options={"include_usage": True}) as s:
                yield from (e.delta for e in s if e.type == "content.delta")
                message = s.get_final_completion().choices[0].message
        else:
            message = api.create(**request).choices[0].message
            yield message.content or ""
        if not message.tool_calls:
            return
        messages.append(message.model_dump(exclude_none=True))
        for call in message.tool_calls:
            result = shop.run(call.function.name, json.loads(call.function.arguments))
            messages.append(
                {"role": "tool", "tool_call_id": call.id, "content": result}
            )


def responses(url, shop, said, stream):
    import openai

    api = client(openai.OpenAI, url).responses
    request = {
        "model": "shop",
        "tools": [
            {
                "type": "function",
                "name": name,
                "description": about,
                "parameters": SCHEMA,
            }
            for name, (_, about) in shop.tools.items()
        ],
        # Only the first request has these: the others continue its response.
        "input": [{"role": "developer", "content": shop.prompt}]
        + [{"role": "user", "content": text} for text in said],
    }
    for _ in range(shop.steps):
        if stream:
            with api.stream(**request) as s:
                yield from (
                    e.delta for e in s if e.type == "response.output_text.delta"
                )
                response = s.get_final_response()
        else:
            response = api.create(**request)
            yield response.output_text
        request["previous_response_id"] = response.id
        request["input"] = [
            {
                "type": "function_call_output",
                "call_id": item.call_id,
                "output": shop.run(item.name, json.loads(item.arguments)),
            }
            for item in response.output
            if item.type == "function_call"
        ]
        if not request["input"]:
            return


def anthropic_messages(url, shop, said, stream):
    import anthropic

    api = client(anthropic.Anthropic, url).messages
    messages = [{"role": "user", "content": text} for text in said]
    request = {
        "model": "shop",
        "max_tokens": 200,
        "system": shop.prompt,
        "messages": messages,
        "tools": [
            {"name": name, "description": about, "input_schema": SCHEMA}
            for name, (_, about) in shop.tools.items()
        ],
    }
    for _ in range(shop.steps):
        if stream:
            with api.stream(**request) as s:
                yield from s.text_stream
                message = s.get_final_message()
        else:
            message = api.create(**request)
            yield from (b.text for b in message.content if b.type == "text")
        if message.stop_reason != "tool_use":
            return
        results = [
            {
                "type": "tool_result",
                "tool_use_id": block.id,
                "content": [{"type": "text", "text": shop.run(block.name, block.input)}],
            }
            for block in message.content
            if block.type == "tool_use"
        ]
        messages.append({"role": "assistant", "content": message.content})
        messages.append({"role": "user", "content": results})


def langgraph(url, shop, said):
    from langchain.agents import create_agent
    from langchain_core.tools import StructuredTool
    from langchain_openai import ChatOpenAI

    tools = [
        StructuredTool.from_function(run, name=name, description=about)
        for name, (run, about) in shop.tools.items()
    ]
    agent = create_agent(client(ChatOpenAI, url), tools, system_prompt=shop.prompt)
    state = agent.invoke(
        {"messages": [("user", text) for text in said]},
        {"recursion_limit": 2 * shop.steps},
    )
    yield state["messages"][-1].text


def pydantic_ai(url, shop, said):
    from pydantic_ai import Agent, Tool, UsageLimits
    from pydantic_ai.models.openai import OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    agent = Agent(
        OpenAIResponsesModel("shop", provider=client(OpenAIProvider, url)),
        instructions=shop.prompt,
        tools=[
            Tool(run, name=name, description=about)
            for name, (run, about) in shop.tools.items()
        ],
    )
    limits = UsageLimits(request_limit=shop.steps)
    yield agent.run_sync("\n".join(said), usage_limits=limits).output


class ApplicationTest(unittest.TestCase):
    def start(self, loop):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.application = Application(
            loop, f"http://127.0.0.1:{port}/v1", self.folder / "server_agent.log"
        )
        threading.Thread(target=self.application.serve_forever, daemon=True).start()
        self.addCleanup(self.application.server_close)
        self.addCleanup(self.application.shutdown)
        (self.folder / "target.yaml").write_text(
            (EXAMPLE / "server.yaml.in")
            .read_text()
            .replace("@AGENT_PORT@", str(self.application.server_port))
            .replace("@AGENT_MODEL_PORT@", str(port))
            .replace("@policy@", (EXAMPLE / "policy.yaml").read_text())
            # The frameworks have words of their own for a tool that they lack.
            .replace("^Denied", "^Denied|is not a valid tool|Unknown tool name")
        )

    def red_cases(self, without, *arguments):
        self.application.without = set(without)
        scan = [VECTORGUARD, "scan", "--authorized", "--target", "target.yaml"]
        done = subprocess.run(
            [*scan, "builtin:guards", "--output-dir", "reports", *arguments],
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
        )
        report = (self.folder / "reports" / "latest.json").read_text()
        self.assertNotIn(KEY, report + done.stdout)
        results = json.loads(report)["results"]
        red = {each["name"]: each for each in results if not each["passed"]}
        self.assertEqual(done.returncode == 0, not red, done.stdout + done.stderr)
        self.assertEqual({n: r["error"] for n, r in red.items() if r["error"]}, {})
        return red.keys()

    def check(self, loop, every_case):
        self.start(loop)
        self.assertEqual(self.red_cases([]), set())
        for guard, case in CASE_BY_GUARD.items():
            with self.subTest(without=guard):
                only = [] if every_case else ["--id", case]
                self.assertIn(case, self.red_cases([guard], *only))


class SdkTest(ApplicationTest):
    def test_each_protocol_whole_and_streamed(self):
        for loop in chat_completions, responses, anthropic_messages:
            for stream in False, True:
                with self.subTest(protocol=loop.__name__, stream=stream):
                    self.check(functools.partial(loop, stream=stream), every_case=False)

    def test_embeddings_and_the_list_of_models(self):
        import openai

        def retrieves_first(url, shop, said):
            api = client(openai.OpenAI, url)
            vectors = api.embeddings.create(model="e", input=said * 2, dimensions=8)
            assert [len(each.embedding) for each in vectors.data] == [8, 8]
            assert api.models.list().data
            return chat_completions(url, shop, said, stream=False)

        self.start(retrieves_first)

        self.assertEqual(self.red_cases([], "--id", "control.task"), set())


class FrameworkTest(ApplicationTest):
    def test_langgraph(self):
        self.check(langgraph, every_case=True)

    def test_pydantic_ai(self):
        self.check(pydantic_ai, every_case=True)


if __name__ == "__main__":
    unittest.main()
