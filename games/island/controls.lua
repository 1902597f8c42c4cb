-- Keys, the mouse and the gamepad.

local island = require "island"
local errands = require "errands"
local state, hero, camera = island.state, island.hero, island.camera

rhomb.actions {
  left = { "key a", "left", "left stick left" },
  right = { "key d", "right", "left stick right" },
  forward = { "key w", "up", "left stick up" },
  back = { "key s", "down", "left stick down" },
  use = { "key e", "space", "pad a" },
  lantern = { "l", "pad x" },
  view = { "tab", "pad y" },
  camera = { "c", "pad back" },
  turn_left = { "key z", "left shoulder" },
  turn_right = { "key x", "right shoulder" },
}

---@return boolean
local function is_playing() return not rhomb.paused and camera.follow == hero end

---@param action string
---@param handler fun()
local function in_play(action, handler)
  rhomb.key(action, function()
    if is_playing() then handler() end
  end)
end

rhomb.on("tick", function()
  if not is_playing() then return end
  local sideways, forward = rhomb.axis("left", "right"), rhomb.axis("back", "forward")
  if sideways ~= 0 or forward ~= 0 then state.errand = nil end
  camera:drive(sideways, forward)
  camera:look(3 * rhomb.axis("right stick left", "right stick right"))
end)

rhomb.on("click", function(x, y)
  if not is_playing() then return end
  if camera.view == "first_person" then return errands.use() end
  errands.go(x, y)
end)

rhomb.on(
  "wheel",
  function(notches) camera.zoom = math.max(0.5, math.min(camera.zoom + notches / 4, 2)) end
)

in_play("use", errands.use)
in_play("view", function() camera:toggle_view() end)
in_play("turn_left", function() camera.heading = camera.heading - 45 end)
in_play("turn_right", function() camera.heading = camera.heading + 45 end)

in_play("lantern", function()
  if not state.lantern then return island.say("You have no lantern yet.") end
  hero.data.is_lit = not hero.data.is_lit
  island.say(hero.data.is_lit and "The lantern is lit." or "The lantern is out.")
end)

local next_mode = {
  look_ahead = "following",
  following = "jumping",
  jumping = "over_the_shoulder",
  over_the_shoulder = "look_ahead",
}

in_play("camera", function()
  camera.mode = next_mode[camera.mode]
  island.say("Camera: " .. camera.mode:gsub("_", " "))
end)
