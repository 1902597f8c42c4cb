-- Keys, the mouse and the gamepad. What an open window takes never gets here.

local fight = require "fight"
local items = require "items"
local maps = require "maps"
local state = require "state"
local talk = require "talk"

local controls = {}

-- "key w" is the key at that place, whatever letter is on it.
rhomb.actions {
  left = { "key a", "left", "left stick left" },
  right = { "key d", "right", "left stick right" },
  forward = { "key w", "up", "left stick up" },
  back = { "key s", "down", "left stick down" },
  attack = { "space", "pad x" },
  use = { "key e", "pad a" },
  bag = { "i", "pad y" },
}

---@param thing Thing
---@return fun(thing: Thing)?
local function use_of(thing)
  if thing:is "elder" then return talk.begin end
  if thing:is "Chest" and not thing.data.is_empty then return items.open end
end

---@return Thing?
function controls.at_hand()
  for _, thing in ipairs(state.hero.world:things_near(state.hero, 1.2)) do
    if use_of(thing) then return thing end
  end
end

---Walks up to what was clicked, and fights it or uses it.
---@param hero Thing
---@param target Thing
local function pursue(hero, target)
  if not target.exists then
    state.target = nil
  elseif target:is "Foe" and hero:distance(target) < fight.reach then
    fight.swing(hero, target)
  elseif target == controls.at_hand() then
    state.target = nil
    hero:stop()
    use_of(target)(target)
  elseif hero.velocity:length() == 0 and not hero:walk_to(target) then
    state.target = nil
  end
end

rhomb.on("tick", function()
  local hero = state.hero
  if hero.action or state.is_travelling then return end
  local sideways, forward = rhomb.axis("left", "right"), rhomb.axis("back", "forward")
  maps.camera():drive(sideways, forward)
  if sideways ~= 0 or forward ~= 0 then state.target = nil end
  if rhomb.pressed "use" then state.target = controls.at_hand() end
  if rhomb.held "attack" then
    fight.swing(hero, hero.world:things_near(hero, fight.reach, "Foe")[1])
  elseif state.target then
    pursue(hero, state.target)
  end
end)

rhomb.on("click", function(x, y)
  if state.is_travelling then return end
  local hit = maps.camera():pick(x, y, { ignore = state.hero })
  local thing = hit and hit.thing
  state.target = thing and (thing:is "Foe" or use_of(thing)) and thing or nil
  local ground = maps.camera():pick(x, y, { ground = true })
  local goal = state.target or (thing and thing:is "Loot" and thing) or (ground and ground.position)
  if goal and not state.hero.action then state.hero:walk_to(goal) end
end)

return controls
