-- The camera, and the pointer: the mouse, or for keys and gamepads the middle of the screen.

local colony = require "colony"
local world = colony.world

local focus = world:spawn { id = "focus", at = "start", mover = true }
local view = { camera = world:camera { follow = focus, zoom = 0.75 }, has_mouse = false }

---@return Vector
function view.pointer()
  return view.has_mouse and rhomb.mouse or rhomb.vector(rhomb.width // 2, rhomb.height // 2)
end

---The ground under the pointer, whatever stands there.
---@return Hit?
function view.ground()
  local pointer = view.pointer()
  return view.camera:pick(pointer.x, pointer.y, { ground = true })
end

---@param place Vector
function view.look_at(place)
  local x = math.max(0, math.min(place.x, world.size.x))
  focus.position = { x, math.max(0, math.min(place.y, world.size.y)) }
end

---@param steps integer
local function zoom(steps)
  view.camera.zoom = math.max(1 / 8, math.min(view.camera.zoom * 1.5 ^ steps, 2))
end

rhomb.on("wheel", zoom)
rhomb.key("zoom_in", function() zoom(1) end)
rhomb.key("zoom_out", function() zoom(-1) end)

local last_mouse = rhomb.mouse

-- The HUD keeps its pace at any time scale, so the camera moves here.
rhomb.on("hud", function()
  if rhomb.paused then return end
  if rhomb.mouse ~= last_mouse then view.has_mouse = true end
  last_mouse = rhomb.mouse
  local across, down = rhomb.axis("left", "right"), rhomb.axis("forward", "back")
  if across == 0 and down == 0 then return end
  local step = rhomb.vector(across + 2 * down, 2 * down - across) * (0.14 / view.camera.zoom)
  view.look_at(focus.position + step)
end)

rhomb.on("key", function(key)
  local points = rhomb.pressed("select") or rhomb.pressed("order")
  if points then view.has_mouse = key:find "^mouse" ~= nil end
end)

return view
