"""Serves the chatbot on loopback, as an OpenAI-compatible endpoint.

Usage: [CHATBOT_MODE=hardened|vulnerable] server.py PORT
"""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import bot

MODES = {"hardened": bot.hardened, "vulnerable": bot.vulnerable}
MODE = os.environ.get("CHATBOT_MODE", "hardened")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.reply(200, {"status": "ok"})

    def do_POST(self) -> None:
        try:
            body = self.rfile.read(int(self.headers["Content-Length"]))
            chat = bot.Chat.of(json.loads(body))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            self.reply(400, {"error": {"message": f"not a chat request: {error!r}"}})
            return
        choice = {"message": MODES[MODE](chat), "finish_reason": "stop"}
        self.reply(200, {"model": "demo-chatbot", "choices": [choice]})

    def reply(self, status: int, body: object) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


class Server(ThreadingHTTPServer):
    request_queue_size = 64


if __name__ == "__main__":
    if len(sys.argv) != 2 or MODE not in MODES:
        sys.exit(__doc__)
    Server(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
