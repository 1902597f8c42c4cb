-- Selecting settlers with a box, and telling them what to do.

local building = require "building"
local colony = require "colony"
local settlers = require "settlers"
local view = require "view"
local world, state, camera = colony.world, colony.state, view.camera

local orders = {}

---Where the box began, on the ground, so that it stays there as the camera moves.
---@type Vector?
local corner
local beacon = { place = rhomb.vector(0, 0), radius = 0 }

function orders.select_all() state.selected = world:things("settler") end

rhomb.key("select_all", orders.select_all)
rhomb.key("build", building.toggle)

rhomb.key("select", function()
  if state.is_building then return building.place() end
  local hit = view.ground()
  corner = hit and hit.position
end)

rhomb.key("order", function()
  if state.is_building then return building.toggle() end
  local pointer = view.pointer()
  local hit = camera:pick(pointer.x, pointer.y, { ignore = state.selected })
  if not hit or #state.selected == 0 then return end
  local place = world:center(hit.cell.x, hit.cell.y)
  local give = settlers.free_tree(place, 1) and settlers.fell_near or settlers.send
  give(state.selected, place)
  beacon.place, beacon.radius = place, 1.5
  rhomb.tween(beacon, { radius = 0 }, { seconds = 0.5 * rhomb.time_scale })
end)

---@param canvas Canvas
---@param from Vector
---@param to Vector
local function draw_box(canvas, from, to)
  local corners = { from, rhomb.vector(to.x, from.y), to, rhomb.vector(from.x, to.y) }
  canvas:polygon(corners, "#3060ff80")
  for i, start in ipairs(corners) do
    local next = corners[i % 4 + 1]
    canvas:line(start.x, start.y, next.x, next.y, "#80ffa0")
  end
end

rhomb.on("hud", function(canvas)
  local from, to = corner and camera:project(corner), view.pointer()
  if from then
    draw_box(canvas, from, to)
    state.selected = camera:things_in(from.x, from.y, to.x, to.y, "settler")
    if not rhomb.held("select") then corner = nil end
  end
  for _, settler in ipairs(state.selected) do
    world:draw_circle(settler, 0.35, { color = "#60ff80", width = 0.08 })
  end
  if beacon.radius > 0 then
    world:draw_circle(beacon.place, beacon.radius, { color = "yellow", width = 0.15 })
  end
  if view.has_mouse or rhomb.paused then return end
  canvas:circle(to.x, to.y, 7, "black", 4)
  canvas:circle(to.x, to.y, 7, "white", 2)
end)

return orders
