-- What the hero can use, and how a click or a key gets it done.

local island = require "island"
local harvest = require "harvest"
local story = require "story"
local world, state, hero = island.world, island.state, island.hero

local errands = {}

local usual_reach = 1.6

---@param errand Errand
---@return Use?
local function use_of(errand)
  local thing = errand.thing
  if thing and thing:is("apple") then
    return { label = "Pick apples", act = function() harvest.pick(thing) end }
  end
  local type = thing and thing.type or world:tile("plants", world:cell(errand.place))
  if type and harvest.is_tree(type) then
    return { label = "Fell the tree", act = function() harvest.fell(errand, type) end }
  end
  return thing and story.use_of(thing)
end

---@param errand Errand
---@param use Use
---@return boolean
local function is_in_reach(errand, use)
  local step = (use.place or errand.place) - hero.position
  return math.abs(step.z) < 1.2 and step:distance { 0, 0, step.z } < (use.reach or usual_reach)
end

---The first that is within reach: things before the trees of the woods.
---@return Errand?
---@return Use?
function errands.at_hand()
  local near = {}
  for _, thing in ipairs(world:things_near(hero, 2.5)) do
    near[#near + 1] = { place = thing.position, thing = thing }
  end
  local x, y = world:cell(hero)
  for i = 0, 8 do
    near[#near + 1] = { place = world:center(x + i % 3 - 1, y + i // 3 - 1) }
  end
  for _, errand in ipairs(near) do
    local use = use_of(errand)
    if use and is_in_reach(errand, use) then return errand, use end
  end
end

---@param errand Errand
---@param use Use
local function perform(errand, use)
  state.errand = nil
  hero:stop()
  if island.camera.view == "isometric" then hero:face(use.place or errand.place) end
  use.act()
end

function errands.use()
  local errand, use = errands.at_hand()
  if errand and use then perform(errand, use) end
end

---A click that misses something small by a few pixels still counts.
---@param x number
---@param y number
---@return Errand?
---@return Use?
local function errand_at(x, y)
  for _, slip in ipairs { { 0, 0 }, { -12, 0 }, { 12, 0 }, { 0, -12 }, { 0, 12 } } do
    local hit = island.camera:pick(x + slip[1], y + slip[2])
    if hit and (hit.thing or slip[1] == slip[2]) then
      local place = hit.thing and hit.thing.position or world:center(hit.cell.x, hit.cell.y)
      local errand = { place = place, thing = hit.thing }
      local use = use_of(errand)
      if use then return errand, use end
    end
  end
end

---Where to stand for a click. For a wall or a roof that is at its foot, and never on a storey above
---the hero's.
---@param hit Hit
---@return Vector
local function footing(hit)
  local is_roof = hit.thing ~= nil and hit.thing:is("roof")
  if hit.normal.z > 0.5 and not is_roof then return hit.position end
  local outward = rhomb.vector(hit.normal.x, hit.normal.y) * 0.6
  return world:ground(hit.position + outward, math.min(hit.storey, hero.storey))
end

---Walks to what is at a pixel, and uses that if it has a use.
---@param x number
---@param y number
function errands.go(x, y)
  local hit = island.camera:pick(x, y, { ignore = hero })
  if not hit then return end
  local errand, use = errand_at(x, y)
  state.errand = errand
  local goal = errand and use and (use.place or errand.place) or footing(hit)
  if hero:walk_to(goal) then
    world:burst({ preset = "splash", colors = { "white" }, size = 2 }, goal, 8)
  elseif not (errand and use and is_in_reach(errand, use)) then
    state.errand = nil
    island.say("There is no way there.")
  end
end

rhomb.on("tick", function()
  local errand = state.errand
  local use = errand and use_of(errand)
  if errand and use and is_in_reach(errand, use) then perform(errand, use) end
end)

return errands
