-- What the death of a level's bosses does, which Rhomb leaves to a game. In place of a fight, the
-- bot removes each boss that it sees.

local level = require "level"
local world, hero = level.world, level.hero

local bosses = { have_ended_it = false }

local function operate(tag, operation)
  for _, sector in ipairs(world:sectors(tag)) do
    sector:operate(operation)
  end
end

local function lower() operate(666, { effect = "floor", to = "lowest_floor" }) end
local function open() operate(666, { effect = "open" }) end
local function finish() bosses.have_ended_it = true end

---By the height of the shortest texture under the sector's edges.
local function raise()
  local sectors, least = world:sectors(), math.huge
  for _, line in ipairs(world:lines()) do
    local is_edge = line.back and (sectors[line.front].tag == 667 or sectors[line.back].tag == 667)
    if is_edge and line.lower ~= "-" then
      least = math.min(least, world:graphic(line.lower).height / 64)
    end
  end
  operate(667, { effect = "floor", by = least })
end

local deaths = ({
  E1M8 = { BOSS = lower },
  E2M8 = { CYBR = finish },
  E3M8 = { SPID = finish },
  E4M6 = { CYBR = open },
  E4M8 = { SPID = lower },
  MAP07 = { FATT = lower, BSPI = raise },
  MAP30 = { BBRN = finish },
})[level.name] or {}
deaths.KEEN = open

for class, outcome in pairs(deaths) do
  rhomb.every(0.25, function()
    for _, boss in ipairs(world:things(class)) do
      if hero:sees(boss, 32) then
        boss:remove()
        if not world:find(class) then outcome() end
      end
    end
  end)
end

function bosses.is_one(thing) return deaths[thing.class] ~= nil end

return bosses
