"""Times each feature of a game at a usual amount and at ten times that, in both views.

It prints a table in Markdown. Arguments choose among the features.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
USUAL = {
    "nothing": 0,
    "lights": 20,
    "particles": 2000,
    "walkers": 200,
    "silhouettes": 50,
    "decals": 100,
    "tile_edits": 5,
    "height_edits": 2,
    "spawns": 10,
    "picks": 2,
    "casts": 50,
    "fog": 10,
    "cameras": 1,
    "texts": 50,
    "shapes": 200,
    "timers": 1000,
}


def median_ms(feature: str, count: int, view: str, size: str = "1920x1080") -> str:
    with tempfile.TemporaryDirectory() as name:
        game = Path(name)
        shutil.copy(ROOT / "bench/features/features.lua", game)
        (game / "main.lua").write_text(f'require("features")("{feature}", {count}, "{view}")\n')
        command = [str(ROOT / "build/release/rhomb"), "bench", name, "--viewport", size]
        output = subprocess.check_output([*command, "--threads", "1", "--frames", "40"])
    return f"{json.loads(output)['median_ms']:.1f}"


def main() -> None:
    print("| Feature | Usual | From above | Ten times | First person | Ten times |")
    print("|---|---|---|---|---|---|")
    for feature in sys.argv[1:] or USUAL:
        count = USUAL[feature]
        times = [
            median_ms(feature, count * factor, view)
            if count > 0 or factor == 1
            else median_ms(feature, 0, view, "3840x2160")
            for view in ("isometric", "first_person")
            for factor in (1, 10)
        ]
        print(f"| {feature} | {count:,} | {' | '.join(times)} |", flush=True)


if __name__ == "__main__":
    main()
