-- Each feature of a game at some amount, on an island. scripts/check_cliffs.py calls it from a
-- main.lua of its own.

local world = rhomb.island { width = 128, height = 128 }
local hero = world:spawn { at = "start", speed = 2 }

---A place near the hero.
---@param reach number In cells.
---@return Vector
local function near(reach)
  local step = rhomb.vector(math.random() - 0.5, math.random() - 0.5) * (2 * reach)
  return world:ground(hero.position + step)
end

---@param side integer
---@return Canvas
local function disc(side)
  local canvas = rhomb.canvas(side, side)
  canvas:circle(side / 2, side / 2, side / 2, "orange")
  return canvas
end

---@param count integer
---@param work fun(index: integer)
local function times(count, work)
  for index = 1, count do
    work(index)
  end
end

---@param count integer
---@param work fun(index: integer)
local function each_tick(count, work)
  rhomb.on("tick", function() times(count, work) end)
end

---@param count integer
---@param draw fun(ui: Canvas, x: number, y: number, index: integer)
local function on_hud(count, draw)
  rhomb.on("hud", function(ui)
    times(count, function(index) draw(ui, index * 97 % ui.width, index * 31 % ui.height, index) end)
  end)
end

local ball = world:define { sprite = disc(32), look = "upright", size = { 0.5, 0.5, 1 } }

---@type table<string, fun(count: integer, view: string)>
local features = {}

function features.nothing() end

function features.lights(count)
  world.ambient = "#404860"
  times(count, function() world:spawn { at = near(20), light = { radius = 4 } } end)
end

function features.particles(count)
  each_tick(1, function() world:burst({ life = 1 }, near(6), count // 40) end)
end

function features.walkers(count)
  times(count, function()
    local walker = world:spawn { class = ball, at = near(20), speed = 2 }
    walker:flock_to(hero.position + { 20, 0 })
  end)
end

function features.silhouettes(count)
  times(count, function()
    world:spawn { class = ball, at = near(20), mover = true, silhouette = "blue" }
  end)
end

function features.decals(count)
  local stain = world:define { sprite = disc(32) }
  times(count, function() world:spawn { class = stain, at = near(20), decal = { width = 0.5 } } end)
end

function features.tile_edits(count)
  each_tick(count, function()
    local x, y = world:cell(near(20))
    world:set_tile("plants", x, y, math.random() < 0.2 and ball or nil)
  end)
end

function features.height_edits(count)
  each_tick(count, function()
    local x, y = world:cell(near(20))
    world:set_height(x, y, world:height(x, y) + (math.random() - 0.5) / 32)
  end)
end

function features.spawns(count)
  local things = {}
  each_tick(count, function(index)
    if things[index] then things[index]:remove() end
    things[index] = world:spawn { class = ball, at = near(20) }
  end)
end

function features.picks(count)
  each_tick(count, function(index) features.camera:pick(index * 97 % 1920, index * 31 % 1080) end)
end

function features.casts(count)
  each_tick(count, function() world:cast(near(20) + { 0, 0, 1 }, near(20) + { 0, 0, 1 }) end)
end

function features.fog(count)
  features.camera.fog = count
  hero:walk_to(near(20), 10)
end

function features.cameras(count, view)
  local side = math.ceil(math.sqrt(count))
  features.camera:remove()
  times(count, function(index)
    local x, y = (index - 1) % side / side, (index - 1) // side / side
    world:camera { viewport = { x, y, 1 / side, 1 / side }, at = near(20), view = view }
  end)
end

function features.texts(count)
  on_hud(count, function(ui, x, y, index) ui:text(x, y, ("%d: %.2f"):format(index, rhomb.time)) end)
end

function features.shapes(count)
  on_hud(count, function(ui, x, y) ui:circle(x, y, 12, "#80ff8040") end)
end

function features.timers(count)
  times(count, function(index) rhomb.every(0.1 + index % 7 / 10, function() end) end)
end

---@param name string
---@param count integer
---@param view string
return function(name, count, view)
  features.camera = world:camera { follow = hero, view = view }
  features[name](count, view)
end
