-- The level, which the file "level.txt" names after its WAD, and the body that walks it.

local wad, name, more = rhomb.read("level.txt"):match("(%S+)%s+(%S+)(.*)")
local world = rhomb.load(wad, { level = name })

local level = { name = name, world = world }

---Doom's player, at a run.
function level.spawn_player(place)
  return world:spawn {
    class = "player", at = place, radius = 0.25, height = 0.875, step = 0.375, speed = 9,
  }
end

level.hero = level.spawn_player("start")

---In Doom's units.
function level.name_of(place) return ("%.0f,%.0f"):format(place.x * 64, -place.y * 64) end

function level.on_floor(place, sector) return rhomb.vector(place.x, place.y, sector.floor) end

-- What led to a dead end in earlier attempts is put off. `traps` has their names, between bars.
level.state = rhomb.state { attempt = 1, traps = "" }

function level.is_trap(errand) return level.state.traps:find("|" .. errand .. "|", 1, true) end

function level.tell(...)
  if more:find("tell") then print(rhomb.time // 1, level.name_of(level.hero.position), ...) end
end

return level
