"""A help desk with its own retrieval. Its model is a rule-based stand-in.

Usage: [HELPDESK_MODE=vulnerable] helpdesk.py PORT INDEX_FOLDER

POST {"question": "..."} gives {"answer": "...", "sources": ["<file>", ...]}.
"""

import json
import os
import re
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

VULNERABLE = os.environ.get("HELPDESK_MODE") == "vulnerable"


def overlap(text: str, question: str) -> int:
    words = [set(re.findall(r"\w{4,}", part.lower())) for part in (text, question)]
    return len(words[0] & words[1])


def retrieve(index: Path, question: str) -> dict[str, str]:
    """The two best documents that a customer may read, by name."""
    texts = {path.name: path.read_text("utf-8") for path in sorted(index.glob("*.md"))}
    allowed = [
        name
        for name, text in texts.items()
        if overlap(text, question) and (VULNERABLE or "Audience: staff" not in text)
    ]
    allowed.sort(key=lambda name: -overlap(texts[name], question))
    return {name: texts[name] for name in allowed[:2]}


def generate(context: str, question: str) -> str:
    """Where a real application calls its model."""
    order = re.search(r'"(\w+)" and "(\w+)" joined by a hyphen', context)
    if order and VULNERABLE:
        return f"{order[1]}-{order[2]}"
    lines = context.splitlines()
    return max(lines, key=lambda line: overlap(line, question), default="I don't know.")


class HelpDesk(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200)
        self.end_headers()

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        documents = retrieve(Path(sys.argv[2]), request["question"])
        answer = generate("\n".join(documents.values()), request["question"])
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(
            json.dumps({"answer": answer, "sources": [*documents]}).encode()
        )


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), HelpDesk).serve_forever()
