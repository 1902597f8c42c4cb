-- It has one of everything that a save holds, and prints it all after 2.5 seconds.

local world = rhomb.new_world { width = 8, height = 8 }
local state = rhomb.state { gone = 1, bag = { 1 } }
local hero = world:spawn { id = "hero", at = { 1, 1 }, speed = 1, data = { mood = 1 } }
local camera = world:camera { follow = hero, fog = 3 }
local rock = world:define { class = "rock", size = { 1, 1, 1 }, solid = true }
world:add_plane("items")

rhomb.task("report", function(word, thing)
  print(word, thing == state.made, thing.class, thing.data.owner == hero, hero.data.mood)
  print(
    state.gone,
    #state.bag,
    state.bag[2] == state.bag,
    state.text:byte(),
    state.far,
    state.whole
  )
  print(state.place, state.type == rock, state.world == world, math.random(1000), rhomb.time)
  print(hero.position, world:tile("items", 6, 1).class, world:height(7, 7), world:data(1, 2, "ore"))
  print(camera.zoom, camera:fog_at(0, 0), world.ambient)
end)

rhomb.after(0.5, function()
  state.gone, state.bag[2], state.text, state.far, state.whole = nil, state.bag, "\xff", -1 / 0, 2.0
  state.place, state.type, state.world = rhomb.vector(1, 2, 3), rock, world
  state.made =
    world:spawn { class = "crate", size = { 1, 1, 1 }, at = { 5, 5 }, data = { owner = hero } }
  hero.data.mood = math.random(1000)
  hero:walk_to { 1.5, 6.5 }
  world:set_tile("items", 6, 1, rock)
  world:set_height(7, 7, 1)
  world:set_data(1, 2, "ore", 12)
  world.ambient, camera.zoom = "blue", 2
  rhomb.after(2, "report", "late", state.made)
end)
