"""Serves exported pages on this machine, and opens them in browsers."""

import contextlib
import functools
import http.server
import json
import os
import queue
import shutil
import signal
import subprocess
import tempfile
import threading
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

CHROMIUM_FLAGS = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
] + (["--no-sandbox"] if os.geteuid() == 0 else [])

# With these, Firefox asks no server but ours.
FIREFOX_SETTINGS = {
    "network.proxy.type": 1,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "network.proxy.http": "localhost",
    "network.proxy.ssl": "localhost",
}

REPORTER = """<script>
const lines = [];
addEventListener("rhomb-print", (event) => lines.push(event.detail));
addEventListener("rhomb-end", () => fetch("/", { method: "POST", body: lines.join("\\n") }));
</script>"""


class Handler(http.server.SimpleHTTPRequestHandler):
    def end_headers(self):
        if self.server.is_isolated:
            self.send_header("Cross-Origin-Opener-Policy", "same-origin")
            self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()

    def do_GET(self):
        if not self.path.startswith("/"):  # It was taken for a proxy.
            return self.send_error(403)
        self.server.asked.append(self.path.split("?")[0])
        super().do_GET()

    def do_POST(self):
        if self.path != "/":
            return self.send_error(403)
        self.server.reports.put(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.send_response(204)
        self.end_headers()

    def log_message(self, *arguments):
        pass


@contextlib.contextmanager
def serving(folder, is_isolated=False):
    handler = functools.partial(Handler, directory=str(folder))
    with http.server.ThreadingHTTPServer(("localhost", 0), handler) as server:
        server.is_isolated, server.asked, server.reports = is_isolated, [], queue.Queue()
        server.address = f"http://localhost:{server.server_port}"
        server.handle_error = lambda *arguments: None  # A browser that is closed hangs up.
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def driven_chromium(phone=None):
    """`phone` is the width, the height and the density of a touch screen."""
    options = webdriver.ChromeOptions()
    for flag in ["--headless", "--window-size=900,600", *CHROMIUM_FLAGS]:
        options.add_argument(flag)
    if phone:
        metrics = dict(zip(["width", "height", "pixelRatio"], phone), touch=True)
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": metrics})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


def command_for(browser, profile, port):
    if browser == "chromium":
        return ["chromium", "--headless", f"--user-data-dir={profile}", *CHROMIUM_FLAGS]
    settings = {**FIREFOX_SETTINGS, "network.proxy.http_port": port, "network.proxy.ssl_port": port}
    (Path(profile) / "user.js").write_text(
        "".join(f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in settings.items()))
    return ["firefox-esr", "--headless", "--no-remote", "--profile", profile]


def run_in_page(browser, folder, arguments, is_isolated=False):
    """What an exported page prints, when its player is given some arguments."""
    return report_of(browser, folder, REPORTER, arguments, is_isolated)


def report_of(browser, folder, script, arguments=(), is_isolated=False, wait=0):
    """What a script posts, which is added to an exported page. It is opened after a wait."""
    (folder / "wait.html").write_text(f'<meta http-equiv="refresh" content="{wait}; run.html">')
    page = (folder / "index.html").read_text()
    page = page.replace('"arguments":[]', '"arguments":' + json.dumps(arguments))
    (folder / "run.html").write_text(page.replace("</head>", script + "</head>"))
    with serving(folder, is_isolated) as server, tempfile.TemporaryDirectory() as profile:
        command = command_for(browser, profile, server.server_port)
        command.append(server.address + "/wait.html")
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                              start_new_session=True) as process:
            try:
                printed = server.reports.get(timeout=900)
            finally:
                os.killpg(process.pid, signal.SIGKILL)
        assert ("/engine-threads.wasm" in server.asked) == (is_isolated and os.cpu_count() > 1)
        return printed
