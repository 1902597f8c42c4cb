-- Its save and its replay are stored beside it. Change nothing here.
-- The save is made while machines run and a crowd is on its way.

local world = rhomb.new_world { width = 96, height = 24 }
local state = rhomb.state { events = "" }
local hero = world:spawn { id = "hero", at = { 1.5, 1.5 }, speed = 3 }
local crowd = {}
for i = 1, 12 do
  crowd[i] = world:spawn { id = "walker " .. i, at = { 80.5 + i % 4, 2.5 + i // 4 }, speed = 16 }
end

for _, event in ipairs { "take", "switch", "stop" } do
  world:on(event, function(what) state.events = state.events .. event .. " " .. what.id .. ", " end)
end

rhomb.after(0.25, function()
  local outline = { { 8, 8 }, { 14, 8 }, { 14, 14 }, { 8, 14 } }
  local hut = { id = "hut", outline = outline, floor_rise = 0.5, toward = "-x", flicker = "glow" }
  state.hut = world:add_sectors({ hut })[1]
  world:spawn { at = { 14, 11 }, outline = { { 0, -1 }, { 0, 1 } }, closed = false, opening = {} }
  world:spawn { at = { 20, 6 }, outline = { { 0, 0 }, { 3, 5 }, { -2, 4 } }, solid = true }
  world:spawn { id = "gate", at = { 6, 4 }, size = { 1, 1, 2 }, door = { speed = 1, wait = 0 } }
  world:spawn { id = "key", at = { 2.5, 1.5 }, size = { 0.5, 0.5, 1 }, gives_key = "red" }
  local plate = { target = "gate", trigger = "touch" }
  local size = { 1, 1, 1 }
  world:spawn { id = "plate", at = { 4, 1.5 }, size = size, switch = plate, needs_key = "red" }
  state.hut:operate { effect = "ceiling", by = 2, speed = 1 }
  hero:walk_to { 6.5, 1.5 }
  for _, walker in ipairs(crowd) do
    walker:flock_to { 10.5, 11.5 }
  end
end)

rhomb.after(12, function()
  local inside = 0
  for _, walker in ipairs(crowd) do
    inside = inside + (world:sector_at(walker.position) == state.hut and 1 or 0)
  end
  print(state.events)
  print(hero.position, hero.keys[1], state.hut.ceiling, world:ground({ 11, 9 }).z, inside)
  print(world:sees({ 17, 9, 1 }, { 25, 9, 1 }), world:sees({ 21.5, 6, 1 }, { 24, 10, 1 }))
end)
