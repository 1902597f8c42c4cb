-- Wins the adventure with the keys and the mouse, by way of each camera and both views. It also
-- zooms, turns and saves, for the benchmark.

local island = require "island"
local errands = require "errands"
local world, state, hero, camera = island.world, island.state, island.hero, island.camera

local function tick(move)
  assert(rhomb.time < 600 and state.ending ~= "lost", "lost at " .. tostring(hero.position))
  coroutine.yield(move or {})
end

local function press(key)
  tick { pressed = { key } }
  tick()
end

local function idle(seconds)
  for _ = 1, seconds * 60 do
    tick()
  end
end

local function click(place) tick { pressed = { "mouse left" }, mouse = camera:project(place) } end

local function await(condition, what)
  local limit = rhomb.time + 90
  while not condition() do
    assert(rhomb.time < limit, "no " .. what .. " at " .. tostring(hero.position))
    tick()
  end
end

local function await_clear(place, radius)
  await(function() return #world:things_near(place, radius, "Guard") == 0 end, "gap in the watch")
end

local keys_by_eighth = {
  { "s", "d" },
  { "s" },
  { "s", "a" },
  { "a" },
  { "w", "a" },
  { "w" },
  { "w", "d" },
  { "d" },
}

local function step_toward(place)
  tick { held = keys_by_eighth[math.floor((place - hero.position):angle() / 45 + 0.5) % 8 + 1] }
end

local function go(place)
  local hearts, limit = state.hearts, rhomb.time + 40
  for _, point in ipairs(assert(world:path(hero, place, { within = 2 }), "no way")) do
    while hero:distance { point.x, point.y, hero.position.z } > 0.2 do
      assert(rhomb.time < limit, "stuck at " .. tostring(hero.position))
      if state.hearts < hearts then return go(place) end
      step_toward(point)
    end
  end
  tick()
end

local function use(label)
  local _, at_hand = errands.at_hand()
  assert(
    at_hand and at_hand.label == label,
    "cannot " .. label .. " at " .. tostring(hero.position)
  )
  press("e")
end

local function look_about()
  for _, notches in ipairs { -1, -1, 4, -2 } do
    tick { wheel = notches }
    idle(0.75)
    for _, key in ipairs { "x", "z" } do
      press(key)
      idle(0.6)
    end
  end
  press("f5")
  press("tab")
  for _ = 1, 240 do
    tick { turn = 10 }
  end
  press("f5")
  press("tab")
end

return coroutine.wrap(function()
  idle(1)
  click(world:find("keeper").position + { 0, 0, 0.8 })
  await(function() return state.met_keeper end, "keeper")
  while state.talk do
    idle(2)
    press("e")
  end
  look_about()
  go { 37.5, 38.5 }
  click(world:find("lift").position)
  await(function() return hero.storey == 1 and hero.position.y > 37.3 end, "ride")
  click(world:find("chest").position + { 0, 0, 0.4 })
  await(function() return state.keg end, "keg")
  go { 37.5, 37.5, 2 }
  use("Ride the lift")
  await(function() return hero.storey == 0 and hero.position.y > 37.3 end, "ride")

  for _, tree in ipairs { { 33.5, 51.5 }, { 43.5, 54.5 }, { 46.5, 55.5 } } do
    press("c")
    if camera.mode == "over_the_shoulder" then
      idle(1.5)
      press("c")
      idle(1.5)
    end
    go(tree)
    use("Fell the tree")
  end

  go { 32.5, 44.5, 0.6 }
  use("Build the bridge")
  look_about()
  press("l")
  idle(2)

  await_clear({ 26.5, 44.5 }, 6)
  go { 26.5, 47.5 }
  go { 26.5, 53.5 }
  await_clear({ 21.5, 53.5 }, 7)
  go { 13.5, 55.5 }
  go { 10.5, 51.5 }
  await_clear("tower door", 5.5)
  go { 15.5, 48.5 }
  use("Set the keg")
  go { 10.5, 51.5 }
  await(function() return world:find("Lens") end, "blast")
  idle(10)
  await_clear("tower door", 4.5)
  go(world:find("Lens"))
  go { 10.5, 51.5 }
  go { 13.5, 55.5 }
  await_clear({ 21.5, 53.5 }, 7)
  go { 26.5, 53.5 }
  await_clear({ 26.5, 44.5 }, 6)
  go { 26.5, 47.5 }
  go { 36.5, 44.5 }
  press("l")
  go { 52.5, 29.5 }
  use("Set the lens")
  await(function() return state.ending == "won" end, "end")
  idle(0.5)
  print(("won after %.0f s with %d hearts"):format(rhomb.time, state.hearts))
end)
