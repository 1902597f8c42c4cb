-- A bot that looks for the way out of a level of Doom's, by trying whatever it can get to. It
-- prints a line when it is done; and if level.txt has the word "tell", one for each try.

local bosses = require "bosses"
local errands = require "errands"
local leaps = require "leaps"
local legs = require "legs"
local level = require "level"
local world, hero = level.world, level.hero

local most_attempts, most_seconds = 4, 2400
local tells = rhomb.read("level.txt"):find("tell")
-- What led to a dead end in earlier attempts is put off: their names, between bars.
local state = rhomb.state { attempt = 1, traps = "" }

local function tell(...)
  if tells then print(rhomb.time // 1, level.name_of(hero.position), ...) end
end
--DEBUG
if tells then rhomb.every(0.1, function() print("@", hero.position.x*64//1, -hero.position.y*64//1) end) end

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

-- An age ends whenever something new happens, and then all is worth another try.
local age, starts, warps = 1, 0, 0
local ages_of_jobs, tried_jobs = {}, {}
-- It asks again for a way that was not there only once this has grown.
local changes, last_tag = 0, 0
local is_in_a_hurry = false
hero:on("take", function() age, changes = age + 1, changes + 1 end)
hero:on("warp", function() warps = warps + 1 end)
world:on("start", function(sector, mover)
  if mover == hero then starts = starts + 1 end
  if sector.tag ~= 0 and sector.tag ~= last_tag then last_tag, changes = sector.tag, changes + 1 end
end)

local function is_open(errand)
  if errand.thing then return errand.thing.exists end
  local has_key = not errand.needs or table.concat(hero.keys, " "):find(errand.needs)
  return has_key and (errand.repeats or not errand.has_worked)
end

local function is_trap(name) return state.traps:find("|" .. name .. "|", 1, true) end

---One that it can get to. Every other try begins at another.
local function spot_for(errand)
  if errand.cut_off_at == changes then return end
  local misses = {}
  for i = 1, #errand.spots do
    local spot = errand.spots[(i - 1 + errand.tries % 2 * errand.tries * 3) % #errand.spots + 1]
    local at = level.on_floor(spot.at, spot.sector)
    local eye = at + { 0, 0, 0.6 }
    local is_clear = errand.deed ~= "shoot"
      or world:sees(eye, spot.aim + errand.front * 0.05 + { 0, 0, eye.z })
    if is_clear and (misses[at.z] or 0) < (errand.deed == "shoot" and 20 or 3) then
      if legs.has_way(at) then
        errand.cut_off_at = nil
        return { at = at, aim = spot.aim }
      end
      misses[at.z] = (misses[at.z] or 0) + 1
    end
  end
  errand.cut_off_at = changes
end

---The most urgent and near of those that pass a test. One with no way back comes last.
local function choose(test)
  local open = {}
  for _, errand in ipairs(errands) do
    if is_open(errand) and test(errand) then
      local whim = state.attempt > 1 and 0.2 + math.random() or 1
      errand.rank = 1000 * errand.delay + 200 * errand.tries + whim * hero:distance(errand.place)
      -- What a door or a lift has just opened will not stay so.
      if is_in_a_hurry and errand.cut_off_at then errand.rank = errand.rank - 3000 end
      table.insert(open, errand)
    end
  end
  table.sort(open, function(a, b) return a.rank < b.rank end)
  local last, last_spot
  for _, errand in ipairs(open) do
    local spot = spot_for(errand)
    if spot and (errand.delay < -1 or legs.would_have_way(spot.at, { hero.position })) then
      return errand, spot
    end
    if spot and not last then last, last_spot = errand, spot end
  end
  return last, last_spot
end

local function act(errand, aim)
  if errand.deed == "cross" then
    local away = hero.position - aim
    local is_in_front = away.x * errand.front.x + away.y * errand.front.y > 0
    legs.run(aim + errand.front * (is_in_front and -0.3 or 0.3))
  elseif errand.deed == "take" then
    legs.run(aim)
  elseif errand.deed ~= "look" then
    local away = rhomb.vector(hero.position.x, hero.position.y) - aim
    if errand.deed == "use" and away:length() > 0.9 then legs.run(aim + errand.front * 0.6) end
    legs.use(aim)
  end
  rhomb.wait(errand.goes_back and 0.05 or 0.5)
end

---False if it did not get there.
local function run(errand, spot)
  errand.tries, errand.age = errand.tries + 1, age
  local is_there = legs.walk(spot.at)
  local before = errand.is_teleport and warps or starts
  if is_there then act(errand, spot.aim) end
  local has_worked = (errand.is_teleport and warps or starts) > before
  tell(errand.name, not is_there and "held up" or has_worked and "worked" or "did nothing")
  is_in_a_hurry = has_worked and errand.goes_back
  if is_there then tried_jobs[errand.job or errand] = true end
  if has_worked or not is_there then changes = changes + 1 end
  if has_worked then
    if not errand.has_worked and errand.delay < 2 and not ages_of_jobs[errand.job or errand] then
      age = age + 1
    end
    errand.has_worked, errand.age = true, age
    ages_of_jobs[errand.job or errand] = age
  end
  return is_there
end

---Where it is held up, it works a switch of what is beside it and hurries back.
local function run_with_help(errand, spot)
  if run(errand, spot) then return end
  local tags = {}
  for angle = 0, 315, 45 do
    local sector = world:sector_at(hero.position + rhomb.direction(angle) * 0.4)
    if sector and sector.tag ~= 0 then tags[sector.tag] = true end
  end
  local help, its_spot = choose(function(own) return own ~= errand and tags[own.tag] end)
  if help and run(help, its_spot) then run(errand, spot) end
end

local function is_new(errand)
  local is_tried = errand.tries > 0 or tried_jobs[errand.job or errand]
  return not is_tried and errand.delay < 2 and not is_trap(errand.name)
end

local function is_due(errand)
  local last_done = ages_of_jobs[errand.job or errand]
  if last_done then return last_done ~= age and errand.age ~= age and errand.tries < 6 end
  return errand.tries < (errand.age == age and 2 or errand.thing and 12 or 4)
end

local function is_worth_another_try(errand)
  local is_done = ages_of_jobs[errand.job or errand]
  return is_due(errand) and errand.delay < 2 and (errand.goes_back or not is_done)
    and not is_trap(errand.name)
end

local found, age_of_found = {}, 0

local function next_leap(worst_rank)
  if age_of_found ~= age then
    rhomb.wait(10) -- For floors to come to rest.
    changes = changes + 1
    local wanted = {}
    for _, errand in ipairs(errands) do
      local spot = is_open(errand) and errand.delay < 2 and (errand.thing or not spot_for(errand)) and errand.spots[1]
      if spot and not errand.has_worked then
        table.insert(wanted, level.on_floor(spot.at, spot.sector))
      end
    end
    found, age_of_found = leaps.find(wanted), age
  end
  while found[1] and found[1].rank < worst_rank do
    local leap = table.remove(found, 1)
    if not is_trap(leap.name) and not legs.has_way(leap.goal) then return leap end
  end
end

local function try_errand(test)
  local errand, spot = choose(test)
  if errand then run_with_help(errand, spot) end
  return errand and errand.name
end

local function try_leap(worst_rank)
  local leap = next_leap(worst_rank)
  if not leap then return end
  local is_there = leaps.make(leap)
  tell(leap.name, is_there and "worked" or "fell short", leap.rank // 1000)
  if is_there then age_of_found, changes = 0, changes + 1 end
  return leap.name
end

rhomb.run(function()
  local trap, times_held_up = "", 0
  repeat
    rhomb.wait()
    local from, began = hero.position, rhomb.time
    local name = try_errand(is_new)
      or try_errand(is_worth_another_try)
      or try_leap(1000)
      or try_errand(is_new)
      or try_errand(function(own) return is_due(own) and (own.tries == 0 or own.delay < 2) end)
      or try_errand(function(own) return own.goes_back and own.tries < 4 end)
      or try_leap(math.huge)
    if name and not legs.has_way(from) then trap = name end
    times_held_up = hero:distance(from) < 2 and rhomb.time > began + 14 and times_held_up + 1 or 0
  until not name or times_held_up > 6 or rhomb.time > most_seconds
  tell("at a dead end, with these keys:", table.unpack(hero.keys))
  if state.attempt == most_attempts or rhomb.read("level.txt"):find("once") then return finish("not left") end
  rhomb.restart { attempt = state.attempt + 1, traps = ("%s|%s|"):format(state.traps, trap) }
end)
