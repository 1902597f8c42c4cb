"""The kit of examples/lua/11-models: a few pieces of a keep, and a robot that walks and waves."""

import json
import math
import struct
from pathlib import Path
from typing import Any

Triple = tuple[float, float, float]
Box = tuple[Triple, Triple, int]  # Its lowest corner and its highest, with y up; and its colour.
Json = dict[str, Any]

STONE, PALE, WOOD, GRASS, STEEL, RED, DARK = (
    0x9A968C, 0xB8B2A4, 0x9C6B3C, 0x6CA850, 0x7C9CC0, 0xD2493A, 0x2A3040,
)
SIDES = ((0, 4, 6, 2), (1, 3, 7, 5), (0, 1, 5, 4), (2, 6, 7, 3), (0, 2, 3, 1), (4, 5, 7, 6))


class Model:
    """A glTF file of nodes that are made of boxes."""

    def __init__(self) -> None:
        self.data = b""
        self.lists: dict[str, list[Json]] = {}

    def add(self, kind: str, item: Json) -> int:
        self.lists.setdefault(kind, []).append(item)
        return len(self.lists[kind]) - 1

    def accessor(self, rows: list[Any]) -> int:
        packed = b"".join(struct.pack(f"<{len(row)}f", *row) for row in rows)
        columns = list(zip(*struct.iter_unpack(f"<{len(rows[0])}f", packed)))
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": len(packed)}
        self.data += packed
        return self.add("accessors", {
            "bufferView": self.add("bufferViews", view), "componentType": 5126, "count": len(rows),
            "type": f"VEC{len(columns)}" if len(columns) > 1 else "SCALAR",
            "min": [min(own) for own in columns], "max": [max(own) for own in columns],
        })

    def node(self, name: str, boxes: list[Box], at: Triple = (0, 0, 0), parent: int = -1) -> int:
        node: Json = {"name": name, "translation": at}
        places, colors = [], []
        for low, high, color in boxes:
            for corner in (side[i] for side in SIDES for i in (0, 1, 2, 0, 2, 3)):
                places.append([(low, high)[corner >> axis & 1][axis] for axis in range(3)])
                colors.append([((color >> shift & 255) / 255) ** 2.2 for shift in (16, 8, 0)])
        if boxes:
            attributes = {"POSITION": self.accessor(places), "COLOR_0": self.accessor(colors)}
            node["mesh"] = self.add("meshes", {"primitives": [{"attributes": attributes}]})
        index = self.add("nodes", node)
        if parent >= 0:
            self.lists["nodes"][parent].setdefault("children", []).append(index)
        return index

    def swing(self, name: str, seconds: float, degrees: dict[int, list[float]]) -> None:
        """An animation that turns nodes about x, with its keys evenly apart."""
        samplers: list[dict[str, int]] = []
        channels = []
        for node, keys in degrees.items():
            times = [[seconds * i / (len(keys) - 1)] for i in range(len(keys))]
            halves = [math.radians(key / 2) for key in keys]
            turns = [[math.sin(half), 0, 0, math.cos(half)] for half in halves]
            target = {"node": node, "path": "rotation"}
            channels.append({"sampler": len(samplers), "target": target})
            samplers.append({"input": self.accessor(times), "output": self.accessor(turns)})
        self.add("animations", {"name": name, "samplers": samplers, "channels": channels})

    def save(self, file: Path) -> None:
        text = json.dumps({
            "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
            "buffers": [{"byteLength": len(self.data)}], **self.lists,
        }).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self.data), b"BIN") + self.data
        file.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def courses(left: float, right: float, rows: range) -> list[Box]:
    """Of a wall through the middle of its cell."""
    return [
        ((left, row / 4, -0.12 - row % 2 / 64), (right, row / 4 + 0.25, 0.12 + row % 2 / 64),
         (STONE, PALE)[row % 2])
        for row in rows
    ]


def pieces() -> dict[str, list[Box]]:
    crown: Box = ((-0.25, 2, -0.13), (0.25, 2.25, 0.13), STONE)
    posts: list[Box] = [
        ((x - 0.06, 0, z - 0.06), (x + 0.06, 0.9, z + 0.06), STONE)
        for x in (-0.42, 0.42) for z in (-0.42, 0.42)
    ]
    return {
        "deck": [((-0.5, 0.9, -0.5), (0.5, 1, 0.5), WOOD), *posts],
        "doorway": [*courses(-0.5, -0.44, range(7)), *courses(0.44, 0.5, range(7)),
                    ((-0.5, 1.75, -0.16), (0.5, 2, 0.16), WOOD), crown],
        "floor": [((x, -0.1, z), (x + 0.5, 0, z + 0.5), (STONE, PALE)[x == z])
                  for x in (-0.5, 0) for z in (-0.5, 0)],
        "grass": [((-0.5, -0.1, -0.5), (0.5, 0, 0.5), GRASS)],
        "stairs": [((-0.5, i / 5, -0.5), (0.5, (i + 1) / 5, 0.5 - i / 5), (STONE, PALE)[i % 2])
                   for i in range(5)],
        "tower": [((-0.5, 0, -0.5), (0.5, 2.5, 0.5), PALE),
                  ((-0.5, 2.5, -0.5), (0.5, 2.7, 0.5), RED),
                  ((-0.08, 1.5, -0.505), (0.08, 2.1, 0.505), DARK),
                  ((-0.505, 1.5, -0.08), (0.505, 2.1, 0.08), DARK)],
        "wall": [*courses(-0.5, 0.5, range(8)), crown],
    }


def robot() -> Model:
    model = Model()
    body = model.node("body", [((-0.17, 0.5, -0.11), (0.17, 1, 0.11), STEEL)])
    head = model.node("head", [((-0.13, 0, -0.13), (0.13, 0.26, 0.13), STEEL),
                               ((-0.1, 0.1, 0.13), (0.1, 0.18, 0.14), DARK)], (0, 1.02, 0), body)
    model.node("hat", [((-0.17, 0.26, -0.17), (0.17, 0.34, 0.17), RED)], parent=head)
    limb: list[Box] = [((-0.055, -0.5, -0.06), (0.055, 0, 0.06), DARK)]
    legs = [model.node("leg", limb, (x, 0.5, 0), body) for x in (-0.09, 0.09)]
    arms = [model.node("arm", limb, (x, 0.98, 0), body) for x in (-0.23, 0.23)]
    model.node("hand", [], (0, -0.47, 0), arms[0])
    model.swing("idle", 2, {head: [0, 8, 0], arms[0]: [-20, -25, -20]})
    model.swing("walk", 0.6, {legs[0]: [30, -30, 30], legs[1]: [-30, 30, -30],
                              arms[0]: [-40, 0, -40], arms[1]: [25, -25, 25]})
    model.swing("wave", 0.8, {arms[0]: [-80, -120, -80]})
    return model


def make(folder: Path) -> None:
    (folder / "kit").mkdir(parents=True, exist_ok=True)
    flag: list[Box] = [((-0.02, -0.02, -0.1), (0.02, 0.02, 1), WOOD),
                       ((-0.01, -0.35, 0.6), (0.01, -0.02, 1), RED)]
    files = {f"kit/{name}": boxes for name, boxes in pieces().items()}
    for name, boxes in {**files, "flag": flag}.items():
        model = Model()
        model.node(Path(name).name, boxes)
        model.save(folder / f"{name}.glb")
    robot().save(folder / "robot.glb")
