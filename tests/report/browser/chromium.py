"""Drives one tab of headless Chromium over the DevTools protocol's pipes."""

import base64
import json
import subprocess
import tempfile

FLAGS = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--no-sandbox",  # Containers cannot start it, and the pages are our own.
    "--no-first-run",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]
KEY_CODES = {"Tab": 9, "Enter": 13, "ArrowDown": 40}


class Chromium:
    def __init__(self, program):
        self._profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        command = [program, *FLAGS, f"--user-data-dir={self._profile.name}"]
        self._process = subprocess.Popen(
            # Chromium reads descriptor 3 and writes descriptor 4.
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh", *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        )
        self._unread = b""
        self._last_id = 0
        self._session = {}
        self.events = []

        tab = self.call("Target.createTarget", url="about:blank")
        self._session = self.call("Target.attachToTarget", flatten=True, **tab)
        for domain in ("Page", "Network", "Runtime", "Log"):
            self.call(f"{domain}.enable")

    def close(self):
        self._process.stdin.close()  # Chromium exits when its input ends.
        self._process.wait(60)
        self._process.stdout.close()
        self._profile.cleanup()

    def _receive(self):
        while b"\0" not in self._unread:
            block = self._process.stdout.read(1 << 20)
            if not block:
                raise RuntimeError("Chromium exited")
            self._unread += block
        text, self._unread = self._unread.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method, **params):
        self._last_id += 1
        command = {"id": self._last_id, "method": method, "params": params}
        self._process.stdin.write(json.dumps(command | self._session).encode() + b"\0")
        while (reply := self._receive()).get("id") != self._last_id:
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def seen(self, method):
        """The parameters of each such event since the page was opened."""
        return [each["params"] for each in self.events if each["method"] == method]

    def open(self, path, scheme="light", width=1280, scripts=True):
        self.call(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=900,
            deviceScaleFactor=1,
            mobile=False,
        )
        self.call(
            "Emulation.setEmulatedMedia",
            features=[{"name": "prefers-color-scheme", "value": scheme}],
        )
        self.call("Emulation.setScriptExecutionDisabled", value=not scripts)
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not self.seen("Page.loadEventFired"):
            self._receive()

    def evaluate(self, expression):
        reply = self.call(
            "Runtime.evaluate",
            expression=expression,
            returnByValue=True,
            awaitPromise=True,
        )
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["exceptionDetails"])
        return reply["result"].get("value")

    def settle(self):
        """Waits until the page has handled its events and painted."""
        self.evaluate(
            "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
        )

    def press(self, *keys):
        for key in keys:
            text = "\r" if key == "Enter" else key if len(key) == 1 else ""
            for kind in ("keyDown", "keyUp"):
                self.call(
                    "Input.dispatchKeyEvent",
                    type=kind,
                    key=key,
                    text=text,
                    windowsVirtualKeyCode=KEY_CODES.get(key, 0),
                )
        self.settle()

    def save_screenshot(self, path):
        picture = self.call("Page.captureScreenshot")
        path.write_bytes(base64.b64decode(picture["data"]))
