"""Draws docs/pictures/speed.svg from the table of races in docs/speed.md."""

import math
import re
from dataclasses import dataclass
from html import escape
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"
ROW = 22


@dataclass
class Race:
    name: str
    peer: str
    speed: float  # As a multiple of the peer's.
    copies: float  # Its time, as a multiple of memcpy's.


def races() -> list[Race]:
    """Those rows that have a figure beside a peer and one beside memcpy."""
    row = r"^\| `(.+?)` \|.*\| ([\d.]+) \| ([a-zS][\w-]*)[^|]* \| ([\d.]+) \|$"
    found = re.findall(row, (DOCS / "speed.md").read_text(), re.MULTILINE)
    return [Race(name, peer, float(speed), float(copies)) for name, speed, peer, copies in found]


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {style}>{escape(words)}</text>'


def panel(one: int, title: str, bars: list[tuple[float, str]], color: str) -> list[str]:
    """Bars on a logarithmic scale, which start from the line for 1 at x = `one`."""
    def x_of(value: float) -> float:
        return one + 90 * math.log10(value)

    bottom = 36 + ROW * len(bars)
    parts = [text(one - 60, 20, title, 'font-weight="bold"')]
    for mark in (0.1, 0.3, 1, 3, 10, 30):
        parts.append(f'<path d="M{x_of(mark):.0f} 30V{bottom}" stroke="#ddd"/>')
        parts.append(text(x_of(mark), bottom + 14, f"{mark}", 'text-anchor="middle" fill="#777"'))
    for index, (value, label) in enumerate(bars):
        y = 36 + ROW * index
        left, right = sorted((one, x_of(value)))
        bar = f"M{left:.0f} {y + 7}H{right:.0f}"
        parts.append(f'<path d="{bar}" stroke="{color}" stroke-width="14"/>')
        parts.append(text(right + 5, y + 11, label))
    return parts


def main() -> None:
    rows = races()
    speeds = [(race.speed, f"{race.speed:g}x {race.peer}") for race in rows]
    copies = [(race.copies, f"{race.copies:g}") for race in rows]
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="820" height="{60 + ROW * len(rows)}" '
        'font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        *(text(8, 47 + ROW * index, race.name) for index, race in enumerate(rows)),
        *panel(210, "Times as fast as the peer", speeds, "#2f7d4f"),
        *panel(630, "Time, in copies of the result", copies, "#4a6fa5"),
        "</svg>",
    ]
    (DOCS / "pictures/speed.svg").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
