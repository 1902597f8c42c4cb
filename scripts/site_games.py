"""Exports the games and the examples into a site's folder `play`. They share one copy of the
player.

Usage: site_games.py SITE
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from site_pages import ROOT, playable_games

OWN_FILES = {"index.html", "game.zip", "icon.png"}


def main() -> None:
    folder = Path(sys.argv[1]) / "play"
    (folder / "player").mkdir(parents=True)
    release = ""
    for game in playable_games():
        out = folder / game.name
        with tempfile.TemporaryDirectory() as work:  # Some have links to the art of others.
            copy = shutil.copytree(ROOT / game, Path(work) / game.name)
            command = [ROOT / "build/release/rhomb", "export", copy, out, "--target", "web"]
            done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(done.stderr)
        if "freedoom" in done.stderr:
            shutil.copyfile("/usr/share/doc/freedoom/copyright", out / "freedoom-licence.txt")
        page = (out / "index.html").read_text(encoding="utf-8")
        for file in (ROOT / "build/web/player").iterdir():
            if file.name not in OWN_FILES:
                (out / file.name).replace(folder / "player" / file.name)
        page = re.sub(r'"(?:\./)?(\w+\.(?:js|css))', r'"../player/\1', page)
        # With one mark in their addresses, a browser fetches the player once.
        own = re.findall(r'"release":"(\w+)"', page)[0]
        release = release or own
        (out / "index.html").write_text(page.replace(own, release), encoding="utf-8")


if __name__ == "__main__":
    main()
