-- How the bot goes about. It only walks, steers and uses, as a player's input does.

local level = require "level"
local hero = level.hero

local legs = {}
local outcome
hero:on("arrive", function() outcome = "arrived" end)
hero:on("give_up", function() outcome = "gave up" end)

local function flat(vector) return rhomb.vector(vector.x, vector.y) end

function legs.has_way(place)
  local is_found = hero:walk_to(place, 0)
  hero:stop()
  return is_found
end

---Whether there would be a way from somewhere else to any of some places. The stand-in that asks is
---gone before the next tick, so it touches nothing.
function legs.would_have_way(from, places)
  local stand_in = level.spawn_player(from)
  stand_in.keys = hero.keys
  local is_found = false
  for _, place in ipairs(places) do
    is_found = is_found or stand_in:walk_to(place, 0)
  end
  stand_in:remove()
  return is_found
end

---False if there is no way, or if it is held up for longer than a lift takes.
function legs.walk(place)
  outcome = nil
  if not hero:walk_to(place, 0) then return false end
  local anchor, since, began = hero.position, rhomb.time, rhomb.time
  while not outcome and rhomb.time < since + 15 and rhomb.time < began + 150 do
    rhomb.wait(0.05)
    if hero:distance(anchor) > 1 then anchor, since = hero.position, rhomb.time end
  end
  hero:stop()
  return outcome == "arrived"
end

---Straight toward a place, over any gap, until it is there or is held up.
function legs.run(place, speed)
  speed = speed or hero.speed
  for _ = 1, 10 + flat(place - hero.position):length() * 60 // speed do
    local rest, before = flat(place - hero.position), hero.position
    if rest:length() < 0.02 then break end
    hero:steer(rest:normalized() * math.min(speed, rest:length() * 60))
    rhomb.wait()
    if flat(hero.position - before):length() > 0.5 then break end -- That was a teleport.
  end
  hero:stop()
end

---Until it has landed, or its floor has come to rest.
function legs.settle()
  for _ = 1, 200 do
    local z = hero.position.z
    rhomb.wait(0.1)
    if hero.position.z == z then return end
  end
end

function legs.use(place)
  hero:face(place)
  hero:use()
  rhomb.wait(0.05)
end

return legs
