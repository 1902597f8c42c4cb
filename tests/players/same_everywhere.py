"""Exports games, plays them in each player, and compares the hashes with this machine's own.

A replay checks the state in each tick, and every tenth frame is hashed with all its pixels.

Usage: same_everywhere.py RHOMB PLACE... [--only NAME]
"""

import argparse
import functools
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import browser

ROOT = Path(__file__).resolve().parents[2]
TARGETS = {"chromium": "web", "chromium-threads": "web", "firefox": "web", "wine": "windows",
           "linux": "linux"}


def cases():
    """Each is a game or a map, perhaps a replay, and the frame at which to stop."""
    yield "tests/players/probe", None, 20
    for game in ["island", "foundry", "purge"]:
        yield f"games/{game}", f"tests/pilot/{game}.replay", None
    for game in ["game-3", "game-4"]:
        yield f"tests/stored/{game}", f"tests/stored/{game}.replay", None
    yield "tests/stored/keep.tmx", "tests/stored/walk-3.replay", None
    yield "games/island/map/island.tmx", None, 10
    for folder in sorted([*ROOT.glob("templates/*"), *ROOT.glob("examples/lua/*")]):
        yield str(folder.relative_to(ROOT)), None, 90


def add_each_format(game):
    for suffix in ["png", "jpg", "webp", "gif", "bmp", "tga"]:
        subprocess.run(["convert", ROOT / "examples/cubes.png", "-resize", "96x",
                        game / f"pïcture.{suffix}"], check=True)
    for name, flags in {"a.wav": ["-ms-adpcm"], "a.ogg": [], "a.flac": [], "a.mp3": [],
                        "a.opus": ["-override-sample-rate=48000"]}.items():
        subprocess.run(["sndfile-convert", *flags, ROOT / "games/foundry/sound/door.wav",
                        game / name], check=True)


def output_of(*command, **options):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True,
                          timeout=900, **options)
    if done.returncode != 0:
        return f"status {done.returncode}: {done.stderr}"
    return done.stdout.strip()


def play(place, out, flags, replay, work):
    flags = flags + (["--replay", str(replay)] if replay else [])
    if place == "wine":
        environment = {**os.environ, "WINEPREFIX": str(ROOT / "build/wine"), "WINEDEBUG": "-all",
                       "WINEDLLOVERRIDES": "mscoree,mshtml=", "LC_ALL": "C.UTF-8"}
        return output_of("wine", next(out.glob("*.exe")), *flags, env=environment)
    if place == "linux":
        program = next(own for own in out.iterdir() if os.access(own, os.X_OK))
        return output_of(program, *flags, env={"XDG_DATA_HOME": work})
    if replay:  # A page reads nothing but its game.
        shutil.copy(replay, out / "played.replay")
        subprocess.run(["zip", "-qj", out / "game.zip", out / "played.replay"], check=True)
        flags[-1] = "/game/played.replay"
    return browser.run_in_page(place.split("-")[0], out, flags, place.endswith("-threads"))


def compare(rhomb, places, name, replay, stop, work):
    """Yields whether each run agrees."""
    game = ROOT / name
    if game.is_dir():  # Some have links to other games' art.
        game = Path(shutil.copytree(game, work / "gäme 世界" / game.name))
    if game.name == "probe":
        add_each_format(game)

    @functools.cache
    def exported(target):
        subprocess.run([rhomb, "export", game, work / "oüt 世界" / target, "--target", target]
                       + (["--force"] if "stored" in name else []), check=True, capture_output=True)
        return work / "oüt 世界" / target

    flags = ["--headless", "--hash", "--hash-every", "10"]
    flags += ["--frames", str(stop)] if stop else []
    own = output_of(rhomb, "play", game, *flags, *(["--replay", replay] if replay else []),
                    env={**os.environ, "XDG_DATA_HOME": str(work)}).splitlines()
    assert not own[0].startswith("status"), own
    for place in places:
        theirs = play(place, exported(TARGETS[place]), flags, replay, work)
        told = [line for line in theirs.splitlines() if not line.startswith("rhomb: warning")]
        print(f"{'same   ' if told == own else 'DIFFERS'} {own[-1]} {place:17}{name}:",
              f"{len(own)} lines", flush=True)
        pairs = enumerate(itertools.zip_longest(own, told), 1)
        for number, (ours, other) in [pair for pair in pairs if len(set(pair[1])) > 1][:3]:
            print(f"  line {number}: {other} in place of {ours}")
        yield told == own


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("rhomb", type=Path)
    parser.add_argument("places", nargs="+", choices=TARGETS)
    parser.add_argument("--only", nargs="+", default=[""])
    options = parser.parse_args()
    results = []
    for name, replay, stop in cases():
        if any(part in name for part in options.only):
            with tempfile.TemporaryDirectory() as work:
                results += compare(options.rhomb.resolve(), options.places, name,
                                   replay and ROOT / replay, stop, Path(work))
    print(f"{sum(results)} passed, {len(results) - sum(results)} failed")
    sys.exit(0 if results and all(results) else 1)


main()
