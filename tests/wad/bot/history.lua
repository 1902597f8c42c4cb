-- What has happened so far, by which the bot tells what is worth trying.

local level = require "level"
local world, hero = level.world, level.hero

local history = {
  -- An age ends whenever something new happens, and then all is worth another try.
  age = 1,
  -- It asks again for a way that was not there only once this has grown.
  changes = 0,
  -- How often the bot has set a sector moving, and been teleported.
  starts = 0,
  warps = 0,
}

function history.note_change() history.changes = history.changes + 1 end
function history.end_age() history.age = history.age + 1 end

hero:on("take", function()
  history.end_age()
  history.note_change()
end)
hero:on("warp", function() history.warps = history.warps + 1 end)

local running = {} -- By tag: when each of its sectors started.
local last_tag = 0

world:on("start", function(sector, mover)
  if mover == hero then
    history.starts, running[sector.tag] = history.starts + 1, running[sector.tag] or {}
    table.insert(running[sector.tag], rhomb.time)
  end
  if sector.tag ~= 0 and sector.tag ~= last_tag then
    last_tag = sector.tag
    history.note_change()
  end
end)

world:on("stop", function(sector)
  local times = running[sector.tag]
  if not times then return end
  if rhomb.time > table.remove(times) + 4 and #times == 0 then history.end_age() end
  if #times == 0 then running[sector.tag] = nil end
end)

---Waits for what the bot has set moving, and for so many seconds at least.
function history.wait_for_rest(least)
  for second = 1, 90 do
    if second > least and not next(running) then break end
    rhomb.wait(1)
  end
  running = {}
  history.note_change()
end

return history
