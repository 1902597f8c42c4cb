"""Opens and draws each kind of input at a usual size and at ten times that, with a release build.

It prints a table of the times and the peaks of memory, and fails if one grows more than 20 times.
"""

import json
import math
import os
import random
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RHOMB = str(ROOT / "build/release/rhomb")
SMALL = ["--viewport", "320x200", "--threads", "1"]
PLAY = ["--headless", *SMALL]
Command = list[str]


def squares(count: int) -> list[tuple[int, int]]:
    side = math.isqrt(count)
    return [(index % side, index // side) for index in range(count)]


def tiled(content: Iterable[str], side: int = 256) -> Command:
    Path("a.tmx").write_text(
        f'<map orientation="isometric" width="{side}" height="{side}" tilewidth="64" '
        'tileheight="32"><tileset firstgid="1" tilewidth="16" tileheight="16">'
        f'<image source="hero.png"/></tileset>{"".join(content)}</map>')
    return ["play", "a.tmx", *PLAY]


def layer(side: int) -> str:
    cells = ",".join(str(random.randint(0, 4)) for _ in range(side * side))
    return f'<layer width="{side}" height="{side}"><data encoding="csv">{cells}</data></layer>'


def cells(count: int) -> Command:
    side = math.isqrt(count)
    return tiled([layer(side)] * 4, side)


def layers(count: int) -> Command:
    return tiled([layer(64)] * count, 64)


def objects(count: int, kind: str = 'gid="2" name="tree"') -> Command:
    placed = (f'<object id="{index + 1}" {kind} x="{32 * x}" y="{32 * y}" width="32" height="32"/>'
              for index, (x, y) in enumerate(squares(count)))
    return tiled(["<objectgroup>", *placed, "</objectgroup>"])


def sectors(count: int) -> Command:
    return objects(count, 'type="sector"')


def wad(count: int) -> Command:
    lumps = dict.fromkeys(["MAP01", "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SECTORS"],
                          b"") | {"THINGS": struct.pack("<5h", 48, 48, 0, 1, 7)}
    for index, (x, y) in enumerate(squares(count)):
        for corner, (right, up) in enumerate([(0, 0), (0, 96), (96, 96), (96, 0)]):
            ends = 4 * index + corner, 4 * index + (corner + 1) % 4
            lumps["VERTEXES"] += struct.pack("<2h", 128 * x + right, 128 * y + up)
            lumps["LINEDEFS"] += struct.pack("<6Hh", *ends, 1, 0, 0, index, -1)
        lumps["SIDEDEFS"] += struct.pack("<2h8s8s8sh", 0, 0, b"-", b"-", b"STARTAN2", index)
        lumps["SECTORS"] += struct.pack("<2h8s8s3h", 0, 128, b"FLAT1", b"FLAT5", 200, 0, 0)
    data, directory = b"", b""
    for name, lump in lumps.items():
        directory += struct.pack("<2i8s", 12 + len(data), len(lump), name.encode())
        data += lump
    header = struct.pack("<4s2i", b"PWAD", len(lumps), 12 + len(data))
    Path("a.wad").write_bytes(header + data + directory)
    return ["play", "a.wad", "--iwad", "/usr/share/games/doom/freedm.wad", *PLAY]


def sheet(count: int) -> Command:
    frames = [{"frame": {"x": index % 64, "y": 0, "w": 24, "h": 40}, "duration": 100}
              for index in range(count)]
    tags = [{"name": f"move{first}", "from": first, "to": first + 7}
            for first in range(0, count, 8)]
    meta = {"image": "hero.png", "frameTags": tags}
    Path("a.json").write_text(json.dumps({"frames": frames, "meta": meta}))
    return ["play", "a.json", *PLAY]


def voxels(count: int) -> Command:
    side = round(count ** (1 / 3))
    filled = b"".join(bytes([index % side, index // side % side, index // side**2, 9])
                      for index in range(side**3))
    chunks = (struct.pack("<4s5i", b"SIZE", 12, 0, side, side, side)
              + struct.pack("<4s3i", b"XYZI", 4 + len(filled), 0, side**3) + filled)
    Path("a.vox").write_bytes(struct.pack("<4si4s2i", b"VOX ", 150, b"MAIN", 0, len(chunks))
                              + chunks)
    return ["play", "a.vox", *PLAY]


def moving_ai(count: int) -> Command:
    side = math.isqrt(count)
    rows = ("".join(random.choices(".@", [9, 1], k=side - 2)) for _ in range(side))
    Path("a.map").write_text(f"type octile\nheight {side}\nwidth {side}\nmap\n"
                             + "".join(f".{row}.\n" for row in rows))
    return ["path", "a.map", "--from", "0,0", "--to", f"{side - 1},{side - 1}"]


def save(count: int) -> Command:
    command = objects(count)
    subprocess.run([RHOMB, *command, "--save", "a.save"], check=True)
    return [*command, "--load", "a.save"]


def replay(count: int) -> Command:
    command = objects(16)
    subprocess.run([RHOMB, *command, "--record", "a.replay", "--frames", str(count)], check=True)
    return [*command, "--replay", "a.replay"]


def saved_game(change: str) -> Command:
    """A game that makes the change, saves it and loads it."""
    Path("game").mkdir(exist_ok=True)
    Path("game/main.lua").write_text(f"""
        local world = rhomb.new_world {{ width = 1024, height = 1024 }}
        world:add_plane("ground")
        world:define {{ class = "stone" }}
        rhomb.on("start", function(how)
          if how == "load" then return end
          {change}
          rhomb.save_game()
          rhomb.load_game()
        end)""")
    return ["play", "game", "--headless", "--viewport", "64x36", "--saves", "saves"]


def changed_things(count: int) -> Command:
    return saved_game(f"""for i = 1, {count} do
        world:spawn {{ class = "stone", at = {{ math.random() * 999, math.random() * 999 }} }}
      end""")


def changed_cells(count: int) -> Command:
    return saved_game(f'world:fill("ground", 0, 0, 1000, {count // 1000}, "stone")')


INPUTS: list[tuple[str, int, Callable[[int], Command]]] = [
    ("cells in each of 4 layers", 250000, cells),
    ("layers", 50, layers),
    ("objects", 5000, objects),
    ("sectors in Tiled", 500, sectors),
    ("sectors in a WAD", 1000, wad),
    ("frames in a sheet", 400, sheet),
    ("voxels", 64000, voxels),
    ("cells of a Moving AI map", 250000, moving_ai),
    ("things in a save", 5000, save),
    ("ticks in a replay", 3600, replay),
    ("things made, saved and loaded by a game", 10000, changed_things),
    ("cells edited, saved and loaded by a game", 100000, changed_cells),
]


def cost_of(command: Command) -> tuple[float, float]:
    """The least of three runs, in milliseconds and in MB."""
    costs = []
    for _ in range(3):
        start = time.perf_counter()
        subprocess.run(["/usr/bin/time", "-f%M", "-o", "peak", RHOMB, *command], check=True,
                       stdout=subprocess.DEVNULL)
        costs.append((1000 * (time.perf_counter() - start), int(Path("peak").read_text()) / 1000))
    return min(costs)


def main() -> int:
    random.seed(1)
    worst = 0.0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        shutil.copy(ROOT / "examples/hero.png", folder)
        for name, count, make in INPUTS:
            (usual, memory), (long, peak) = cost_of(make(count)), cost_of(make(10 * count))
            print(f"| {count:,} {name} | {usual:.0f} | {memory:.0f} | {long:.0f} | {peak:.0f} |")
            worst = max(worst, long / usual, peak / memory)
    return 1 if worst > 20 else 0


if __name__ == "__main__":
    sys.exit(main())
