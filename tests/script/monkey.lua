-- Calls the API at random, a few times in each tick. "P" prints all that it can read back. Whatever
-- it remembers is in the state, so a run that is saved and loaded has to go on as an unbroken one.

local random = math.random
math.randomseed()

local Pet = {}
Pet.__index = Pet
function Pet:sound() return "woof " .. self.age end

local home = rhomb.load("home.tmx")
home:add_plane("built")
home:define { class = "wall", size = { 1, 1, 1 }, solid = true }
local hero = home:spawn { id = "hero", sprite = "dot.png", at = { 1.5, 1.5 }, speed = 3 }
for i = 1, 5 do home:spawn { class = "wall", at = { i + 2.5, 7.5 } } end
local intro = home:camera { follow = hero, mode = "look_ahead" }
local spare = home:camera { at = { 3, 3 }, visible = false }
local side = rhomb.new_world { width = 9, height = 9 }
side:add_plane("built")

local state = rhomb.state {
  worlds = { home, side }, things = { hero }, cameras = { intro, spare }, types = {}, sectors = {},
  pictures = { rhomb.canvas(6, 6) }, bag = {}, rung = 0, touches = 0, count = 0,
}

local function any(list) return #list > 0 and list[random(#list)] or nil end
local function keep(list, value) list[#list < 24 and #list + 1 or random(#list)] = value end
local function flip() return random(2) == 1 end
local function cell() return random(0, 7), random(0, 7) end
local function spot() return { random() * 7 + 0.5, random() * 7 + 0.5 } end
local function color() return { random(0, 255), random(0, 255), random(0, 255) } end
local function plane(world) return any(world.planes) or "none" end
local function class(world)
  return flip() and any(state.types) or world:type(any { "wall", "a", "b" })
end

local function art()
  return { class = any { "a", "b" }, sprite = flip() and "dot.png" or any(state.pictures),
    size = flip() and { 0.5, 0.5, random(2) } or nil, solid = flip(), strength = random(3) }
end

local function furnish(world)
  keep(state.worlds, world)
  world:add_plane("built", { storey = random(0, 1) })
  keep(state.types, world:define(art()))
  if flip() then keep(state.things, world:spawn { class = state.types[#state.types],
    at = spot() }) end
  if flip() then keep(state.cameras, world:camera { zoom = random(2) }) end
  world.paused = random(4) > 1
end

rhomb.task("ring", function(thing, by)
  state.rung = state.rung + by
  if thing and thing.exists then thing.frame = by end
end)
home:on("touch", function() state.touches = state.touches + 1 end)

local on_world = {
  function(w) local x, y = cell() w:set_tile(plane(w), x, y, flip() and class(w) or nil) end,
  function(w) local x, y = cell() w:fill(plane(w), x, y, 1, 2, class(w)) end,
  function(w) local x, y = cell() w:set_height(x, y, random() * 2) end,
  function(w)
    local x, y = cell() w:set_data(x, y, any { "ore", "name" }, any { 1, 2.5, "x", true })
  end,
  function(w) w.ambient = color() end,
  function(w) w.paused = flip() end,
  function(w) keep(state.types, w:define(art())) end,
  function(w) local own = art() own.at = spot() keep(state.things, w:spawn(own)) end,
  function(w) keep(state.things, w:spawn { class = class(w), at = spot(), speed = 2 }) end,
  function(w) state.count = state.count + 1 w:spawn { id = "n" .. state.count, at = spot() } end,
  function(w) keep(state.things, any(w:things()) or hero) end,
  function(w) w:burst("smoke", spot(), 5) end,
  function(w)
    local x, y = cell()
    local outline = { { x, y }, { x + 2, y }, { x, y + 3 } }
    keep(state.sectors, w:add_sectors({ { id = "hut", outline = outline,
      floor_rise = random(0, 1), toward = random(360), flicker = any { "none", "glow" },
      floor_texture = any(state.pictures) } })[1])
  end,
  function(w)
    keep(state.things, w:spawn { at = spot(), outline = { { -1, 0 }, { 1, 0 }, { 0, random(2) } },
      closed = flip(), solid = flip() })
  end,
  function(w)
    if random(3) == 1 then keep(state.cameras, w:camera { follow = any(w:things()) }) end
  end,
  function(w) if w ~= home and random(8) == 1 then w:close() end end,
}

local on_thing = {
  function(t) t.position = spot() end,
  function(t) t:walk_to(spot()) end,
  function(t) t:flock_to(spot()) end,
  function(t) t:steer { random() - 0.5, random() - 0.5 } end,
  function(t) t:stop() end,
  function(t) t:jump() end,
  function(t) t:use() end,
  function(t) t:face(spot()) end,
  function(t) t:emit("fire", random(0, 20)) end,
  function(t) t.speed, t.radius = random(4), random() / 3 + 0.1 end,
  function(t) t.gait = any { "walking", "flying" } end,
  function(t) t.class = class(t.world) end,
  function(t) t.angle, t.frame, t.action = random(360), random(3), any { "walk", "idle" } end,
  function(t)
    t.visible, t.opacity, t.tint, t.blend = flip(), random(), color(), any { "normal", "add" }
  end,
  function(t) t.silhouette, t.mover = flip() and color() or nil, flip() end,
  function(t) t.light = flip() and { color = color(), radius = random(4) } or nil end,
  function(t) t.door = { wait = 0.2, opens = any { "up", "sideways" } } t:open() end,
  function(t) t.lift = flip() and { rise = 1, wait = 0.1 } or nil end,
  function(t) t.ramp = flip() and { rise = 1, toward = "+y" } or nil end,
  function(t) t.warp = flip() and { to = spot() } or nil end,
  function(t) t.opening = flip() and { ceiling = 1.5 } or nil end,
  function(t)
    t.switch = { target = "hut", effect = any { "toggle", "floor" }, by = 0.5, trigger = "touch" }
  end,
  function(t)
    t.gives_key, t.needs_key, t.keys = any { "", "red" }, any { "", "red" }, { "blue" }
  end,
  function(t) t:operate() end,
  function(t) t.position = t.position + { random() / 4, 0 } end,
  function(t) t.solid, t.shadow, t.crouching = flip(), flip(), flip() end,
  function(t) t.scale, t.outline_color = random() * 2, color() t:flash(color(), random()) end,
  function(t) t:move_to(any(state.worlds), spot()) end,
  function(t)
    local offset = flip() and { random(), 0, 1 } or nil
    keep(state.things, t.world:spawn { sprite = "dot.png", parent = t, offset = offset })
  end,
  function(t)
    local options = { seconds = random(), delay = random(0, 1) / 4, ease = any { "out", "back" } }
    rhomb.tween(t, flip() and { tint = color() } or { opacity = random() }, options)
  end,
  function(t) t.data[any { "hp", "friend" }] = flip() and random(9) or any(state.things) end,
  function(t) if t ~= hero then t:remove() end end,
  function(t) rhomb.after(random() / 2, "ring", t, random(3)) end,
}

local on_camera = {
  function(c) c.zoom, c.heading = any { 0.5, 1, 2 }, 22.5 * random(16) end,
  function(c) c.mode = any { "following", "jumping", "look_ahead", "over_the_shoulder" } end,
  function(c) c.follow = any(state.things) end,
  function(c) c.at = spot() end,
  function(c) c.visible, c.cutaway, c.storey = flip(), flip(), flip() and 0 or nil end,
  function(c) c.viewport = { 0, 0, random(4) / 4, random(4) / 4 } end,
  function(c) c.fog = flip() and 3 or nil end,
  function(c) c.weapon, c.weapon_shift = any(state.types), spot() end,
  function(c) c.bob, c.eye_height = random() / 9, random() end,
  function(c) c:toggle_view() end,
  function(c) c:drive(random(-1, 1), random(-1, 1)) end,
  function(c) c:look(random(40), random(-9, 9)) end,
  function(c) c:shake(4, 0.5) end,
  function(c) if random(4) == 1 then c:remove() end end,
}

local on_game = {
  function()
    furnish(rhomb.new_world { width = 10 + state.count % 3, height = 8, smoothing = any { "steps",
      "spline" } })
  end,
  function() furnish(rhomb.load("cave.tmx")) end,
  function()
    local world = rhomb.new_world { width = 8, height = 8 }
    keep(state.sectors, world:add_sectors({ { outline = { { 0, 0 }, { 8, 0 }, { 8, 8 }, { 0, 8 } },
      wall_texture = any(state.pictures) } })[1])
    keep(state.worlds, world)
    world.paused = flip()
  end,
  function() local own = any(state.sectors) own.floor, own.light = random() / 2, random() end,
  function() any(state.sectors):operate { effect = any { "close", "open" }, wait = random() } end,
  function() keep(state.pictures, rhomb.canvas(random(4, 9), 8, any { "argb8888", "rgb565" })) end,
  function() any(state.pictures):rect(random(4), random(4), 3, 3, color()) end,
  function() keep(state.pictures, rhomb.image(flip() and "dot.png" or any(state.pictures))) end,
  function()
    keep(state.bag, setmetatable({ age = random(9) }, flip() and Pet or { __index = Pet }))
  end,
  function()
    keep(state.bag, { at = rhomb.vector(random(), 2), list = state.bag, [any(state.things)] = 1 })
  end,
  function() rhomb.time_scale = any { 0.75, 1, 1, 1.5 } end,
  function() rhomb.every(0.3 + random(), "ring", nil, 1) end,
}

-- Many calls are refused, as for a thing in another world. That has to be the same too.
rhomb.on("tick", function()
  for _, pair in ipairs { { on_world, state.worlds }, { on_thing, state.things }, { on_camera,
    state.cameras } } do
    if not pcall(any(pair[1]), any(pair[2])) then state.count = state.count + 1 end
  end
  if flip() then pcall(any(on_game)) end
end)

local function show(value)
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, own in pairs(value) do parts[#parts + 1] = key .. "=" .. show(own) end
  return "{" .. table.concat(parts, ",") .. "}"
end

local function read(object, fields)
  local parts = {}
  for name in fields:gmatch("%S+") do
    local is_read, value = pcall(function() return object[name] end)
    parts[#parts + 1] = is_read and show(value) or "-"
  end
  return table.concat(parts, " ")
end

local function print_thing(thing)
  print(thing, read(thing,
    "id exists class position storey angle frame action visible opacity tint "
    .. "blend silhouette mover light door lift ramp warp speed radius gait "
    .. "opening switch keys points solid scale velocity crouching offset order"), thing.data.hp,
      thing.data.friend)
end

rhomb.key("p", function()
  print(rhomb.time, state.rung, state.touches, state.count, random(1e9))
  for _, world in ipairs(rhomb.worlds()) do
    print(world, read(world, "name size ambient paused planes"), read(world:type("a") or {},
      "solid strength"))
    for _, thing in ipairs(world:things()) do print_thing(thing) end
    local cells = {}
    for i = 0, 63 do
      local x, y = i % 8, i // 8
      local tile = world.planes[1] and world:tile(world.planes[#world.planes], x, y)
      cells[i + 1] = ("%s %s %s %s"):format(tile and read(tile, "class solid strength"),
        world:height(x, y),
        world:data(x, y, "ore"), world:data(x, y, "name"))
    end
    print(table.concat(cells, ";"))
  end
  for _, world in ipairs(state.worlds) do print(read(world, "name")) end
  for _, thing in ipairs(state.things) do print(read(thing, "exists id position angle")) end
  for _, own in ipairs(state.types) do print(read(own, "class solid strength")) end
  for _, sector in ipairs(state.sectors) do print(read(sector, "id floor ceiling light")) end
  for _, camera in ipairs(state.cameras) do
    print(read(camera,
      "view follow at viewport visible mode zoom heading cutaway storey fog pitch weapon_shift"),
      select(2, pcall(camera.project, camera, { 4, 4, 0 })), select(2, pcall(camera.fog_at, camera,
        4, 4)))
  end
  for _, picture in ipairs(state.pictures) do
    local copy = rhomb.canvas(8, 8)
    copy:image(0, 0, picture)
    print(picture.width, copy:get_pixel(3, 3))
  end
  for _, item in ipairs(state.bag) do print(item.age and item:sound(), item.at,
    item.list == state.bag) end
  print(state.things[1] == hero, read(intro, "zoom") ~= "-" and state.cameras[1] == intro,
    read(intro, "zoom"), read(side, "name"))
end)

rhomb.key("s", function() rhomb.save_game() end)
rhomb.key("l", function() rhomb.load_game() end)
rhomb.on("lost", function(what) error("lost: " .. what) end)
-- A world that the script has lost track of would be given to it when it opens that map again.
rhomb.on("start", function() rhomb.worlds() end)
