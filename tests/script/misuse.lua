-- Calls each function, and sets each field, with seeded values of every kind.

local members = require "members"
local spared = { wait = 1, quit = 1, restart = 1, load_game = 1, island = 1, paused = 1, every = 1 }

local function objects()
  local world = rhomb.new_world { width = 8, height = 8 }
  local canvas = rhomb.canvas(16, 16)
  canvas:clear("red")
  world:add_plane("a")
  local thing = world:spawn { sprite = canvas, id = "a", speed = 2 }
  return {
    rhomb = rhomb,
    world = world,
    thing = thing,
    canvas = canvas,
    camera = world:camera { follow = thing },
    type = world:define { class = "a", sprite = canvas },
    sector = world:add_sectors({ { id = "a", outline = { { 0, 0 }, { 6, 0 }, { 0, 6 } } } })[1],
    image = rhomb.image(canvas),
    voice = rhomb.play("a.wav"),
    handle = rhomb.after(9, function() end),
    vector = rhomb.vector(1, 2),
  }
end

local numbers =
  { 0, 1, 2, 3, 5, -1, 0.5, -0.01, 200, 1e9, -1e9, 1e300, math.mininteger, 0 / 0, 1 / 0 }
local words =
  { "a", "a", "a.wav", "", "\xff", "touch", "sparks", "start", "mono", "red", "first_person" }
local fields = {}
for _, member in ipairs(members) do
  if not member[3] then fields[#fields + 1] = member[2] end
end

local function any_of(list) return list[math.random(#list)] end

local function value(own, depth)
  local kind = math.random(depth > 0 and 12 or 9)
  if kind <= 4 then return any_of(numbers) end
  if kind <= 6 then return any_of(words) end
  if kind == 7 then
    return any_of { true, false, function() end, own.world, own.image, own.type }
  end
  if kind == 8 then return any_of { own.thing, own.thing, own.canvas, own.vector } end
  if kind == 9 then return { any_of(numbers), any_of(numbers), any_of(numbers) } end
  if kind == 10 then
    return { value(own, depth - 1), value(own, depth - 1), value(own, depth - 1) }
  end
  return { [any_of(fields)] = value(own, depth - 1) }
end

local function try(own, owner, name, is_function)
  local object, arguments = own[owner], {}
  if is_function and owner ~= "rhomb" then arguments[1] = object end
  for _ = 1, is_function and math.random(0, 5) or 1 do
    arguments[#arguments + 1] = value(own, 2)
  end
  local ok, result = pcall(is_function and object[name] or function(given)
    local _ = object[name]
    object[name] = given
  end, table.unpack(arguments))
  -- A tween's target refuses a wrong field in its own name.
  local is_of_target = not ok and name == "tween" and result:find("has no field")
  assert(ok or is_of_target or result:find(owner .. "[.:]" .. name), result)
  if ok and name == "new_world" then result:close() end
end

rhomb.run(function()
  rhomb.wait()
  for _, member in ipairs(members) do
    local own = objects()
    if own[member[1]] and not spared[member[2]] then
      for turn = 1, 300 do
        try(own, table.unpack(member))
        if turn % 10 == 0 then
          rhomb.screen { width = 0, height = 0 }
          rhomb.time_scale = 1
          rhomb.wait()
        end
      end
    end
    own.world:close()
    rhomb.wait()
  end
  print("all are tried")
end)
