-- Night falls once the bridge stands.

local island = require "island"
local world, state, hero = island.world, island.state, island.hero

local day, dusk, night = { 255, 255, 255 }, { 226, 160, 140 }, { 62, 72, 118 }

---@param dark number From 0 to 1.
---@return number[]
local function light_at(dark)
  local from, to, share = day, dusk, dark * 2
  if dark > 0.5 then
    from, to, share = dusk, night, dark * 2 - 1
  end
  local light = {}
  for i = 1, 3 do
    light[i] = from[i] + (to[i] - from[i]) * share
  end
  return light
end

rhomb.every(0.1, function()
  if state.bridge and state.dark < 1 then
    state.dark = math.min(state.dark + 0.025, 1)
    world.ambient = light_at(state.dark)
  end
  local shines = hero.data.is_lit == true and state.dark > 0.3
  if shines ~= (hero.light ~= nil) then
    hero.light = shines and { color = "#ffe0a8", radius = 6, nightly = true } or nil
  end
  rhomb.music(state.dark > 0.5 and "sound/night.ogg" or "sound/day.ogg", { volume = 0.5, fade = 3 })
end)
