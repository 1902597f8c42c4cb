-- Three ways to the upper storey: by a ramp, by a lift, and by flying. Click the long wall, which
-- is one thing over many cells, to remove it.

local world = rhomb.new_world { width = 10, height = 10 }

---@param color Color
---@param width integer
---@param height integer
---@return Canvas
local function plain(color, width, height)
  local picture = rhomb.canvas(width, height)
  picture:clear(color)
  return picture
end

for storey, color in ipairs { "#78a848", "#c8b088" } do
  local tile = rhomb.canvas(64, 32)
  tile:polygon({ { 32, -1 }, { 66, 16 }, { 32, 33 }, { -2, 16 } }, color)
  world:add_plane("floor " .. storey, { storey = storey - 1 })
  world:fill("floor " .. storey, 0, 0, storey == 1 and 10 or 3, 10, world:define { sprite = tile })
end

local wood, stone = plain("#a07040", 8, 8), plain("gray", 8, 8)
world:spawn { at = { 5, 1.5 }, size = { 4, 1, 0 }, ramp = { toward = "-x", rise = 2 } }
for step = 1, 8 do
  world:spawn {
    at = { 7.25 - step / 2, 1.5 },
    size = { 0.5, 1, (step - 1) / 4 },
    wall_texture = wood,
  }
end
world:spawn { at = { 3.5, 8.5 }, size = { 1, 1, 0.125 }, wall_texture = wood, lift = { rise = 2 } }
world:spawn { id = "wall", at = { 7, 5 }, size = { 5, 0.4, 1 }, wall_texture = stone, solid = true }

for _, own in ipairs {
  { color = "red", y = 1.5, gait = "walking" },
  { color = "blue", y = 8.5, gait = "walking" },
  { color = "yellow", y = 6.5, gait = "flying" },
} do
  local ends = { world:center(1, own.y, 1), world:center(8, own.y) }
  local mover = world:spawn { sprite = plain(own.color, 14, 36), at = ends[2], gait = own.gait }
  mover:walk_to(ends[1])
  mover:on("arrive", function() mover:walk_to(ends[mover.storey + 1]) end)
end

local camera = world:camera { at = { 4.5, 4.5 } }
rhomb.on("click", function(x, y)
  local hit = camera:pick(x, y)
  if hit and hit.thing and hit.thing.id == "wall" then hit.thing:remove() end
end)
