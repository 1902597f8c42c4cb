"""Textures of one cell, which repeat."""

import random
from typing import Callable

from PIL import Image

from voxels import Color, shade

SIDE = 64


def texture(paint: Callable[[int, int], Color], height: int = SIDE,
            grain: float = 0.035) -> Image.Image:
    noise = random.Random(height)
    picture = Image.new("RGB", (SIDE, height))
    for y in range(height):
        for x in range(SIDE):
            color = paint(x, y)
            glows = max(color) == 255
            picture.putpixel((x, y), color if glows else shade(color, noise.gauss(1, grain)))
    return picture


def bevel(x: int, y: int, width: int, height: int) -> float:
    """How bright a pixel is of raised plates of that size, with a rivet at each corner."""
    x, y = x % width, y % height
    if x == width - 1 or y == height - 1:
        return 0.5
    if x == 0 or y == 0:
        return 1.28
    if x in (3, width - 5) and y in (3, height - 5):
        return 1.5
    if x in (4, width - 4) and y in (4, height - 4):
        return 0.6
    return 1.04 - 0.12 * y / height


def rock(color: Color, side: int) -> Image.Image:
    """Stones about so many pixels wide, lit from above, with dark cracks between them."""
    scatter, count = random.Random(side), SIDE // side
    stones = [((x + scatter.random()) * side, (y + scatter.random()) * side,
               scatter.uniform(0.85, 1.15)) for x in range(count) for y in range(count)]

    def step(start: float, end: float) -> float:
        return (end - start + SIDE / 2) % SIDE - SIDE / 2

    def paint(x: int, y: int) -> Color:
        near = sorted((abs(complex(step(left, x), step(top, y))), step(top, y), tone)
                      for left, top, tone in stones)
        (own, down, tone), other = near[0], near[1][0]
        return shade(color, 0.6 if other - own < 1 else tone - 0.2 * down / side)
    return texture(paint, grain=0.05)


def timbers(wood: Color, stone: Color) -> Image.Image:
    """A post before rock."""
    behind = rock(stone, 16)

    def paint(x: int, y: int) -> Color:
        if x < 6:
            return shade(wood, 0.65 if x == 5 else 1 + x % 3 * 0.05)
        red, green, blue = behind.getpixel((x, y))[:3]
        return shade((red, green, blue), 0.7 if x < 8 else 1)
    return texture(paint)


def planks(color: Color) -> Image.Image:
    return texture(lambda x, y: shade(color, 0.6 if x % 16 == 0 else 1 + x // 16 % 2 * 0.1))


def plates(color: Color, width: int = 32, height: int = 32) -> Image.Image:
    return texture(lambda x, y: shade(color, bevel(x, y, width, height)))


def hazard(x: int, y: int) -> Color:
    return (226, 180, 40) if (x + y) % 16 < 8 else (36, 34, 36)


def panels(color: Color, lamp: Color) -> Image.Image:
    """Two cells high, with a strip of light and a vent."""
    def paint(x: int, y: int) -> Color:
        if 22 <= y < 25 and 6 <= x < 58:
            return lamp
        if 20 <= y < 27:
            return shade(color, 0.4)
        if 74 <= y < 92 and 14 <= x < 50:
            return shade(color, 0.35 if y % 3 == 0 else 0.85)
        return shade(color, bevel(x, y, 64, 64) * (0.7 if y >= 112 else 1))
    return texture(paint, 2 * SIDE)


def bricks(color: Color) -> Image.Image:
    def paint(x: int, y: int) -> Color:
        along = (x + y // 8 % 2 * 8) % SIDE
        if y % 8 == 7 or along % 16 == 15:
            return (70, 64, 60)
        return shade(color, 0.85 + (along // 16 * 5 + y // 8 * 3) % 4 * 0.08)
    return texture(paint, grain=0.06)


def ceiling(color: Color) -> Image.Image:
    def paint(x: int, y: int) -> Color:
        if 24 <= x < 40 and 28 <= y < 36:
            return (255, 246, 220)
        return shade(color, bevel(x, y, 64, 64))
    return texture(paint)


def door(color: Color) -> Image.Image:
    def paint(x: int, y: int) -> Color:
        if y >= 116:
            return hazard(x, y)
        if 50 <= y < 70:
            return color if 53 <= y < 67 else (30, 32, 38)
        return shade((150, 156, 168), bevel(x, y, 32, 58))
    return texture(paint, 2 * SIDE)


def pad(color: Color) -> Image.Image:
    def paint(x: int, y: int) -> Color:
        edge = min(x, y, SIDE - 1 - x, SIDE - 1 - y)
        return hazard(x, y) if edge < 6 else color if edge % 8 < 3 else (40, 46, 52)
    return texture(paint)
