"""The models of the adventure, at 20 voxels a cell; and its buildings, at 16."""

import math
from pathlib import Path

from PIL import Image, ImageDraw

from textures import planks, rock, timbers
from voxels import Color, Model, save_sheet, save_vox, shade, side_view, spots

SKIN = (236, 188, 150)
LEATHER = (104, 68, 40)
WOOD = (170, 122, 72)
BARK = (112, 78, 48)
IRON = (92, 98, 112)
STONE = (150, 148, 146)
GOLD = (240, 196, 70)


def person(stride: int, coat: Color, trousers: Color) -> Model:
    """`stride` is how far the right foot is ahead."""
    model = Model()
    for side, ahead in ((1, stride), (-1, -stride)):
        leg = (0, 3) if side > 0 else (-3, 0)
        arm = (4, 6) if side > 0 else (-6, -4)
        for z in range(10):
            y = -round(ahead * (1 - z / 10))
            model.box(leg, (y - (3 if z < 2 else 2), y + 1), (z, z + 1),
                      LEATHER if z < 4 else trousers)
        for z in range(10, 19):
            y = round(ahead * (19 - z) / 9)
            model.box(arm, (y - 1, y + 1), (z, z + 1), SKIN if z < 12 else coat)
    model.box((-4, 4), (-2, 2), (9, 19), coat, 0.04)
    model.box((-4, 4), (-2, 2), (11, 12), LEATHER)
    model.ball((0, 0, 23), 4.3, SKIN)
    model.pair((1, 2), (-4, -3), (22, 24), (44, 36, 40))
    return model


def hero(stride: int) -> Model:
    model = person(stride, (52, 110, 196), (226, 208, 170))
    for (x, y, z), color in model.voxels.items():
        if z >= 25 or (z >= 20 and y >= 0 and color == SKIN):
            model.voxels[x, y, z] = (186, 92, 36)
    model.drum(3.8, (18, 20), (224, 60, 48))
    model.box((-3, 3), (2, 5), (12, 18), LEATHER, 0.06)
    return model


def guard(stride: int) -> Model:
    model = person(stride, (150, 36, 44), (52, 48, 60))
    model.box((-4, 4), (-3, 3), (13, 19), IRON, 0.05)
    model.pair((3, 7), (-2, 2), (17, 20), shade(IRON, 1.25))
    for z, radius in enumerate((5.2, 4.6, 4, 2.8, 1.2), 24):
        model.drum(radius, (z, z + 1), shade(IRON, 1.35))
    model.box((-1, 1), (0, 4), (28, 31), (224, 60, 48))
    model.box((6, 7), (-3, -2), (2, 31), BARK)
    model.box((6, 7), (-4, -1), (29, 32), (214, 220, 230))
    model.box((6, 7), (-3, -2), (32, 34), (214, 220, 230))
    model.box((-8, -5), (-4, -1), (7, 11), (255, 214, 120))
    return model


def keeper() -> Model:
    model = person(0, (70, 112, 176), (52, 48, 60))
    for (x, y, z), color in model.voxels.items():
        if color == SKIN and z > 18 and (z < 21 or y > 0):
            model.voxels[x, y, z] = (226, 226, 232)
    model.drum(4.8, (25, 28), (40, 56, 96))
    model.box((-3, 3), (-7, -4), (25, 26), (30, 34, 48))
    model.box((-1, 1), (-6, -4), (26, 27), GOLD)
    return model


def portrait(figure: Model) -> Image.Image:
    return side_view(figure, (128, 256), 20, 0.1, 7.5).crop((0, 20, 128, 148))


def tower() -> Model:
    model = Model()
    for x, y, z in spots((-22, 22), (-22, 22), (0, 84)):
        distance, turn = math.hypot(x + 0.5, y + 0.5), math.atan2(y + 0.5, x + 0.5) / math.tau
        outer = 21 if z < 6 or z >= 68 else 19 - z / 40
        if not (outer - 4 < distance <= outer or (distance <= outer and z in (71, 72))):
            continue
        if z >= 78 and int((turn + 1) * 20) % 2:
            continue
        along = (turn + 1) * 16 + z // 5 % 2 / 2
        is_joint = z % 5 == 0 or along % 1 < 0.12
        tone = 0.72 if is_joint else 0.9 + (int(along) * 7 + z // 5 * 3) % 4 * 0.06
        color = shade(STONE, tone)
        if x > 0 and abs(y + 0.5) < 6 and math.hypot(y + 0.5, max(z - 20, 0)) < 6:
            color = shade(BARK, 0.8 if y % 3 == 0 else 1)
        elif z in range(44, 54) and min(abs(x + 0.5), abs(y + 0.5)) < 2:
            color = (40, 32, 36)
        model.put((x, y, z), color)
    model.box((0, 1), (0, 1), (72, 104), BARK)
    for step in range(14):
        sway = round(math.sin(step / 2.2))
        model.box((sway, sway + 1), (step + 1, step + 2), (94 + step // 4, 104 - step // 4),
                  (190, 36, 44))
    return model


def ruin() -> Model:
    model = tower()

    def is_fallen(x: int, y: int, z: int) -> bool:
        turn = math.atan2(y, x)
        return z // 5 * 5 > 15 - 19 * math.cos(turn - 0.5) + 5 * math.sin(5 * turn)

    model.carve(is_fallen)
    model.drum(18, (0, 1), shade(STONE, 0.45), 0.15)
    for _ in range(70):
        x, y = model.random.randint(-20, 16), model.random.randint(-20, 16)
        if math.hypot(x, y) < 21:
            top = model.random.randint(2, 7 - round(math.hypot(x, y) / 6))
            model.box((x, x + 5), (y, y + 4), (0, top),
                      shade(STONE, model.random.choice((0.6, 0.78, 0.96))))
    return model


def palisade() -> Model:
    model = Model()
    for x in (-6, -2, 2, 6):
        top = 26 + model.random.randint(0, 4)
        model.drum(2.3, (0, top), shade(BARK, model.random.choice((0.9, 1, 1.15))), 0.06, (x, 0))
        model.drum(1, (top, top + 2), WOOD, 0, (x, 0))
    model.box((-8, 8), (2, 3), (16, 18), LEATHER)
    return model


def deck() -> Model:
    model = Model()
    for x in range(-8, 8):
        tone = 0.7 if x % 4 == 3 else 1.18 + x // 4 % 2 * 0.1
        model.box((x, x + 1), (-16, 16), (0, 2), shade(WOOD, tone), 0.03)
    return model


def stump() -> Model:
    model = Model()
    model.drum(5.2, (0, 1), BARK, 0.1)
    model.drum(4, (0, 5), BARK, 0.1)
    model.drum(3, (4, 5), (226, 190, 130))
    model.drum(1.5, (4, 5), WOOD)
    return model


def keg() -> Model:
    model = Model()
    for z in range(13):
        model.drum(5.6 - (z - 6) ** 2 / 28, (z, z + 1), IRON if z in (2, 10) else (170, 60, 44))
    model.box((0, 1), (0, 1), (13, 17), (230, 220, 190))
    return model


def lens() -> Model:
    model = Model()
    model.drum(4, (0, 2), GOLD)
    for z in range(2, 16):
        radius = 5.5 - abs(z - 8.5) * 0.7
        model.drum(radius, (z, z + 1), (150, 230, 255) if z % 2 else (220, 250, 255))
    return model


def logs() -> Model:
    model = Model()
    for x, z in ((-3, 3), (3, 3), (0, 8)):
        for y in range(-6, 6):
            model.ball((x, y, z), 3.1, BARK, 0.08)
        model.box((x - 2, x + 2), (-9, -7), (z - 2, z + 2), (226, 190, 130))
    return model


def heart(color: Color) -> Image.Image:
    picture = Image.new("RGBA", (256, 256))
    points = [(128 + 108 * math.sin(t) ** 3,
               114 - 7 * (13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t)
                          - math.cos(4 * t)))
              for t in (step * math.tau / 120 for step in range(120))]
    ImageDraw.Draw(picture).polygon(points, color)
    return picture.convert("RGBa").reduce(4).convert("RGBA")


def coin(turn: int) -> Image.Image:
    model = Model()
    for x, y, z in spots((-8, 8), (-1, 1), (4, 20)):
        distance = math.hypot(x + 0.5, z - 11.5)
        if distance < 8:
            model.put((x, y, z), shade(GOLD, 0.86 if 4.6 < distance < 6.2 else 1.04))
    return side_view(model, (24, 30), turn * 30, pixels=1.3)


def make(art: Path) -> None:
    for name, figure in (("hero", hero), ("guard", guard)):
        save_vox(art / f"{name}.vox", *(figure(stride) for stride in (0, 3, 4, 0, -3, -4)))
    for build in (tower, ruin, palisade, deck, stump, keg, lens):
        save_vox(art / f"{build.__name__}.vox", build())
    planks((48, 150, 160)).save(art / "lift.png")
    planks((150, 104, 62)).save(art / "boards.png")
    rock((134, 128, 124), 16).save(art / "rock.png")
    rock((142, 118, 88), 4).save(art / "gravel.png")
    timbers((150, 104, 62), (134, 128, 124)).save(art / "timbers.png")
    portrait(keeper()).save(art / "keeper.png", optimize=True)
    icons = [side_view(build(), (64, 64), 30, 0.25, 3.2, 5) for build in (logs, keg, lens)]
    save_sheet(art / "icons.png", [[heart((232, 64, 72)), heart((70, 66, 78)), *icons]])


def make_coin(file: Path) -> None:
    save_sheet(file, [[coin(turn) for turn in range(6)]])
