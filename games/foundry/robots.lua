-- Robots wake when they see the hero or are hit. They close in, and fire bolts that can be dodged.

local foundry = require "foundry"
local world, hero = foundry.world, foundry.hero

local robots = {}

local robot_type = world:define {
  class = "Robot",
  sprite = "art/robot.png",
  frame_size = { 64, 88 },
  rows = { "walk_s", "walk_se", "walk_e", "walk_ne", "walk_n", "fire" },
}
local bolt_type = world:define { class = "Bolt", sprite = "art/bolt.png", look = "upright" }
local scrap_type = world:define { class = "Scrap", sprite = "art/scrap.png", look = "upright" }

local bolt_speed, bolt_damage = 7, 14

---@param place Thing
---@return Thing
function robots.add(place)
  return world:spawn {
    class = robot_type,
    at = place,
    angle = place.properties.angle,
    radius = 0.38,
    height = 1.3,
    speed = 2,
    data = { health = 4, ready_at = 0 },
  }
end

-- In Tiled, a robot is a point.
for _, marker in ipairs(world:things("Robot")) do
  robots.add(marker)
  marker:remove()
end

---@param robot Thing
local function fire(robot)
  robot.action = "fire"
  robot.data.ready_at = rhomb.time + 1.1 + math.random()
  local muzzle = robot.position + rhomb.direction(robot.angle) * 0.5 + { 0, 0, 0.65 }
  local way = (hero.position + { 0, 0, 0.85 } - muzzle):normalized()
  world:spawn {
    class = bolt_type,
    at = muzzle,
    mover = true,
    light = { color = "#ff8030", radius = 2.5, height = 0.1 },
    data = { velocity = way * bolt_speed },
  }
  world:play("sound/bolt.wav", robot)
end

---@param robot Thing
local function think(robot)
  local data = robot.data
  local has_heard = rhomb.time < foundry.state.fired_at + 0.5
  local sees = robot:sees(hero, 14, (data.is_awake or has_heard) and 360 or 180)
  robot.action, robot.tint = nil, "white"
  if sees and not data.is_awake then
    data.is_awake, data.ready_at = true, rhomb.time + 0.7
  end
  if not data.is_awake then return end
  local is_ready = rhomb.time >= data.ready_at
  if sees and (is_ready or robot:distance(hero) < 3.5) then
    robot:stop()
    robot:face(hero)
    if is_ready then fire(robot) end
  else
    robot:walk_to(hero)
  end
end

rhomb.every(0.25, function()
  for _, robot in ipairs(world:things("Robot")) do
    think(robot)
  end
end)

rhomb.on("tick", function(seconds)
  for _, bolt in ipairs(world:things("Bolt")) do
    local ahead = bolt.position + bolt.data.velocity * seconds
    local hit = world:cast(bolt.position, ahead)
    if hit then
      world:burst("sparks", bolt.position, 16)
      bolt:remove()
      if hit.thing == hero then foundry.hurt(bolt_damage) end
    elseif world:sector_at(ahead) then
      bolt.position = ahead
    else
      bolt:remove()
    end
  end
end)

function foundry.when_shot.Robot(robot)
  robot.data.health, robot.data.is_awake = robot.data.health - 1, true
  robot.tint = "#ff9080"
  if robot.data.health > 0 then return end
  world:burst({ preset = "fire", scatter = { 1.5, 1.5, 1.5 } }, robot.position + { 0, 0, 0.7 }, 120)
  world:play("sound/blast.ogg", robot.position, { pitch = 1.6, range = 24 })
  world:spawn { class = scrap_type, at = robot }
  robot:remove()
end

return robots
