"""The sprites and the textures of the shooter, at 64 pixels a cell."""

from pathlib import Path

import textures
from voxels import Model, save_sheet, shade, side_view

STEEL = (168, 176, 190)
DARK = (62, 66, 78)
RUST = (214, 116, 44)
RED = (255, 60, 44)
CYAN = (110, 240, 255)


def robot(stride: int, fires: bool = False) -> Model:
    model = Model()
    for leg, ahead in (((2, 6), stride), ((-6, -2), -stride)):
        for z in range(16):
            y = -round(ahead * (1 - z / 16))
            model.box(leg, (y - (5 if z < 3 else 2), y + 2), (z, z + 1),
                      RUST if z < 3 or z in (8, 9) else DARK)
    model.box((-5, 5), (-3, 3), (15, 20), DARK)
    model.box((-8, 8), (-4, 5), (20, 31), STEEL, 0.03)
    model.box((-4, 4), (-5, -4), (22, 29), RUST)
    model.box((-5, 5), (5, 8), (20, 32), DARK)
    for x in (-10, 10):
        model.ball((x, 0, 29), 3.8, RUST)
    model.pair((9, 12), (-2, 2), (20, 27), DARK)
    model.pair((8, 13), (-11, 2), (18, 22), STEEL)
    model.ball((0, 0, 35), 5, STEEL)
    model.box((-4, 4), (-6, -2), (34, 36), (255, 240, 150) if fires else RED)
    if fires:
        model.ball((10, -13, 20), 3.4, (255, 200, 90))
    return model


def scrap() -> Model:
    model = Model()
    for _ in range(16):
        x, y = model.random.randint(-12, 6), model.random.randint(-6, 6)
        model.box((x, x + 6), (y, y + 4), (0, model.random.randint(2, 7 - abs(x + 3) // 3)),
                  shade(model.random.choice((STEEL, DARK, RUST)), 0.75))
    model.ball((2, -6, 4), 4.5, shade(STEEL, 0.8))
    return model


def core(pulse: int) -> Model:
    model = Model()
    model.drum(15, (0, 6), DARK, 0.05)
    model.drum(15, (66, 72), DARK, 0.05)
    for z in range(6, 66):
        is_bright = (z - 3 * pulse) % 12 < 4
        model.drum(9, (z, z + 1), (220, 255, 255) if is_bright else (50, 170, 255))
    for z in (6, 24, 44, 63):
        model.drum(12, (z, z + 3), STEEL)
    model.pair((11, 14), (-2, 2), (6, 66), RUST)
    return model


def bolt() -> Model:
    model = Model()
    model.ball((0, 0, 4), 4, (255, 110, 40))
    model.ball((0, -2, 4), 2.6, (255, 240, 170))
    return model


def card() -> Model:
    model = Model()
    model.box((-7, 7), (0, 1), (12, 21), RED)
    model.box((-7, 7), (-1, 0), (17, 19), (255, 250, 240))
    model.box((-5, -2), (-1, 0), (13, 15), (255, 210, 80))
    return model


def medkit() -> Model:
    model = Model()
    model.box((-7, 7), (-3, 3), (0, 10), (240, 244, 248))
    model.box((-1, 1), (-4, -3), (2, 8), (60, 255, 120))
    model.box((-3, 3), (-4, -3), (4, 6), (60, 255, 120))
    return model


def blaster(fires: bool) -> Model:
    """It points away from the viewer."""
    model = Model()
    if fires:
        model.ball((0, 46, 13), 9, CYAN)
        model.ball((0, 43, 13), 6.5, (255, 255, 255))
    for y in range(-14, 38):
        width = 9 - (y + 14) // 10
        is_coil = 6 < y < 30 and y % 6 < 2
        model.box((-width, width), (y, y + 1), (2, 13), DARK)
        model.box((-width + 2, width - 2), (y, y + 1), (13, 15), CYAN if is_coil else STEEL)
    model.pair((7, 11), (-14, 4), (0, 12), RUST)
    model.box((-1, 1), (34, 37), (15, 18), RUST)
    return model


def make(art: Path) -> None:
    size = (64, 88)
    rows = [[side_view(robot(stride), size, degrees) for stride in (0, 4, 0, -4)]
            for degrees in (0, 45, 90, 135, 180)]
    rows.append([side_view(robot(0, fires=True), size)])
    save_sheet(art / "robot.png", rows)
    save_sheet(art / "core.png", [[side_view(core(pulse), (64, 144)) for pulse in range(4)]])
    save_sheet(art / "blaster.png",
               [[side_view(blaster(fires), (64, 80), 0, 0.5, 1.7) for fires in (False, True)]])
    for build, own in ((scrap, (56, 24)), (bolt, (16, 16)), (card, (32, 44)), (medkit, (32, 24))):
        side_view(build(), own).save(art / f"{build.__name__}.png")
    for name, picture in (
            ("panels", textures.panels((116, 128, 148), CYAN)),
            ("alarm", textures.panels((122, 100, 100), RED)),
            ("bricks", textures.bricks((158, 92, 66))),
            ("floor", textures.plates((104, 108, 112))),
            ("tread", textures.plates((126, 112, 88), 16, 16)),
            ("ceiling", textures.ceiling((78, 82, 92))),
            ("door", textures.door((60, 130, 200))),
            ("red-door", textures.door(RED)),
            ("pad", textures.pad((60, 255, 120)))):
        picture.save(art / f"{name}.png", optimize=True)
