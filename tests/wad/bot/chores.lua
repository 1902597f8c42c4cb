-- Choosing among the errands, and running them.

local errands = require "errands"
local history = require "history"
local legs = require "legs"
local level = require "level"
local world, hero = level.world, level.hero

local chores = {}
local ages_of_jobs, tried_jobs = {}, {}
local is_in_a_hurry, has_forgotten = false, false

local function is_open(errand)
  if errand.thing then return errand.thing.exists end
  local has_key = not errand.needs or table.concat(hero.keys, " "):find(errand.needs)
  return has_key and (errand.repeats or not errand.has_worked)
end

---One that it can get to. Every other try begins at another.
local function spot_for(errand)
  if errand.cut_off_at == history.changes then return end
  local misses = {}
  for i = 1, #errand.spots do
    local spot = errand.spots[(i - 1 + errand.tries % 2 * errand.tries * 3) % #errand.spots + 1]
    local at = level.on_floor(spot.at, spot.sector)
    local eye = at + { 0, 0, 0.6 }
    local is_clear = errand.deed ~= "shoot"
      or world:sees(eye, spot.aim + errand.front * 0.05 + { 0, 0, errand.height })
    if is_clear and (misses[at.z] or 0) < (errand.deed == "shoot" and 20 or 3) then
      if legs.has_way(at) then
        errand.cut_off_at = nil
        return { at = at, aim = spot.aim }
      end
      misses[at.z] = (misses[at.z] or 0) + 1
    end
  end
  errand.cut_off_at = history.changes
end

---The most urgent and near of those that pass a test. One with no way back comes last.
local function choose(test)
  local open = {}
  for _, errand in ipairs(errands) do
    if is_open(errand) and test(errand) then
      local whim = level.state.attempt > 1 and 0.2 + math.random() or 1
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

local function is_in_front(errand, place_on_line)
  local away = hero.position - place_on_line
  return away.x * errand.front.x + away.y * errand.front.y > 0
end

local function act(errand, aim)
  if errand.deed == "cross" then
    legs.run(aim + errand.front * (is_in_front(errand, aim) and -0.3 or 0.3))
  elseif errand.deed == "take" then
    legs.run(aim)
    -- It may be on a pedestal, and within reach from only one side.
    for _, spot in ipairs(errand.spots) do
      local at = level.on_floor(spot.at, spot.sector)
      local is_near = errand.thing.exists and math.abs(errand.thing.position.z - at.z) < 1
      if is_near and legs.walk(at) then legs.run(aim) end
    end
  elseif errand.deed ~= "look" then
    local away = rhomb.vector(hero.position.x, hero.position.y) - aim
    if errand.deed == "use" and away:length() > 0.9 then legs.run(aim + errand.front * 0.6) end
    legs.use(aim)
  end
  rhomb.wait(errand.goes_back and 0.05 or 0.5)
end

---False if it did not get there.
local function run(errand, spot)
  errand.tries, errand.age = errand.tries + 1, history.age
  local is_there = legs.walk(spot.at)
  local before = errand.is_teleport and history.warps or history.starts
  if is_there then act(errand, spot.aim) end
  local has_worked = (errand.is_teleport and history.warps or history.starts) > before
  level.tell(errand.name, not is_there and "held up" or has_worked and "worked" or "did nothing")
  is_in_a_hurry = has_worked and errand.goes_back
  if is_there then tried_jobs[errand.job or errand] = true end
  if has_worked or not is_there then history.note_change() end
  if has_worked then
    if not errand.has_worked and errand.delay < 2 and not ages_of_jobs[errand.job or errand] then
      history.end_age()
    end
    errand.has_worked, errand.age = true, history.age
    ages_of_jobs[errand.job or errand] = history.age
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

function chores.is_new(errand)
  local is_tried = errand.tries > 0 or tried_jobs[errand.job or errand]
  return not is_tried and errand.delay < 2 and not level.is_trap(errand.name)
end

function chores.is_due(errand)
  local last_done = ages_of_jobs[errand.job or errand]
  local is_recent = errand.age == history.age
  if last_done then return last_done ~= history.age and not is_recent and errand.tries < 6 end
  return errand.tries < (is_recent and 2 or errand.thing and 12 or 4)
end

function chores.is_worth_another_try(errand)
  local is_done = ages_of_jobs[errand.job or errand]
  return chores.is_due(errand) and errand.delay < 2 and (errand.goes_back or not is_done)
    and not level.is_trap(errand.name)
end

-- Like a player, it shoots at a switch wherever it sees one.
rhomb.every(0.2, function()
  for _, errand in ipairs(errands) do
    if errand.deed == "shoot" and not errand.is_shot and hero:distance(errand.place) < 30 then
      local aim = errand.place + errand.front * 0.05 + { 0, 0, errand.height }
      if is_in_front(errand, aim) and world:sees(hero, aim) then
        local before = history.starts
        legs.use(aim)
        errand.is_shot = history.starts > before
        if errand.is_shot then history.end_age() end
      end
    end
  end
end)

---Runs the best errand that passes a test, and gives its name; or nil.
function chores.try(test)
  local errand, spot = choose(test)
  if errand then run_with_help(errand, spot) end
  return errand and errand.name
end

---What seemed to work may have been another line in front. So once, it begins all errands anew.
function chores.forget()
  if has_forgotten then return end
  has_forgotten, ages_of_jobs, tried_jobs = true, {}, {}
  for _, errand in ipairs(errands) do
    errand.tries, errand.has_worked = 0, false
  end
  history.end_age()
  return "forgetting"
end

---The places that it has business at, and cannot get to.
function chores.wanted()
  local places = {}
  for _, errand in ipairs(errands) do
    local spot = errand.spots[1]
    local is_wanted = is_open(errand) and errand.delay < 2 and not errand.has_worked
      and not ages_of_jobs[errand.job or errand] and (errand.thing or not spot_for(errand))
    if spot and is_wanted then table.insert(places, level.on_floor(spot.at, spot.sector)) end
  end
  return places
end

return chores
