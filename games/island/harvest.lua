-- Wood and apples, which grow back, and the spring.

local island = require "island"
local world, state = island.world, island.state

local harvest = {}

local trees = {
  aspen = true,
  birch = true,
  cherry = true,
  fir = true,
  maple = true,
  oak = true,
  poplar = true,
  spruce = true,
}
local stump = world:define { class = "Stump", sprite = "art/stump.vox", voxels_per_cell = 20 }
local seconds_to_grow = 40

---Trees are tiles of the plane "plants", and things in the village.
---@param type Type?
---@return boolean
function harvest.is_tree(type) return type ~= nil and trees[type.class] == true end

---@param errand Errand
---@param type Type
local function plant(errand, type)
  if errand.thing then
    errand.thing.class = type
  else
    local x, y = world:cell(errand.place)
    world:set_tile("plants", x, y, type)
  end
end

-- A task's timer goes into saves, with its arguments.
rhomb.task("grow back", function(errand, tree)
  while island.hero:distance(errand.place) < 1.5 do
    rhomb.wait(1)
  end
  plant(errand, tree)
  world:burst({ colors = { "#70c050", "#b0e070" } }, errand.place + { 0, 0, 1 })
end)

---@param errand Errand
---@param tree Type
function harvest.fell(errand, tree)
  plant(errand, stump)
  state.wood = state.wood + 2
  world:play("sound/chop.wav", errand.place)
  local leaves = { preset = "dust", colors = { "#5aa040", "#8cc858", "#8a6238" }, size = 4 }
  world:burst(leaves, errand.place + { 0, 0, 1.4 }, 60)
  rhomb.after(seconds_to_grow, "grow back", errand, tree)
end

rhomb.task("ripen", function(tree)
  tree.data.is_bare = nil
  tree.tint = "white"
end)

---@param tree Thing
function harvest.pick(tree)
  if tree.data.is_bare then return island.say("The next apples are not ripe yet.") end
  if state.hearts == island.most_hearts then
    return island.say("Apples heal. Keep them for later.")
  end
  state.hearts = state.hearts + 1
  tree.data.is_bare = true
  tree.tint = "#a0c8a0"
  rhomb.play("sound/take.wav")
  rhomb.after(seconds_to_grow, "ripen", tree)
end

-- The spring in the mine heals all at once.
local spring = world:sector("spring")
rhomb.every(0.5, function()
  if state.hearts == island.most_hearts or world:sector_at(island.hero) ~= spring then return end
  state.hearts = island.most_hearts
  world:burst("sparkle", island.hero.position + { 0, 0, 0.5 })
  rhomb.play("sound/take.wav")
  island.say("The cold spring washes your wounds away.")
end)

return harvest
