-- Walking, aiming and firing.

local foundry = require "foundry"
local world, state, hero, camera = foundry.world, foundry.state, foundry.hero, foundry.camera

local seconds_between_shots = 0.22

rhomb.actions {
  left = { "key a", "left stick left" },
  right = { "key d", "left stick right" },
  forward = { "key w", "up", "left stick up" },
  back = { "key s", "down", "left stick down" },
  turn_left = { "left", "right stick left" },
  turn_right = { "right", "right stick right" },
  fire = { "mouse left", "ctrl", "right trigger" },
  jump = { "space", "pad a" },
}

local function fire()
  state.fired_at = rhomb.time
  rhomb.play("sound/shot.wav", { volume = 0.6, pitch = 0.95 + math.random() / 10 })
  local aim = rhomb.direction(hero.angle) + { 0, 0, math.tan(math.rad(camera.pitch)) }
  local hit = world:cast(hero, hero.position + { 0, 0, 1.1 } + aim * 40)
  if not hit then return end
  world:burst({ preset = "sparks", size = 3 }, hit.position - aim * 0.1, 30)
  local react = hit.thing and foundry.when_shot[hit.thing.class]
  if react then react(hit.thing) end
end

rhomb.on("tick", function()
  local sideways, forward = rhomb.axis("left", "right"), rhomb.axis("back", "forward")
  camera:drive(sideways, forward)
  camera:look(
    3 * rhomb.axis("turn_left", "turn_right"),
    1.5 * rhomb.axis("right stick down", "right stick up")
  )
  if rhomb.pressed("jump") then hero:jump() end
  if rhomb.held("fire") and rhomb.time >= state.fired_at + seconds_between_shots then fire() end

  local since = rhomb.time - state.fired_at
  local flashes = since < 0.07
  local sway = (sideways ~= 0 or forward ~= 0) and 4 or 0
  local goal = rhomb.vector(
    sway * math.sin(rhomb.time * 7),
    sway * math.cos(rhomb.time * 7) ^ 2 + (flashes and 9 or 0)
  )
  camera.weapon_shift = (camera.weapon_shift * 2 + goal) / 3
  camera.weapon_frame = flashes and 2 or 1
  hero.light = flashes and { color = "#9090e0ff", radius = 4 } or nil
end)
