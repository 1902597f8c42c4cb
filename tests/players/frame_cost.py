"""Times the games' replays in Chromium and on this machine with SSE4, each on one thread; and how
soon the template shows its first frame. Each figure is the best of three.

Usage: frame_cost.py RHOMB
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import browser

ROOT = Path(__file__).resolve().parents[2]
CASES = {"island": "from above", "foundry": "first person", "purge": "a Doom level"}

FIRST_FRAME = """<script>
new PerformanceObserver((marks) =>
  fetch("/", { method: "POST", body: marks.getEntries()[0].startTime })).observe({ type: "mark" });
</script>"""


def main(rhomb, work):
    def run(*words):
        return subprocess.run([rhomb, *words], check=True, capture_output=True, text=True).stdout

    def best(texts):
        return min((json.loads(text.splitlines()[-1]) for text in texts),
                   key=lambda times: times["ms_per_frame"])

    run("new", work / "town")
    run("export", work / "town", work / "page", "--target", "web")
    # The browser is given time to start, and has nothing in its cache.
    times = [float(browser.report_of("chromium", work / "page", FIRST_FRAME, wait=3))
             for _ in range(3)]
    print(f"The first frame: after {min(times):.0f} ms (at worst {max(times):.0f})")

    for name, view in CASES.items():
        game = Path(shutil.copytree(ROOT / "games" / name, work / name))
        shutil.copy(ROOT / f"tests/pilot/{name}.replay", game / "timed.replay")
        run("export", game, work / f"{name}-page", "--target", "web")
        flags = ["--threads", "1", "--frames", "900", "--replay"]
        pairs = [(run("bench", game, "--simd", "sse4", *flags, game / "timed.replay"),
                  browser.run_in_page("chromium", work / f"{name}-page",
                                      ["bench", *flags, "/game/timed.replay"])) for _ in range(3)]
        own, page = map(best, zip(*pairs))
        print(f"{name}, {view}:", "; ".join(
            f"{key} {page[key]:.2f} against {own[key]:.2f}, {page[key] / own[key]:.2f}x"
            for key in ["ms_per_frame", "p99_ms", "worst_ms"]), flush=True)


with tempfile.TemporaryDirectory() as folder:
    main(Path(sys.argv[1]).resolve(), Path(folder))
