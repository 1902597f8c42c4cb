-- Places to which no path leads, but a run does: over a gap, or through a slit.

local history = require "history"
local legs = require "legs"
local level = require "level"
local world, hero = level.world, level.hero

local radius, height, step = hero.radius, hero.height, hero.step
local stride = radius / 3
-- In later attempts it runs forward and sideways at once, which is faster in Doom.
local speed, reach = table.unpack(level.state.attempt > 1 and { 11.5, 9 } or { hero.speed, 7 })
local farthest = reach // stride
local fall_in_a_stride = 20 * (stride / speed) ^ 2

local landings = {}

local function add_landing(place, angle, number)
  local at = place + rhomb.direction(angle) * 0.32
  local sector = world:sector_at(at)
  if not sector then return end
  table.insert(landings, { at = at, sector = sector, angle = angle + 180, number = number })
end

for _, line in ipairs(world:lines()) do
  if line.back and not line.blocks then
    local run = line.to - line.from
    local parts = math.min(run:length() // 1.5, 8) + 1
    for _, side in ipairs { 90, -90 } do
      local number = side > 0 and line.front or line.back
      for part = 1, parts do
        add_landing(line.from + run * ((part - 0.5) / parts), run:angle() + side, number)
      end
      if run:length() >= 1 then add_landing(line.from, run:angle() + side / 2, number) end
    end
  end
end

local function has_room(place)
  for angle = 0, 315, 45 do
    local sector = world:sector_at(place + rhomb.direction(angle) * (radius - 0.01))
    if not sector or sector.floor > place.z + step or sector.ceiling < place.z + height then
      return false
    end
  end
  return true
end

---Follows a run over the floors and ceilings of a line, which are counted from its goal. It
---also tells whether the feet leave the ground.
local function gets_there(floors, ceilings, first)
  local z, sinking, flies = floors[first], 0, false
  for i = first, 0, -1 do
    local floor, ceiling = -math.huge, math.huge
    for near = math.max(i - 3, 0), math.min(i + 3, #floors) do
      floor, ceiling = math.max(floor, floors[near]), math.min(ceiling, ceilings[near])
    end
    if floor > z + step or ceiling < math.max(floor, z) + height then return false end
    sinking = z > floor and sinking + fall_in_a_stride or 0
    flies = flies or sinking > 0
    z = math.max(z - sinking, floor)
  end
  return true, flies
end

---Adds the leaps from one direction: one from each floor that is high enough.
local function add_leaps(all, landing, goal, angle)
  local way = rhomb.direction(angle) * stride
  local sectors, floors, ceilings = {}, {}, {}
  for i = 0, farthest do
    local sector = world:sector_at(goal + way * i)
    if not sector or sector.ceiling < goal.z + height - step then break end
    sectors[i], floors[i], ceilings[i] = sector, sector.floor, sector.ceiling
  end
  local asked = 0
  for i = 6, #floors do
    if (i > asked + 5 or floors[i] ~= floors[asked]) and floors[i] >= goal.z - step then
      asked = i
      local succeeds, flies = gets_there(floors, ceilings, i)
      if succeeds then
        local start = goal + way * i + { 0, 0, floors[i] - goal.z }
        local name = "leap to " .. level.name_of(goal)
        table.insert(all, {
          name = name, start = start, goal = goal, from = sectors[i], to = landing, flies = flies,
        })
      end
    end
  end
end

---The first leap onto a landing that passes a test. `known` keeps what it has worked out.
local function leap_onto(landing, known, test)
  local goal = level.on_floor(landing.at, landing.sector)
  if not known[landing] then
    known[landing] = {}
    local turns = landing.has_failed and { 15, -15, 45, -45 } or { 0, 30, -30, 60, -60 }
    for _, turn in ipairs(has_room(goal) and turns or {}) do
      add_leaps(known[landing], landing, goal, landing.angle + turn)
    end
  end
  local head = { 0, 0, height - 0.05 }
  for _, leap in ipairs(known[landing]) do
    if has_room(leap.start) and test(leap) and world:sees(leap.start + head, goal + head) then
      return leap
    end
  end
end

local function block_of(place, side, x, y)
  return (place.x // side + (x or 0)) * 4096 + place.y // side + (y or 0)
end

local near_known = {}

---Finds the landings that it can walk to. One answer does for those of a sector that are together.
local function survey()
  local answers = {}
  for index, landing in ipairs(landings) do
    local sector = landing.sector
    if not landing.is_known and sector.ceiling >= sector.floor + height then
      local key = block_of(landing.at, 3) * 65536 + landing.number
      if answers[key] == nil then
        answers[key] = legs.has_way(level.on_floor(landing.at, sector))
      end
      landing.is_known = answers[key]
      for i = 0, answers[key] and 8 or -1 do
        near_known[block_of(landing.at, 6, i % 3 - 1, i // 3 - 1)] = true
      end
    end
    if index % 1000 == 0 then rhomb.wait() end
  end
end

---Adds a leap to each sector that only the one of `first` leads to, as stepping stones do.
local function add_sequels(first, found, known, reached)
  for _, landing in ipairs(landings) do
    local is_new = not landing.is_known and not reached[landing.number]
    if is_new and landing.at:distance { first.goal.x, first.goal.y } < 5 then
      local leap = leap_onto(landing, known, function(own) return own.from == first.to.sector end)
      if leap then
        leap.before, reached[landing.number] = first, true
        table.insert(found, leap)
      end
    end
  end
end

-- The least ranks of those that lead to nothing wanted, and of those with no way back either.
local leaps = { useless = 1000, fatal = 2000 }
local made = {}

---Those that can be made now. The ones that lead to a wanted place come first, and of the rest
---those after which there is a way back.
function leaps.find(wanted)
  survey()
  local found, known, reached = {}, {}, {}
  for index, landing in ipairs(landings) do
    local is_near = not landing.is_known and near_known[block_of(landing.at, 6)]
    local leap = is_near
      and leap_onto(landing, known, function(own) return legs.has_way(own.start) end)
    if leap then
      reached[landing.number] = true
      table.insert(found, leap)
    end
    if index % 500 == 0 then rhomb.wait() end
  end
  local ranks, useful, sequels = {}, {}, 0
  for _, leap in ipairs(found) do
    local number = leap.to.number
    if not ranks[number] then
      ranks[number] = legs.would_have_way(leap.goal, wanted) and 0
        or legs.would_have_way(leap.goal, { leap.start }) and leaps.useless
        or leaps.fatal
      sequels = sequels + 1
      if ranks[number] > 0 and sequels < 150 then add_sequels(leap, found, known, reached) end
      rhomb.wait()
    end
    leap.rank = ranks[number] + leap.start:distance(leap.goal) + hero:distance(leap.start) / 4
    if ranks[number] == 0 or not leap.before then table.insert(useful, leap) end
  end
  for _, leap in ipairs(made) do
    local first = leap
    while first.before do
      first = first.before
    end
    if leap.times < 6 and not legs.has_way(leap.goal) and legs.has_way(first.start) then
      leap.rank = legs.would_have_way(leap.goal, wanted) and 0 or leaps.useless - 100
      if leap.rank == 0 or leap.keys < #hero.keys then table.insert(useful, leap) end
    end
  end
  table.sort(useful, function(a, b) return a.rank < b.rank end)
  return useful
end

local function make(leap)
  if leap.before and not make(leap.before) then return false end
  if not legs.walk(leap.start) then return false end
  legs.run(leap.start, 2)
  legs.run(leap.goal, leap.flies and speed or 2)
  legs.settle()
  return hero:distance(leap.goal) < 0.5
end

local has_forgotten = false

---It may have been held up on its way to a leap. So once, those that failed get new tries.
function leaps.forget()
  if has_forgotten then return end
  has_forgotten = true
  for _, landing in ipairs(landings) do
    if landing.has_failed then landing.is_known, landing.has_failed = false, false end
  end
  history.end_age()
  return "forgetting"
end

---Whether it got there. A landing gets two tries.
function leaps.make(leap)
  local is_there = make(leap)
  leap.to.is_known, leap.to.has_failed = leap.to.has_failed or is_there, true
  if is_there and not leap.times then table.insert(made, leap) end
  leap.times, leap.keys = (leap.times or 0) + 1, #hero.keys
  return is_there
end

return leaps
