"""The figures, the items and the frames of the template `rpg`.

A figure is a sheet for its body and one for each thing that it may wear. All have the same frames,
and each has holes where the body hides it, so any of them can be drawn over it.
"""

import json
import math
from pathlib import Path
from typing import Callable, NamedTuple

from PIL import Image, ImageDraw

from island import BARK, GOLD, IRON, LEATHER, SKIN, WOOD, portrait
from voxels import Color, Model, Spot, save_sheet, shade, side_view, spots

STEEL = (190, 198, 214)
BONE = (228, 222, 200)
FRAME, BASE = (80, 80), 14
SIDES = {"s": 0, "se": 45, "e": 90, "ne": 135, "n": 180}


class Pose(NamedTuple):
    stride: int = 0  # How far the right foot is ahead.
    swing: float | None = None  # The right arm's degrees forward from hanging.


ACTIONS = {"idle": (200, [Pose()]),
           "walk": (90, [Pose(stride) for stride in (0, 3, 4, 0, -3, -4)]),
           "attack": (75, [Pose(0, 110), Pose(-1, 150), Pose(2, 75), Pose(3, 10), Pose(1, 20)])}
Part = Callable[[Model, Pose], None]


def along_arm(pose: Pose, side: int, down: float, ahead: float = 0) -> Spot:
    """So far from the shoulder toward the hand, and so far in front of that. Side -1 is right."""
    swings = side < 0 and pose.swing is not None
    angle = math.radians(pose.swing or 0 if swings else 12 + side * 7 * pose.stride)
    sin, cos = math.sin(angle), math.cos(angle)
    return 5 * side, round(-down * sin - ahead * cos), round(18 - down * cos + ahead * sin)


def dab(model: Model, spot: Spot, color: Color, half: int = 1) -> None:
    x, y, z = ((part - half, part + half) for part in spot)
    model.box(x, y, z, color)


def limbs(model: Model, pose: Pose, arm: Color, hand: Color, leg: Color, foot: Color) -> None:
    for side in (1, -1):
        for z in range(10):
            y = round(side * pose.stride * (1 - z / 10))
            model.box((1, 4) if side > 0 else (-4, -1), (y - (3 if z < 2 else 2), y + 1),
                      (z, z + 1), foot if z < 4 else leg)
        for down in range(8):
            dab(model, along_arm(pose, side, down), hand if down > 5 else arm)


def person(model: Model, pose: Pose, hair: Color = (186, 92, 36)) -> None:
    limbs(model, pose, (232, 222, 196), SKIN, (92, 104, 140), LEATHER)
    model.box((-4, 4), (-2, 2), (9, 19), (232, 222, 196))
    model.box((-4, 4), (-2, 2), (9, 11), (92, 104, 140))
    model.ball((0, 0, 23), 4.3, SKIN)
    for x, y, z in spots((-5, 5), (-5, 5), (20, 28)):
        if (x, y, z) in model.voxels and math.hypot(x + 0.5, y + 0.5) < 4.4 and (z > 24 or y > 0):
            model.put((x, y, z), hair, 0.05)
    model.pair((1, 2), (-4, -3), (22, 24), (44, 36, 40))


def elder(model: Model, pose: Pose) -> None:
    person(model, pose, (226, 226, 232))
    for z in range(1, 19):
        model.drum(5.6 - z / 12, (z, z + 1), (124, 72, 150), 0.03)
    for side in (1, -1):
        for down in range(6):
            dab(model, along_arm(pose, side, down), (124, 72, 150))
    model.ball((0, 3, 27), 2.2, (226, 226, 232))
    model.box((-7, -6), (-3, -2), (0, 27), BARK)
    model.ball((-6, -2, 28), 1.8, (120, 230, 255))


def skeleton(model: Model, pose: Pose) -> None:
    limbs(model, pose, shade(BONE, 0.9), BONE, shade(BONE, 0.9), BONE)
    model.box((-1, 1), (0, 2), (9, 20), shade(BONE, 0.7))
    for z in (9, 13, 15, 17):
        model.box((-4, 4), (-2, 2), (z, z + 1), BONE)
    model.ball((0, 0, 23), 4.1, BONE)
    model.pair((1, 3), (-4, -2), (22, 24), (60, 16, 20))


def coat(color: Color, trim: Color, grain: float) -> Part:
    def build(model: Model, pose: Pose) -> None:
        model.box((-4, 4), (-3, 3), (8, 19), color, grain)
        model.box((-5, 5), (-3, 3), (7, 10), color, grain)
        model.box((-4, 4), (-3, 3), (11, 12), trim)
        for side in (1, -1):
            for down in (0, 1, 2):
                dab(model, along_arm(pose, side, down), shade(color, 1.1), 2)
    return build


def helmet(model: Model, _: Pose) -> None:
    for z, radius in enumerate((5.2, 4.8, 4.4, 3.4, 1.8), 24):
        model.drum(radius, (z, z + 1), STEEL)
    model.box((-4, 4), (2, 5), (20, 24), STEEL)
    model.box((-1, 1), (-1, 5), (28, 31), (224, 60, 48))


def hat(model: Model, _: Pose) -> None:
    model.drum(7, (25, 26), (60, 130, 76))
    for z in range(26, 32):
        model.drum(4.6 - (z - 26) * 0.6, (z, z + 1), GOLD if z == 26 else (60, 130, 76))


def sword(model: Model, pose: Pose) -> None:
    for half in range(-4, 32):
        dab(model, along_arm(pose, -1, 7, half / 2), BARK if half < 4 else (222, 230, 242))
    for down in range(5, 10):
        dab(model, along_arm(pose, -1, down, 2), GOLD)


def axe(model: Model, pose: Pose) -> None:
    for half in range(-6, 28):
        dab(model, along_arm(pose, -1, 7, half / 2), WOOD)
    for down in range(6, 13):
        for ahead in range(10 - down // 10, 13 + down // 10):
            dab(model, along_arm(pose, -1, down, ahead), STEEL if down > 10 else IRON)


def shield(model: Model, pose: Pose) -> None:
    _, middle, height = along_arm(pose, 1, 5)
    for x, y, z in spots((6, 8), (-6, 6), (-6, 6)):
        distance = math.hypot(y + 0.5, z + 0.5)
        if distance < 5.4:
            color = GOLD if distance < 1.6 else IRON if distance > 4.3 else (190, 52, 48)
            model.put((x, middle + y, height + z), color)


def potion(model: Model, _: Pose) -> None:
    model.ball((0, 0, 5), 5, (226, 52, 70))
    model.drum(2, (9, 13), (200, 226, 236))
    model.drum(2, (13, 15), WOOD)


def bell(model: Model, _: Pose) -> None:
    for z, radius in enumerate((7, 6.4, 5.4, 4.8, 4.6, 4.4, 4.3, 4.1, 3.8, 3, 1.4, 1.4, 1.4)):
        model.drum(radius, (z, z + 1), shade(GOLD, 0.8 if z == 2 else 1))


def built(part: Part, pose: Pose = Pose()) -> Model:
    model = Model()
    part(model, pose)
    return model


def frame(part: Part, pose: Pose, degrees: float, is_worn: bool) -> Image.Image:
    own = built(part, pose)
    whole = built(person, pose) if is_worn else Model()
    hidden = whole.voxels.keys() - own.voxels.keys()
    whole.voxels.update(own.voxels)
    return side_view(whole, FRAME, degrees, 0.45, 1.6, BASE, hidden)


def save_figure(file: Path, part: Part, is_worn: bool) -> None:
    """With the JSON that Aseprite would export."""
    rows: list[list[Image.Image]] = []
    frames: list[str] = []
    tags = []
    for y, (side, degrees) in enumerate(SIDES.items()):
        rows.append([])
        for action, (duration, poses) in ACTIONS.items():
            tags.append(json.dumps({"name": f"{action}_{side}", "from": len(frames),
                                    "to": len(frames) + len(poses) - 1}))
            for pose in poses:
                box = {"x": FRAME[0] * len(rows[y]), "y": FRAME[1] * y,
                       "w": FRAME[0], "h": FRAME[1]}
                frames.append(json.dumps({"frame": box, "duration": duration}))
                rows[y].append(frame(part, pose, degrees, is_worn))
    save_sheet(file.with_suffix(".png"), rows)
    feet = {"frame": 0, "bounds": {"x": 0, "y": 0, "w": FRAME[0], "h": FRAME[1]},
            "pivot": {"x": FRAME[0] // 2, "y": FRAME[1] - BASE}}
    comma = ",\n  "
    file.write_text(
        f'{{"frames": [\n  {comma.join(frames)}],\n'
        f' "meta": {{"image": "{file.stem}.png", "frameTags": [\n  {comma.join(tags)}],\n'
        f' "slices": [{json.dumps({"name": "feet", "keys": [feet]})}]}}}}\n')


def fitted(picture: Image.Image, side: int) -> Image.Image:
    """In the middle of a square."""
    picture = picture.crop(picture.getbbox()).convert("RGBa")
    scale = (side - 4) / max(picture.size)
    small = picture.resize((round(picture.width * scale), round(picture.height * scale)),
                           Image.Resampling.LANCZOS).convert("RGBA")
    square = Image.new("RGBA", (side, side))
    square.paste(small, ((side - small.width) // 2, (side - small.height) // 2))
    return square


def icon(part: Part) -> Image.Image:
    is_weapon = part in (sword, axe)
    picture = side_view(built(part, Pose(0, 0 if is_weapon else None)), (300, 300),
                        90 if is_weapon else -70 if part is shield else 20, 0.25, 6, 40)
    return fitted(picture.rotate(45, Image.Resampling.BICUBIC, True) if is_weapon else picture, 64)


def frames() -> Image.Image:
    """Nine-slices of 96 pixels a side, in a row: the panel, three buttons and two wells."""
    brass, dark = (200, 160, 84), (30, 20, 14)
    looks = [((56, 40, 30), brass, 5), ((104, 72, 44), (140, 102, 62), 3),
             ((134, 94, 54), (255, 222, 130), 3), ((78, 54, 34), (255, 222, 130), 3),
             ((34, 24, 18), (84, 62, 42), 3), ((50, 36, 24), (255, 222, 130), 3)]
    sheet = Image.new("RGBA", (384 * len(looks), 384))
    pen = ImageDraw.Draw(sheet)
    for index, (inside, rim, width) in enumerate(looks):
        def box(inset: int, left: int = 384 * index) -> tuple[int, int, int, int]:
            return left + inset, inset, left + 383 - inset, 383 - inset
        pen.rounded_rectangle(box(0), 44, dark)
        pen.rounded_rectangle(box(6), 38, inside, rim, 4 * width)
        if index > 0:
            continue
        pen.rounded_rectangle(box(26), 20, None, dark, 6)
        pen.rounded_rectangle(box(52), 8, None, shade(brass, 0.5), 4)
        for x, y in ((54, 54), (329, 54), (54, 329), (329, 329)):
            pen.regular_polygon((x, y, 30), 4, 45, brass, dark)
    return sheet.convert("RGBa").reduce(4).convert("RGBA")


def make(art: Path) -> None:
    worn = {"sword": sword, "axe": axe, "tunic": coat((52, 130, 88), LEATHER, 0.03),
            "mail": coat((150, 158, 176), GOLD, 0.1), "hat": hat, "helmet": helmet,
            "shield": shield}
    for name, part in worn.items():
        save_figure(art / f"{name}.json", part, True)
    bodies: dict[str, Part] = {"hero": person, "elder": elder, "skeleton": skeleton}
    for name, part in bodies.items():
        save_figure(art / f"{name}.json", part, False)
    icons = [icon(part) for part in (*worn.values(), potion, bell)]
    save_sheet(art / "icons.png", [icons])
    save_sheet(art / "loot.png", [[fitted(own, 28) for own in icons]])
    portrait(built(elder)).save(art / "portrait.png", optimize=True)
    frames().save(art / "frames.png", optimize=True)
