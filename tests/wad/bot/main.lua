-- A bot that looks for the way out of a level of Doom's, by trying whatever it can get to. It
-- prints a line when it is done; and if level.txt has the word "tell", one for each try.

local bosses = require "bosses"
local chores = require "chores"
local history = require "history"
local leaps = require "leaps"
local legs = require "legs"
local level = require "level"
local world, hero, state = level.world, level.hero, level.state

local most_attempts, most_seconds = 3, 3000

local is_over = false
local function finish(how)
  if is_over then return end
  is_over = true
  print(("%s %s, after %.0f s of attempt %d"):format(level.name, how, rhomb.time, state.attempt))
  rhomb.quit()
end

hero:on("exit", function() finish("left by an exit") end)
rhomb.every(0.25, function()
  if bosses.have_ended_it then finish("ended with its boss") end
  -- Doom ends the level of one who is hurt to death on such a floor.
  local sector = world:sector_at(hero)
  if sector and sector.special == 11 then finish("left by a deadly floor") end
end)

local found, age_of_found = {}, 0
local is_on_the_way = false -- The last leap may lead to another.

local function next_leap(worst_rank)
  if age_of_found ~= history.age then
    history.wait_for_rest(is_on_the_way and 0 or 8)
    found, age_of_found = leaps.find(chores.wanted()), history.age
  end
  for index, leap in ipairs(is_on_the_way and found or {}) do
    local is_at_hand = hero:distance(leap.start) < 8 and leap.start.z > hero.position.z - 1
    if is_at_hand and not leap.times and not legs.has_way(leap.goal) then
      return table.remove(found, index)
    end
  end
  while found[1] and found[1].rank < worst_rank do
    local leap = table.remove(found, 1)
    local is_safe = leap.rank < leaps.useless or not level.is_trap(leap.name)
    if is_safe and not legs.has_way(leap.goal) then return leap end
  end
end

local function try_leap(worst_rank)
  local leap = next_leap(worst_rank)
  if not leap then return end
  is_on_the_way = leaps.make(leap)
  level.tell(leap.name, is_on_the_way and "worked" or "fell short")
  if is_on_the_way then
    age_of_found = 0
    history.note_change()
    if leap.rank < leaps.useless then history.end_age() end
  end
  return leap.name
end

local function try_errand(test)
  local name = chores.try(test)
  if name then is_on_the_way = false end
  return name
end

---The most promising thing that is left. It gives its name, or nil.
local function try_something()
  return try_errand(chores.is_new)
    or is_on_the_way and try_errand(function(own) return own.thing and own.cut_off_at end)
    or is_on_the_way and try_leap(leaps.fatal)
    or try_errand(chores.is_worth_another_try)
    or try_leap(leaps.useless)
    -- Floors have come to rest meanwhile.
    or try_errand(chores.is_new)
    or try_errand(chores.is_worth_another_try)
    or try_errand(function(own) return chores.is_due(own) and (own.tries == 0 or own.delay < 2) end)
    or try_errand(function(own) return own.goes_back and own.tries < 4 end)
    or try_leap(leaps.fatal)
    or chores.forget()
    or leaps.forget()
end

rhomb.run(function()
  local trap, times_held_up = "", 0
  repeat
    rhomb.wait()
    local from, began = hero.position, rhomb.time
    local name = try_something()
    if name and not legs.has_way(from) then trap = name end
    times_held_up = hero:distance(from) < 2 and rhomb.time > began + 14 and times_held_up + 1 or 0
  until not name or times_held_up > 6 or rhomb.time > most_seconds
  level.tell("at a dead end, with these keys:", table.unpack(hero.keys))
  if state.attempt == most_attempts then return finish("not left") end
  rhomb.restart { attempt = state.attempt + 1, traps = ("%s|%s|"):format(state.traps, trap) }
end)
