#!/usr/bin/python3
"""Makes the art and the sound of the games anew. It needs python3-pil and vorbis-tools."""

from pathlib import Path

import cubes
import foundry
import island
import kit
import rpg
import rpg_maps
import sounds

ROOT = Path(__file__).resolve().parents[2]

island.make(ROOT / "games/island/art")
island.make_coin(ROOT / "templates/isometric/art/coin.png")
sounds.make_island(ROOT / "games/island/sound")
foundry.make(ROOT / "games/foundry/art")
sounds.make_foundry(ROOT / "games/foundry/sound")
cubes.make(ROOT / "examples/cubes.png")
kit.make(ROOT / "examples/lua/11-models")
rpg.make(ROOT / "templates/rpg/art")
rpg_maps.make(ROOT / "templates/rpg")
sounds.make_rpg(ROOT / "templates/rpg/sound")
