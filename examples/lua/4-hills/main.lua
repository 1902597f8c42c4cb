-- The same heights as steps, which pick their own edge tiles, and as smooth hills. Click to raise.

---@param color Color
---@return Canvas
local function diamond(color)
  local picture = rhomb.canvas(64, 32)
  picture:polygon({ { 32, -1 }, { 66, 16 }, { 32, 33 }, { -2, 16 } }, color)
  return picture
end

local post = rhomb.canvas(8, 36)
post:clear("red")

for i, smoothing in ipairs { "steps", "spline" } do
  local world = rhomb.new_world { width = 9, height = 9, smoothing = smoothing, hill_shading = 0.9 }
  world:define { class = "grass", sprite = diamond("#78a848") }
  world:define { sprite = diamond("#a8c868"), step_of = "grass", step_left = "higher" }
  world:define { sprite = diamond("#587c38"), step_of = "grass", step_left = "lower" }
  world:add_plane("floor")
  world:fill("floor", 0, 0, 9, 9, "grass")
  for y = 0, 8 do
    for x = 0, 8 do
      world:set_height(x, y, math.max(4 - rhomb.vector(x - 3, y - 4):length(), 0) // 1 / 2)
    end
  end
  world:spawn { sprite = post, at = { 3.5, 4.5 } }

  local camera = world:camera { viewport = { (i - 1) / 2, 0, 0.5, 1 }, zoom = rhomb.width / 1200 }
  rhomb.on("click", function(x, y)
    local hit = camera:pick(x, y)
    if hit then
      world:set_height(hit.cell.x, hit.cell.y, world:height(hit.cell.x, hit.cell.y) + 0.5)
    end
  end)
end
