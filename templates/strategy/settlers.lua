-- Settlers walk where they are sent, and fell trees.

local colony = require "colony"
local world, state = colony.world, colony.state

local settlers = {}

local trees = {}
for name in ("aspen birch cherry fir maple oak poplar spruce"):gmatch("%S+") do
  trees[name] = true
end

for _ = 1, colony.settlers do
  world:spawn { id = "settler", class = "villager", at = "start", speed = 2.5, shadow = true }
end

---@param x integer
---@param y integer
---@return boolean
local function is_tree(x, y)
  local tile = world:tile("plants", x, y)
  return tile ~= nil and trees[tile.class] == true
end

---The nearest tree that nobody is going to.
---@param place Vector
---@param reach integer In cells.
---@return Vector?
function settlers.free_tree(place, reach)
  local middle_x, middle_y = world:cell(place)
  for ring = 0, reach do
    for y = middle_y - ring, middle_y + ring do
      local is_edge = math.abs(y - middle_y) == ring
      for x = middle_x - ring, middle_x + ring, is_edge and 1 or 2 * ring do
        if is_tree(x, y) and not world:data(x, y, "taken") then
          return rhomb.vector(x, y)
        end
      end
    end
  end
end

---@param settler Thing
local function drop_work(settler)
  local work = settler.data.work
  if work and work.tree then world:set_data(work.tree.x, work.tree.y, "taken", false) end
  settler.data.work = nil
end

-- A task's timer goes into saves, with its arguments. By its time, other orders may have come.
rhomb.task("find a tree", function(settler, work)
  if settler.data.work ~= work then return end
  work.tree = settlers.free_tree(work.near, 24)
  if not work.tree then return end
  -- One that cannot be reached stays taken, so that nobody tries it again.
  world:set_data(work.tree.x, work.tree.y, "taken", true)
  if not settler:walk_to(world:center(work.tree.x, work.tree.y), 1.5) then
    rhomb.after(0.5, "find a tree", settler, work)
  end
end)

rhomb.task("fell", function(settler, work)
  if settler.data.work ~= work then return end
  local place = world:center(work.tree.x, work.tree.y)
  world:set_tile("plants", work.tree.x, work.tree.y, nil)
  world:burst({ preset = "dust", colors = { "#5aa040", "#8a6238" }, size = 4 }, place + { 0, 0, 1 })
  world:play("chop.wav", place, { volume = 0.5 })
  state.wood = state.wood + 2
  work.near = place
  rhomb.run("find a tree", settler, work)
end)

world:on("arrive", "settler", function(settler)
  local work = settler.data.work
  if not work or not work.tree then return end
  settler:face(world:center(work.tree.x, work.tree.y))
  rhomb.after(8, "fell", settler, work)
end)

world:on("give_up", "settler", function(settler)
  if settler.data.work then rhomb.after(1, "find a tree", settler, settler.data.work) end
end)

---@param group Thing[]
---@param place Vector
function settlers.send(group, place)
  for _, settler in ipairs(group) do
    drop_work(settler)
    settler:flock_to(place) -- All share one flow field.
  end
end

---They set out one after another.
---@param group Thing[]
---@param place Vector
function settlers.fell_near(group, place)
  for turn, settler in ipairs(group) do
    drop_work(settler)
    settler.data.work = { near = place }
    rhomb.after(turn / 60, "find a tree", settler, settler.data.work)
  end
end

return settlers
