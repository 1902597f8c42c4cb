-- A generated island through an oval, interlaced window. The arrows scroll: only what scrolls in is
-- drawn, however large the island. Space makes another.

local state = rhomb.state { seed = 7 }
local world = rhomb.island { width = 96, height = 96, seed = state.seed }
local camera = world:camera { at = "start" }

rhomb.screen { mask = "oval", interlaced = true }

rhomb.on("tick", function()
  local right, down = rhomb.axis("left", "right"), rhomb.axis("up", "down")
  camera.at = camera.at + rhomb.vector(down + right, down - right) * 0.15
end)
rhomb.key("space", function() rhomb.restart { seed = state.seed + 1 } end)
