-- The ways in which a level ends: by an exit, by the death of its bosses, or on a deadly floor.

local purge = require "purge"
local world, state, hero = purge.world, purge.state, purge.hero

local endings = {}

---@param level? string Default: the first of the next episode.
function endings.go_on_to(level)
  level = level or ("E%dM1"):format(tonumber(state.level:sub(2, 2)) + 1)
  -- After the last episode it begins again.
  state.next_level = level == "E5M1" and "E1M1" or level
  rhomb.paused = true
  rhomb.play("DSSWTCHX")
end

hero:on("exit", function(_, level) endings.go_on_to(level) end)

---By level: the class of its bosses, and what their death does to the sectors of tag 666. With
---nothing for those, it ends the level.
---@type table<string, [string, Operation?]>
local bosses = {
  E1M8 = { "BOSS", { effect = "floor", to = "lowest_floor", speed = 0.55 } },
  E2M8 = { "CYBR" },
  E3M8 = { "SPID" },
  E4M6 = { "CYBR", { effect = "open" } },
  E4M8 = { "SPID", { effect = "floor", to = "lowest_floor", speed = 0.55 } },
}

---@param class string Of a monster that has just died.
function endings.note_death(class)
  local boss = bosses[state.level]
  if not boss or boss[1] ~= class then return end
  for _, other in ipairs(world:things("monster")) do
    if other.class == class and other.data.health > 0 then return end
  end
  if not boss[2] then return endings.go_on_to() end
  for _, sector in ipairs(world:sectors(666)) do
    sector:operate(boss[2])
  end
end

return endings
