-- Sectors in open country: a cabin, a pit, and a tunnel that slopes down into a hill.
-- Click on the left to walk there. The right half shows what the hero sees.

---@param color Color
---@param seam Color
---@return Canvas
local function boards(color, seam)
  local picture = rhomb.canvas(32, 32)
  picture:clear(color)
  for y = 0, 24, 8 do
    picture:rect(0, y, 32, 1, seam)
    picture:rect((5 * y + 3) % 32, y, 1, 8, seam)
  end
  return picture
end

local world = rhomb.new_world { width = 32, height = 32, smoothing = "spline" }
world:add_plane("ground")
for i, green in ipairs { "#78a848", "#70a044" } do
  local picture = rhomb.canvas(64, 32)
  picture:polygon({ { 32, -1 }, { 66, 16 }, { 32, 33 }, { -2, 16 } }, green)
  world:define { class = "grass " .. i, sprite = picture }
end
for y = 0, 31 do
  for x = 0, 31 do
    world:set_tile("ground", x, y, "grass " .. 1 + (x + y) % 2)
    world:set_height(x, y, math.min(math.max((13 - y) * 0.75, 0), 4))
  end
end

world:add_sectors {
  {
    outline = { { 10, 14 }, { 14, 14 }, { 14, 18 }, { 10, 18 } },
    floor = 0.125,
    ceiling = 2,
    ceiling_rise = 1,
    toward = "-y",
    light = 0.8,
    wall_texture = boards("#705030", "#402810"),
    floor_texture = boards("#584028", "#302010"),
    outside_texture = boards("#c09858", "#7a5830"),
    roof_texture = boards("#a84838", "#702c24"),
  },
  {
    outline = { { 20, 17 }, { 22, 16 }, { 23, 19 }, { 20, 19 } },
    floor = -0.375,
    ceiling = 0,
    sky = true,
  },
  {
    outline = { { 17, 6 }, { 19, 6 }, { 19, 13.5 }, { 17, 13.5 } },
    floor = -1.5,
    ceiling = 0.5,
    floor_rise = 1.5,
    ceiling_rise = 1.5,
    toward = "+y",
    light = 0.7,
  },
}
world:spawn { at = { 12, 18 }, size = { 1, 0.5, 0 }, opening = { ceiling = 1.75 } }
world:spawn { at = { 14, 16 }, size = { 0.5, 1.5, 0 }, opening = { floor = 0.75, ceiling = 1.5 } }
world:spawn { at = { 18, 13.5 }, size = { 1.5, 0.5, 0 }, opening = { ceiling = 1.75 } }

local figure = rhomb.canvas(12, 36)
figure:clear("blue")
local hero = world:spawn { sprite = figure, at = { 18.5, 23 }, angle = 245, speed = 4 }
local above = world:camera { viewport = { 0, 0, 0.5, 1 }, follow = hero, cutaway = true }
above.zoom, above.offset = rhomb.width / 1700, { 150, -120 }
local eye = world:camera { viewport = { 0.5, 0, 0.5, 1 }, follow = hero, view = "first_person" }
eye.mouse_look = 0

rhomb.on("click", function(x, y)
  local hit = above:pick(x, y)
  if hit then hero:walk_to(hit.position, 1) end
end)
