-- A staggered map of 60x30 tiles, made with no file. Click the river to bridge it, or a bush to
-- harvest it; the walker's way changes at once.

local world =
  rhomb.new_world { width = 10, height = 22, grid = "staggered", tile_width = 60, tile_height = 30 }

---@param color Color
---@return Canvas
local function diamond(color)
  local picture = rhomb.canvas(60, 30)
  picture:polygon({ { 30, -1 }, { 62, 15 }, { 30, 31 }, { -2, 15 } }, color)
  return picture
end

---@param color Color
---@return Canvas
local function ball(color)
  local picture = rhomb.canvas(28, 28)
  picture:circle(14, 14, 13, color)
  return picture
end

world:define { class = "grass", sprite = diamond("#78a848") }
world:define { class = "river", sprite = diamond("#3880c8"), water = true }
world:define { class = "bridge", sprite = diamond("#b88850"), cost = 2 }
world:define {
  class = "bush",
  sprite = ball("#2c6c34"),
  look = "upright",
  solid = true,
  strength = 2,
}
world:add_plane("floor")
world:add_plane("items")
world:fill("floor", 0, 0, 10, 22, "grass")
world:fill("floor", 0, 9, 10, 3, "river")
world:fill("floor", 6, 9, 1, 3, "bridge")
for x = 1, 8, 2 do
  world:set_tile("items", x, 4 + x % 3, "bush")
end

local walker = world:spawn { sprite = ball("red"), at = world:center(2, 2), speed = 3 }
local camera = world:camera()
walker:walk_to(world:center(2, 18))
walker:on(
  "arrive",
  function() walker:walk_to(world:center(2, 20 - select(2, world:cell(walker)))) end
)

rhomb.on("click", function(px, py)
  local hit = camera:pick(px, py)
  if not hit then return end
  local x, y = hit.cell.x, hit.cell.y
  local floor, item = world:tile("floor", x, y), world:tile("items", x, y)
  if floor and floor.class == "river" then world:set_tile("floor", x, y, "bridge") end
  if not item then return end
  local berries = (world:data(x, y, "berries") or item.strength) - 1 -- One cell's own value.
  world:set_data(x, y, "berries", berries > 0 and berries)
  if berries > 0 then return end
  world:set_tile("items", x, y, nil)
  rhomb.wait(3)
  world:set_tile("items", x, y, item)
end)
