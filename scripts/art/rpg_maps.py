"""The three maps of the template `rpg`, in the adventure's tiles."""

import math
import random
from pathlib import Path
from xml.etree import ElementTree as Xml

Point = tuple[float, float]
Value = str | float

SIDE = 36
PATH, COBBLES, GRASS, FOREST = 5, 6, 9, 11  # Colours of the ground's terrain set.
TILESETS = ("ground", "trees", "undergrowth", "buildings", "props", "furniture")


def add_properties(element: Xml.Element, properties: dict[str, Value]) -> None:
    holder = Xml.SubElement(element, "properties") if properties else element
    for name, value in properties.items():
        is_file = str(value).endswith((".png", ".json", ".vox", ".ogg", ".tmx"))
        kind = "file" if is_file else "string" if isinstance(value, str) else "float"
        Xml.SubElement(holder, "property", name=name, type=kind, value=str(value))


def distance_to(line: list[Point], x: float, y: float) -> float:
    def to_piece(start: complex, end: complex) -> float:
        share = ((complex(x, y) - start) / (end - start)).real
        return abs(start + (end - start) * min(max(share, 0), 1) - complex(x, y))
    return min(to_piece(complex(*a), complex(*b)) for a, b in zip(line, line[1:]))


class Map:
    def __init__(self, folder: Path, background: str, **properties: Value) -> None:
        self.folder, self.random = folder, random.Random(3)
        self.root = Xml.Element("map", version="1.8", orientation="isometric", width=str(SIDE),
                                height=str(SIDE), tilewidth="64", tileheight="32",
                                backgroundcolor=background)
        add_properties(self.root, properties)
        self.tilesets: dict[str, tuple[int, Xml.Element]] = {}
        self.things = Xml.Element("objectgroup", name="things")
        self.taken: list[tuple[Point, float]] = []

    def use(self, *names: str) -> None:
        first = 1
        for name in names:
            source = f"art/island-{name}.tsx"
            Xml.SubElement(self.root, "tileset", firstgid=str(first), source=source)
            self.tilesets[name] = first, Xml.parse(self.folder / source).getroot()
            first += int(self.tilesets[name][1].attrib["tilecount"])

    def layer(self, name: str, tiles: list[int]) -> None:
        layer = Xml.SubElement(self.root, "layer", name=name, width=str(SIDE), height=str(SIDE))
        rows = (",".join(map(str, tiles[y * SIDE:(y + 1) * SIDE])) for y in range(SIDE))
        Xml.SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def add(self, kind: str, at: Point, size: Point | None = None, name: str = "",
            **properties: Value) -> Xml.Element:
        own = Xml.SubElement(self.things, "object", id=str(len(self.things) + 1), name=name,
                             type=kind, x=f"{at[0] * 32:g}", y=f"{at[1] * 32:g}")
        add_properties(own, properties)
        if size:
            own.attrib.update(width=f"{size[0] * 32:g}", height=f"{size[1] * 32:g}")
        else:
            Xml.SubElement(own, "point")
        self.taken.append((at, 2))
        return own

    def place(self, tileset: str, number: int, at: Point, kind: str = "",
              **properties: Value) -> None:
        """Stands a tile with the middle of its base there."""
        first, tiles = self.tilesets[tileset]
        box = {own.attrib["name"]: own.attrib["value"]
               for own in tiles.findall(f"tile[@id='{number}']/properties/property")}
        width, height = int(tiles.attrib["tilewidth"]), int(tiles.attrib["tileheight"])
        right = (width / 2 - float(box["anchor_x"])) / 64
        down = (height - float(box["anchor_y"])) / 32
        corner = (at[0] + float(box["size_x"]) / 2 + down + right,
                  at[1] + float(box["size_y"]) / 2 + down - right)
        own = self.add(kind, corner, (width / 32, height / 32), "", **properties)
        own.set("gid", str(first + number))
        self.taken[-1] = at, float(box["size_x"]) / 2 + 1.5

    def exit(self, at: Point, size: Point, to: str, place: Point) -> None:
        self.add("warp", at, size, dest_map=to, dest_x=place[0], dest_y=place[1])

    def land(self, road: list[Point], glades: list[tuple[Point, float]], square: Point | None,
             trees: list[int]) -> None:
        """A road through glades, with woods all around."""
        def depth(x: float, y: float) -> float:
            """How far into the woods."""
            wobble = 0.6 * math.sin(x * 0.9) * math.cos(y * 0.7)
            return min(distance_to(road, x, y) - 2.6,
                       *(math.dist(at, (x, y)) - radius + wobble for at, radius in glades))

        def terrain(x: int, y: int) -> int:
            away = math.dist(square, (x, y)) if square else math.inf
            if away < 2.9:
                return COBBLES
            if away < 4.4 or distance_to(road, x, y) < 0.95:
                return PATH
            return FOREST if depth(x, y) > 0.4 else GRASS

        fitting: dict[tuple[int, ...], list[int]] = {}
        for tile in self.tilesets["ground"][1].iter("wangtile"):
            corners = tuple(map(int, tile.attrib["wangid"].split(",")[1::2]))
            fitting.setdefault(corners, []).append(int(tile.attrib["tileid"]) + 1)
        ground, plants = [], []
        trunks: set[tuple[int, int]] = set()
        for y, x in ((y, x) for y in range(SIDE) for x in range(SIDE)):
            corners = (terrain(x + 1, y), terrain(x + 1, y + 1), terrain(x, y + 1), terrain(x, y))
            ground.append(self.random.choice(fitting[corners]))
            own, chance = depth(x + 0.5, y + 0.5), self.random.random()
            is_free = all(math.dist(at, (x + 0.5, y + 0.5)) > room for at, room in self.taken)
            # Trees stay back on the near side, where they would hide the hero.
            is_deep = own > 0.3 and depth(x - 1.5, y - 1.5) > 0
            # Two crowns side by side on the screen would cut into each other.
            if is_deep and chance < 0.7 and is_free and (x + 1, y - 1) not in trunks:
                trunks.add((x, y))
                plants.append(self.tilesets["trees"][0] + self.random.choice(trees))
            elif min(corners) >= GRASS and chance > (0.6 if own > 0 else 0.9) and is_free:
                small = (13, 15, 16, 23, 29, 37) if own > 0 else (0, 1, 5, 7, 8, 9)
                plants.append(self.tilesets["undergrowth"][0] + self.random.choice(small))
            else:
                plants.append(0)
        self.layer("ground", ground)
        self.layer("plants", plants)

    def save(self, name: str) -> None:
        self.root.append(self.things)
        Xml.indent(self.root, " ")
        Xml.ElementTree(self.root).write(self.folder / name, "UTF-8", True)


def village(folder: Path) -> None:
    own = Map(folder, "#22361f", music="sound/day.ogg")
    own.use(*TILESETS)
    own.add("start", (18.5, 20.5), angle=270)
    own.add("Elder", (17.3, 17.3), name="elder", sprite="art/elder.json", angle=60, solid="true")
    for number, at in ((0, (11.5, 17.5)), (2, (17.5, 11.5)), (1, (12.5, 12.5)), (5, (24, 12))):
        own.place("buildings", number, at)
    for number, at in ((6, (19.5, 16.5)), (7, (16.5, 23.5)), (3, (13.6, 15.6)), (2, (20, 12)),
                       (4, (22, 20.5)), (9, (13, 23.5)), (10, (20.5, 24)), (4, (15.5, 15.5))):
        own.place("props", number, at)
    own.place("furniture", 4, (14.2, 18.6), "Chest", holds="tunic hat potion")
    own.exit((30, 15), (1, 6), "woods.tmx", (8, 12))
    own.land([(18, 18), (25, 18.5), (36, 18)], [((17.5, 17.5), 9.5)], (18, 18),
             [0, 1, 2, 3, 4, 5, 7, 8, 12])
    own.save("village.tmx")


def woods(folder: Path) -> None:
    own = Map(folder, "#1a2a1c", ambient="#c8c4d8", music="sound/day.ogg")
    own.use(*TILESETS)
    own.add("start", (8, 12))
    own.exit((5, 9), (1, 6), "village.tmx", (28.5, 18.3))
    own.add("Skeleton", (16, 17), drops="potion")
    own.add("Skeleton", (18, 24), drops="shield")
    own.add("Skeleton", (25, 22), drops="potion")
    own.place("furniture", 4, (13.5, 22), "Chest", holds="helmet")
    own.add("Ruin", (25, 19), sprite="art/ruin.vox", angle=90, solid="true")
    own.add("light", (25, 20.8), color="#80e0ff", radius=4)
    own.exit((24.4, 20.3), (1.2, 0.9), "crypt.tmx", (17.5, 27))
    own.land([(0, 12), (10, 12), (16, 16), (18, 23), (25, 24), (25, 21)],
             [((16, 20), 5), ((25, 22), 5)], None, [18, 19, 20, 21, 22, 23, 24, 1])
    own.save("woods.tmx")


def crypt(folder: Path) -> None:
    own = Map(folder, "#07070c", ambient="#74749c", music="sound/night.ogg")
    own.use("furniture", "props")
    rooms: list[tuple[Point, Point]] = [
        ((15, 24), (5, 6)), ((16, 20), (3, 4)), ((11, 13), (13, 7)), ((16, 10), (3, 3)),
        ((14, 4), (7, 6)), ((7, 15), (4, 3))]
    for at, size in rooms:
        own.add("sector", at, size, wall_texture="art/rock.png", floor_texture="art/gravel.png")
    own.add("start", (17.5, 27))
    own.exit((16.5, 29), (2, 1), "woods.tmx", (25, 22.4))
    for at in ((12, 14), (23, 14), (17.5, 17), (17.5, 5), (8, 16.5)):
        own.add("light", at, color="#ffa050", radius=6)
    own.add("light", (17.5, 29), color="#80e0ff", radius=4)
    own.add("Skeleton", (13, 16), drops="potion")
    own.add("Skeleton", (22, 16), drops="axe")
    own.add("Skeleton", (17.5, 7), drops="bell", health=16, wears="helmet mail axe")
    own.place("furniture", 4, (7.6, 16.5), "Chest", holds="mail potion")
    for number, at in ((3, (23.2, 13.7)), (2, (14.7, 4.7)), (3, (15.6, 24.6))):
        own.place("props", number, at)
    own.save("crypt.tmx")


def make(folder: Path) -> None:
    for build in (village, woods, crypt):
        build(folder)
