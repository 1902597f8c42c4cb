-- What there is to do in a level: keys to take, bosses to look at, and lines to use or to cross.

local bosses = require "bosses"
local level = require "level"
local world = level.world

local function set_of(numbers)
  local set = {}
  for number in numbers:gmatch("%d+") do
    set[tonumber(number)] = true
  end
  return set
end

-- Doom's line types, less its lights and crushers.
local crossed = set_of [[2 3 4 5 8 10 16 19 22 30 36 37 38 39 40 44 52 53 56 58 59 75 76 82 83 84 86
  87 88 90 91 92 93 94 95 96 97 98 100 105 106 107 108 109 110 119 120 121 124 128 129 130]]
local used = set_of [[1 7 9 11 14 15 18 20 21 23 26 27 28 29 31 32 33 34 41 42 43 45 50 51 55 60 61
  62 63 64 65 66 67 68 69 70 71 99 101 102 103 111 112 113 114 115 116 117 118 122 123 127 131 132
  133 134 135 136 137 140]]
local shot = set_of "24 46 47"
local exits = set_of "11 51 52 124"
local teleports = set_of "39 97"
local go_back = set_of "4 10 21 29 62 63 88 90 105 108 111 114 120 121 122 123"
local repeating = set_of [[1 26 27 28 42 43 45 46 60 61 62 63 64 65 66 67 68 69 70 75 76 82 83 84 86
  87 88 90 91 92 93 94 95 96 97 98 99 105 106 107 114 115 116 117 120 123 128 129 132 134 136]]
-- These shut or crush, or one who finds its own way works them by itself.
local last_resorts = set_of [[3 16 41 42 43 44 50 55 56 65 75 76 94 107 110 113 116
  1 26 27 28 31 32 33 34 97 117 118]]
local locks = {
  blue = set_of "26 32 99 133", red = set_of "28 33 134 135", yellow = set_of "27 34 136 137",
}

local errands = {}

---The most urgent have the least `delay`.
local function add(errand)
  errand.spots, errand.tries = {}, 0
  table.insert(errands, errand)
  return errand
end

---A place from which to do it.
local function add_spot(errand, place, aim)
  local sector = world:sector_at(place)
  if sector then table.insert(errand.spots, { at = place, aim = aim, sector = sector }) end
end

local function add_line(line)
  local special, run = line.special, line.to - line.from
  local errand = add {
    name = ("type %d at %s"):format(special, level.name_of(line.from)),
    -- Lines that do the same are one job.
    job = line.tag ~= 0 and special * 65536 + line.tag or nil,
    tag = line.tag,
    front = rhomb.direction(run:angle() + 90),
    place = line.from + run / 2,
    deed = crossed[special] and "cross" or shot[special] and "shoot" or "use",
    repeats = repeating[special],
    is_teleport = teleports[special],
    goes_back = go_back[special],
    delay = exits[special] and -2 or last_resorts[special] and 2 or go_back[special] and 1 or 0,
  }
  if shot[special] then
    local sector = world:sectors()[line.front]
    errand.height = math.min(sector.floor + 0.6, (sector.floor + sector.ceiling) / 2)
  end
  for key, specials in pairs(locks) do
    if specials[special] then errand.needs = key end
  end
  local parts = math.min(run:length() // 1, 6) + 1
  local distances = used[special] and { 0.3, 0.8 }
    or shot[special] and { 0.3, 1, 2, 3, 5, 8, 12, 18 }
    or teleports[special] and { 0.3 }
    or { 0.3, -0.3 }
  for _, distance in ipairs(distances) do
    for part = 1, parts do
      local aim = line.from + run * ((part - 0.5) / parts)
      for _, turn in ipairs(distance > 2 and { 0, 20, -20, 45, -45 } or { 0 }) do
        add_spot(errand, aim + rhomb.direction(run:angle() + 90 + turn) * distance, aim)
      end
    end
  end
end

local function add_thing(thing, deed, delay, distances)
  local place = thing.position
  local name = ("%s at %s"):format(thing.class, level.name_of(place))
  local errand = add { name = name, thing = thing, place = place, deed = deed, delay = delay }
  for _, distance in ipairs(distances) do
    for angle = 0, distance > 0 and 315 or 0, 45 do
      add_spot(errand, place + rhomb.direction(angle) * distance, place)
    end
  end
end

for _, line in ipairs(world:lines()) do
  if crossed[line.special] or used[line.special] or shot[line.special] then add_line(line) end
end

for _, thing in ipairs(world:things()) do
  if thing.class:match("^[BRY]KEY$") or thing.class:match("^[BRY]SKU$") then
    add_thing(thing, "take", -1, { 0, 0.6 })
  elseif bosses.is_one(thing) then
    -- The last one sits behind a slit, which shows from far off.
    add_thing(thing, "look", 0.5, thing:is("BBRN") and { 15, 16, 17 } or { 0.5, 2, 5, 10 })
  end
end

return errands
