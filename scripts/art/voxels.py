"""Voxel models: how they are built, saved for MagicaVoxel, and drawn from the side.

A model's face is toward -y, z is up, and (0, 0, 0) is the middle of its base.
"""

import math
import random
import struct
from pathlib import Path
from typing import Callable, Container, Iterator

from PIL import Image, ImageDraw

Color = tuple[int, int, int]
Spot = tuple[int, int, int]
Span = tuple[int, int]


def shade(color: Color, factor: float) -> Color:
    red, green, blue = (max(0, min(255, round(part * factor))) for part in color)
    return red, green, blue


class Model:
    def __init__(self) -> None:
        self.voxels: dict[Spot, Color] = {}
        self.random = random.Random(1)

    def put(self, spot: Spot, color: Color, grain: float = 0) -> None:
        self.voxels[spot] = shade(color, 1 + grain * self.random.choice((-1, 0, 0, 1)))

    def box(self, x: Span, y: Span, z: Span, color: Color, grain: float = 0) -> None:
        """Each span ends before its second number."""
        for spot in spots(x, y, z):
            self.put(spot, color, grain)

    def pair(self, x: Span, y: Span, z: Span, color: Color) -> None:
        """A box, and its mirror image."""
        self.box(x, y, z, color)
        self.box((-x[1], -x[0]), y, z, color)

    def ball(self, middle: Spot, radius: float, color: Color, grain: float = 0) -> None:
        reach = (-math.ceil(radius), math.ceil(radius))
        for x, y, z in spots(reach, reach, reach):
            if math.hypot(x + 0.5, y + 0.5, z + 0.5) <= radius:
                self.put((middle[0] + x, middle[1] + y, middle[2] + z), color, grain)

    def drum(self, radius: float, z: Span, color: Color, grain: float = 0,
             middle: Span = (0, 0)) -> None:
        reach = (-math.ceil(radius), math.ceil(radius))
        for x, y, height in spots(reach, reach, z):
            if math.hypot(x + 0.5, y + 0.5) <= radius:
                self.put((middle[0] + x, middle[1] + y, height), color, grain)

    def carve(self, is_gone: Callable[[int, int, int], bool]) -> None:
        self.voxels = {spot: color for spot, color in self.voxels.items() if not is_gone(*spot)}

    def normal(self, spot: Spot, reach: int = 1) -> tuple[float, float, float]:
        """Toward the empty space around a voxel; or 0, deep inside."""
        near = (-reach, reach + 1)
        free = [step for step in spots(near, near, near)
                if (spot[0] + step[0], spot[1] + step[1], spot[2] + step[2]) not in self.voxels]
        x, y, z = (sum(step[axis] for step in free) for axis in range(3))
        length = math.hypot(x, y, z) or 1
        return x / length, y / length, z / length


def spots(x: Span, y: Span, z: Span) -> Iterator[Spot]:
    return ((i, j, k) for i in range(*x) for j in range(*y) for k in range(*z))


def chunk(name: bytes, content: bytes, children: bytes = b"") -> bytes:
    return name + struct.pack("<ii", len(content), len(children)) + content + children


def save_vox(file: Path, *frames: Model) -> None:
    """Several frames are an animation."""
    filled = [spot for frame in frames for spot in frame.voxels]
    half_x, half_y = (max(max(spot[axis] + 1, -spot[axis]) for spot in filled) for axis in (0, 1))
    size = (2 * half_x, 2 * half_y, max(spot[2] for spot in filled) + 1)
    palette = sorted({color for frame in frames for color in frame.voxels.values()})
    body = chunk(b"PACK", struct.pack("<i", len(frames))) if len(frames) > 1 else b""
    for frame in frames:
        voxels = [bytes((x + half_x, y + half_y, z, palette.index(color) + 1))
                  for (x, y, z), color in sorted(frame.voxels.items()) if z >= 0]
        body += chunk(b"SIZE", struct.pack("<iii", *size))
        body += chunk(b"XYZI", struct.pack("<i", len(voxels)) + b"".join(voxels))
    colors = b"".join(bytes((*color, 255)) for color in palette)
    body += chunk(b"RGBA", colors.ljust(1024, b"\0"))
    file.write_bytes(b"VOX " + struct.pack("<i", 150) + chunk(b"MAIN", b"", body))


def side_view(model: Model, size: Span, degrees: float = 0, tilt: float = 0,
              pixels: float = 2, base: int = 0, hidden: Container[Spot] = ()) -> Image.Image:
    """Lit from the upper left, with its base so far over the bottom edge. At 90 it faces to the
    right. The hidden voxels leave a hole where they would show."""
    fine = 3
    picture = Image.new("RGBA", (size[0] * fine, size[1] * fine))
    pen = ImageDraw.Draw(picture)
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def turned(x: float, y: float, z: float) -> tuple[float, float, float]:
        depth = x * sin + y * cos
        return x * cos - y * sin, depth - z * tilt, z + depth * tilt

    seen = [(turned(x + 0.5, y + 0.5, z + 0.5), (x, y, z)) for x, y, z in model.voxels]
    for (x, _, z), spot in sorted(seen, key=lambda voxel: -voxel[0][1]):
        left, top = (size[0] / 2 + x * pixels) * fine, (size[1] - base - z * pixels) * fine
        wide, high = (abs(cos) + abs(sin)) * pixels * fine / 2, (1 + tilt) * pixels * fine / 2
        box = (left - wide, top - high, left + wide, top + high)
        if spot in hidden:
            pen.rectangle(box, (0, 0, 0, 0))
            continue
        across, away, up = turned(*model.normal(spot))
        color = model.voxels[spot]
        glows = max(color) == 255
        light = 1 if glows else 0.8 - 0.22 * across - 0.16 * away + 0.3 * up
        pen.rectangle(box, shade(color, light))
    small = picture.convert("RGBa").reduce(fine).convert("RGBA")
    small.putalpha(small.getchannel("A").point(lambda alpha: 255 if alpha > 110 else 0))
    return small


def save_sheet(file: Path, rows: list[list[Image.Image]]) -> None:
    width, height = rows[0][0].size
    sheet = Image.new("RGBA", (width * max(map(len, rows)), height * len(rows)))
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            sheet.paste(frame, (x * width, y * height))
    sheet.save(file, optimize=True)
