-- Each map is a world with its own camera. Only the one that the hero is in runs.

local state = require "state"

local maps = { all = {} } ---@type { all: World[], [any]: any }

local worlds = {} ---@type table<string, World>
local cameras = {} ---@type table<World, Camera>

for i, file in ipairs { "village.tmx", "woods.tmx", "crypt.tmx" } do
  local world = rhomb.load(file)
  maps.all[i], worlds[file] = world, world
  cameras[world] = world:camera { view = "isometric", zoom = 1.5, cutaway = true }
  for _, warp in ipairs(world:things("warp")) do
    warp:emit("sparkle", 12)
  end
  -- In Tiled, a warp with a `dest_map` is an exit.
  world:on("exit", "hero", function(_, _, map, place)
    if not state.is_travelling then rhomb.run("travel", worlds[map], place) end
  end)
end

state.hero = worlds["village.tmx"]:spawn {
  id = "hero",
  sprite = "art/hero.json",
  at = "start",
  speed = 4,
  shadow = true,
  silhouette = "#90a0d0ff",
  data = { health = 20, most_health = 20 },
}

---@return Camera
function maps.camera() return cameras[state.hero.world] end

local function show_heros_map()
  local hero = state.hero
  for world, camera in pairs(cameras) do
    world.paused, camera.visible = world ~= hero.world, world == hero.world
  end
  maps.camera().follow = hero
  maps.camera():settle()
  rhomb.music(hero.world.properties.music, { volume = 0.5 })
  rhomb.fade("clear", 0.4)
end

-- It is a task, so a game that is saved halfway through it still arrives.
rhomb.task("travel", function(world, place)
  state.is_travelling, state.target = true, nil
  state.hero:stop()
  rhomb.fade("black", 0.3)
  rhomb.wait(0.3)
  state.hero:move_to(world, place)
  state.is_travelling = nil
  show_heros_map()
end)

rhomb.on("start", function(how)
  if how ~= "reload" then rhomb.fade("black", 0) end
  show_heros_map()
end)

return maps
