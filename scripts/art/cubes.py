"""The tiles of examples/cubes.tmx: two cubes, two thin walls and their corner."""

from pathlib import Path

from PIL import Image

from textures import bricks, rock
from voxels import shade

Box = tuple[float, float, float, float, float]  # From x and y, to x and y; and its height.


def tile(boxes: list[Box], side: Image.Image, top: Image.Image) -> Image.Image:
    """Follows each pixel's ray down until it is in a box."""
    picture = Image.new("RGBA", (64, 96))
    for y in range(96):
        for x in range(64):
            for step in range(128, -1, -1):
                z = step / 64
                down, across = (y + 0.5 - 64) / 32 + z, (x + 0.5 - 32) / 64
                east, south = down + across, down - across
                box = next((own for own in boxes if own[0] <= east < own[2]
                            and own[1] <= south < own[3] and z <= own[4]), None)
                if box is None:
                    continue
                if box[4] - z < 1 / 64:
                    texture, u, v, light = top, east, south, 1.0
                elif box[2] - east < box[3] - south:
                    texture, u, v, light = side, south, -z, 0.7
                else:
                    texture, u, v, light = side, east, -z, 0.88
                red, green, blue = texture.getpixel((int(u % 1 * texture.width),
                                                     int(v % 1 * texture.height)))[:3]
                picture.putpixel((x, y), shade((red, green, blue), light))
                break
    return picture


def make(file: Path) -> None:
    grass, earth = rock((110, 170, 76), 4), rock((150, 110, 72), 8)
    stone, wall = rock((150, 150, 156), 16), bricks((206, 150, 110))
    along_x, along_y = (0, 0, 1, 0.25, 1.5), (0, 0, 0.25, 1, 1.5)
    tiles = [tile([(0, 0, 1, 1, 1)], earth, grass), tile([(0, 0, 1, 1, 1)], stone, stone),
             tile([along_x], wall, stone), tile([along_y], wall, stone),
             tile([along_x, along_y], wall, stone)]
    sheet = Image.new("RGBA", (64 * len(tiles), 96))
    for i, own in enumerate(tiles):
        sheet.paste(own, (64 * i, 0))
    sheet.save(file)
