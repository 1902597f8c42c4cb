-- Guards walk their routes, and chase whom they see. In Tiled, a guard's `route` names its points.

local island = require "island"
local world, state, hero = island.world, island.state, island.hero

local guards = { all = world:things("Guard") }

local walking_speed, chasing_speed = 1.5, 3.3
local river = 28 -- They do not leave their bank.

for _, guard in ipairs(guards.all) do
  guard.speed, guard.shadow = walking_speed, true
  guard.light = { color = "#ffc070", radius = 3.5, nightly = true }
  guard.data = { mood = "resting", point = 1, until_time = 0 }
end

---@param guard Thing
---@param mood "resting"|"walking"|"chasing"|"searching"
---@param seconds number After which it goes on with its route.
local function set_mood(guard, mood, seconds)
  guard.data.mood, guard.data.until_time = mood, rhomb.time + seconds
  local speed = mood == "chasing" and chasing_speed or walking_speed
  if guard.speed ~= speed then guard.speed = speed end
end

---@param guard Thing
local function walk_on(guard)
  local route = {}
  for name in guard.properties.route:gmatch("%S+") do
    route[#route + 1] = name
  end
  guard.data.point = guard.data.point % #route + 1
  set_mood(guard, "walking", 20)
  guard:walk_to(route[guard.data.point])
end

---@param guard Thing
---@return boolean
local function notices(guard)
  if rhomb.time < state.safe_until or hero.position.x > river then return false end
  local range = (state.dark < 0.7 or hero.light) and 8 or 3.5
  local spread = guard.data.mood == "chasing" and 360 or 120
  return guard:sees(hero, range, spread) or guard:sees(hero, 1.2)
end

---@param guard Thing
local function think(guard)
  if notices(guard) then
    if guard.data.mood ~= "chasing" then world:play("sound/alarm.wav", guard, { range = 24 }) end
    set_mood(guard, "chasing", 2)
    if guard:distance(hero) > 2 then
      guard:walk_to(hero)
    else -- One who walks stops short of whoever stands on his goal.
      guard:face(hero)
      guard:steer(rhomb.direction(guard.angle) * chasing_speed)
    end
  elseif rhomb.time < guard.data.until_time then
    return
  elseif guard.data.mood == "chasing" then
    guard:stop()
    set_mood(guard, "searching", 2.5)
  else
    walk_on(guard)
  end
end

rhomb.every(0.2, function()
  for _, guard in ipairs(guards.all) do
    think(guard)
  end
end)

world:on("arrive", "Guard", function(guard)
  if guard.data.mood == "walking" then set_mood(guard, "resting", 2) end
end)

---All come to look.
---@param place Vector
function guards.alarm(place)
  for _, guard in ipairs(guards.all) do
    set_mood(guard, "searching", 9)
    guard:walk_to(place, 3)
  end
end

---@param guard Thing
local function catch(guard)
  local remark = state.lens and "Caught! They take the lens back, and throw you over the river."
    or "Caught! They throw you back over the river. Apples would heal you."
  if not island.hurt(remark) then return end
  if state.lens then island.drop_lens() end
  state.errand = nil
  guard:stop()
  hero:stop()
  hero.position = "safety"
end

rhomb.on("tick", function()
  for _, guard in ipairs(guards.all) do
    local is_close = guard.data.mood == "chasing" and guard:distance(hero) < 0.9
    if is_close and rhomb.time >= state.safe_until then catch(guard) end
  end
end)

return guards
