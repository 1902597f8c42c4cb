-- Wins the shooter with the keys and the mouse, a part of it in one bit.

local foundry = require "foundry"
local world, state, hero, camera = foundry.world, foundry.state, foundry.hero, foundry.camera

local function tick(move)
  assert(rhomb.time < 300 and state.ending ~= "lost", "lost at " .. tostring(hero.position))
  coroutine.yield(move or {})
end

-- The mouse's step toward a place, and whether that is now ahead.
local function aim(place)
  local off = ((place - hero.position):angle() - hero.angle + 180) % 360 - 180
  return math.floor(math.max(-7, math.min(off, 7)) / camera.mouse_look + 0.5), math.abs(off) < 7
end

local function target()
  for _, class in ipairs { "Robot", "Core" } do
    for _, thing in ipairs(world:things_near(hero, class == "Core" and 4 or 9, class)) do
      local hit = world:cast(hero, thing)
      if hit and hit.thing == thing then return thing end
    end
  end
end

local function go(place)
  while not state.ending do
    local enemy = target()
    local way = assert(world:path(hero, place, { within = 1, all_doors_open = true }))
    if enemy then
      local turn, is_ahead = aim(enemy.position)
      tick {
        turn = turn,
        held = { rhomb.time % 1.6 < 0.8 and "a" or "d", is_ahead and "mouse left" or nil },
      }
    elseif #way <= 2 then
      return
    else
      local turn, is_ahead = aim(way[math.min(4, #way)])
      tick { turn = turn, held = { is_ahead and "w" or nil } }
    end
  end
end

return coroutine.wrap(function()
  go { 12, 16 }
  go { 20.8, 23.5 }
  tick { pressed = { "b" } }
  go { 12, 15 }
  tick { pressed = { "b" } }
  go { 22, 11 }
  go { 0.5, 11 }
  assert(state.ending == "won")
  for _ = 1, 30 do
    tick()
  end
  print(("won after %.0f s with health %d"):format(rhomb.time, state.health))
end)
