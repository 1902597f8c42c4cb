-- Wins the first level with the keys and the mouse. It keeps changing the view.

local monsters = require "monsters"
local purge = require "purge"
local world, state, hero, camera = purge.world, purge.state, purge.hero, purge.camera

local seconds_above = 0

local function tick(move)
  assert(rhomb.time < 240 and state.health > 0, "lost at " .. tostring(hero.position))
  move.pressed = move.pressed or {}
  if state.from_above ~= (rhomb.time % 20 > 9) then table.insert(move.pressed, "tab") end
  if state.from_above then seconds_above = seconds_above + 1 / 60 end
  coroutine.yield(move)
end

-- The move that turns toward a place, and whether that is now ahead.
local function aim(place)
  if state.from_above then return { mouse = camera:project(place) }, true end
  local off = ((place - hero.position):angle() - hero.angle + 180) % 360 - 180
  local turn = math.floor(math.max(-9, math.min(off, 9)) / camera.mouse_look + 0.5)
  return { turn = turn }, math.abs(off) < 9
end

local function enemy()
  for _, thing in ipairs(world:things_near(hero, state.from_above and 7 or 10, "monster")) do
    local hit = monsters.is_alive(thing) and world:cast(hero, thing)
    if hit and hit.thing == thing then return thing end
  end
end

local function supply()
  for _, thing in ipairs(world:things_near(hero, 7)) do
    local heals = state.health < 80 and (thing:is("MEDI") or thing:is("STIM"))
    local arms = state.shells < 40 and (thing:is("SHOT") or thing:is("SHEL") or thing:is("SBOX"))
    local shields = state.armor < 60 and thing:is("ARM1")
    arms = arms or (state.bullets < 60 and (thing:is("CLIP") or thing:is("AMMO")))
    if heals or arms or shields then
      local way, cost = world:path(hero, thing)
      if way and cost < 10 then return thing end
    end
  end
end

-- From above it clicks on the farthest point of the way that shows.
local function click_along(way)
  for index = math.min(#way, 24), 1, -1 do
    local pixel = camera:project(way[index])
    local hit = camera:pick(pixel.x, pixel.y)
    if hit and hit.position:distance(way[index]) < 0.3 then
      tick { mouse = pixel, pressed = { "mouse right" } }
      break
    end
  end
  for _ = 1, 12 do
    tick {}
  end
end

local function step_along(way)
  if state.from_above then return click_along(way) end
  local ahead
  for _, point in ipairs(way) do
    ahead = point
    if rhomb.vector(point.x, point.y, hero.position.z):distance(hero.position) > 0.4 then break end
  end
  local angle = (ahead - hero.position):angle()
  local move, is_ahead = aim(hero.position + rhomb.direction(angle))
  move.held = { is_ahead and "w" or nil }
  local beyond = world:sector_at(hero.position + rhomb.direction(angle) * 0.35)
  local is_barred = ahead.z > hero.position.z + 0.4
    or (beyond and beyond.ceiling - beyond.floor < 0.1)
  move.pressed = { is_barred and math.floor(rhomb.time * 60) % 15 == 0 and "e" or nil }
  tick(move)
end

local function go(place, is_there)
  while not state.next_level and not is_there() do
    local monster, wanted = enemy(), supply()
    if monster then
      local move, is_ahead = aim(monster.position + { 0, 0, 0.4 })
      move.held = { rhomb.time % 1.2 < 0.6 and "a" or "d", is_ahead and "mouse left" or nil }
      tick(move)
    else
      local options = { within = 0.75, all_doors_open = #hero.keys > 0 }
      local way = world:path(hero, wanted or place, options)
      step_along(assert(way, "no way from " .. tostring(hero.position)))
    end
  end
end

return coroutine.wrap(function()
  tick {}
  if state.level ~= "E1M1" then return end
  go(world:find("BKEY").position, function() return #hero.keys > 0 end)
  for _, line in ipairs(world:lines()) do
    if line.special == 11 then
      local middle = (line.from + line.to) / 2
      local before = middle + rhomb.direction((line.to - line.from):angle() + 90) * 0.4
      local place = world:ground { before.x, before.y }
      go(place, function() return hero:distance(place) < 0.4 end)
      while not state.next_level do
        local move, is_ahead = aim(rhomb.vector(middle.x, middle.y, place.z))
        move.pressed = { is_ahead and "e" or nil }
        tick(move)
      end
    end
  end
  local text = "won after %.0f s, %.0f of them from above, with health %d and %d kills"
  print(text:format(rhomb.time, seconds_above, state.health, state.kills))
  coroutine.yield { pressed = { "return" } }
end)
