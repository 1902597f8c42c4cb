-- The axes, a cell, a thing's place and its angle, drawn with marks on the ground.

local world = rhomb.new_world { width = 6, height = 5, background = "#20283c" }
world:add_plane("ground")
for i, green in ipairs { "#5c8048", "#547640" } do
  local picture = rhomb.canvas(64, 32)
  picture:polygon({ { 32, -1 }, { 66, 16 }, { 32, 33 }, { -2, 16 } }, green)
  world:define { class = "grass " .. i, sprite = picture }
end
for y = 0, 4 do
  for x = 0, 5 do
    world:set_tile("ground", x, y, "grass " .. 1 + (x + y) % 2)
  end
end

local wood = rhomb.canvas(8, 8)
wood:clear("#b08850")
local crate = world:spawn { wall_texture = wood, size = { 1, 1, 1 }, at = { 4.5, 1.5 } }
local camera = world:camera { at = { 2.2, 1.9 }, zoom = rhomb.width / 520, stays_on_map = false }

---@param canvas Canvas
---@param place Place
---@param text string
---@param color Color?
local function label(canvas, place, text, color)
  local at = assert(camera:project(place))
  local style = { size = 16, align = "center", color = color, outline = "#20283c" }
  canvas:text(at.x, at.y - 10, text, style)
end

---@param canvas Canvas
---@param from Place
---@param to Place
---@param color Color
local function arrow(canvas, from, to, color)
  local tail, tip = assert(camera:project(from)), assert(camera:project(to))
  local back = (tail - tip) * (12 / math.sqrt((tail.x - tip.x) ^ 2 + (tail.y - tip.y) ^ 2))
  local side = rhomb.vector(back.y, -back.x) / 2
  canvas:line(tail.x, tail.y, tip.x + back.x, tip.y + back.y, color, 3)
  canvas:polygon({ tip, tip + back + side, tip + back - side }, color)
end

rhomb.on("hud", function(canvas)
  arrow(canvas, { 0, 0, 0 }, { 6.6, 0, 0 }, "#ff8070")
  arrow(canvas, { 0, 0, 0 }, { 0, 5.6, 0 }, "#90e080")
  arrow(canvas, { 0, 0, 0 }, { 0, 0, 1.4 }, "#80b0ff")
  label(canvas, { 6.5, -0.9, 0 }, "x: angle 0", "#ff8070")
  label(canvas, { -0.9, 5.5, 0 }, "y: angle 90", "#90e080")
  label(canvas, { 0, 0, 1.65 }, "z", "#80b0ff")
  label(canvas, { -0.9, 0.3, 0 }, "{ 0, 0 }")

  world:draw_cells(world:center(1, 3), { 1, 1 }, { color = "#c0f0d050" })
  world:draw_circle(world:center(1, 3), 0.07, { color = "black" })
  label(canvas, { 2.3, 4.3, 0 }, "Cell 1, 3")
  label(canvas, { 2.7, 4.7, 0 }, "Its middle: { 1.5, 3.5 }")
  label(canvas, crate.position + { 0.9, 0.9 }, "at = { 4.5, 1.5 }")
  label(canvas, crate.position + { 1.3, 1.3 }, "size = { 1, 1, 1 }")

  canvas:text(10, 6, "Pixel 0, 0 of the screen", { size = 16, color = "gray" })
end)
