-- Its save, its settings and its replay are stored beside it. Change nothing here.

local Pet = { __index = { sound = "woof" } }
local home = rhomb.new_world { width = 8, height = 8 }
home:add_plane("built")
local hero = home:spawn { id = "hero", size = { 0.5, 0.5, 1 }, at = { 1.5, 1.5 }, speed = 1 }
local coin = home:spawn { id = "coin", at = { 3, 3 } }
local intro = home:camera { at = { 4, 4 } }
local state = rhomb.state { typed = "" }
local settings = rhomb.settings { volume = 1 }

rhomb.task("ring", function(by) state.rung = by end)
rhomb.on("text", function(text, key) state.typed = state.typed .. (key or text) end)
rhomb.on("lost", print)

rhomb.key("key w", function()
  state.art = rhomb.canvas(4, 4)
  state.art:clear("#204060")
  home:set_tile("built", 2, 2, home:define { class = "wall", sprite = state.art, strength = 7 })
  home:set_height(5, 5, 0.5)
  home:set_data(1, 1, "ore", 2.5)
  state.coin, state.pet = coin, setmetatable({}, Pet)
  coin:remove()
  intro:remove()
  state.camera = home:camera { follow = hero, zoom = 2, fog = 3 }
  hero.data.hp, hero.light = 9, { radius = 2 }
  hero:walk_to { 6.5, 1.5 }
  state.cave = rhomb.new_world { width = 4, height = 4 }
  state.room = state.cave:add_sectors({ { outline = { { 0, 0 }, { 4, 0 }, { 0, 4 } } } })[1]
  state.cave:spawn { id = "bat", at = { 1, 1 } }.data.hp = 3
  state.cave.paused, settings.volume, state.copied = true, 0.25, rhomb.clipboard
  rhomb.after(2, "ring", 5)
  rhomb.after(0.5, function()
    state.room.floor = 0.5
    rhomb.save_game("save", { level = 2 })
  end)
end)

rhomb.on("start", function(how)
  if how == "new" and rhomb.has_save() then rhomb.load_game() end
end)

rhomb.after(3, function()
  print(state.typed, state.copied, state.rung, settings.volume, rhomb.saves()[1].summary.level)
  print(hero.position, hero.data.hp, hero.light.radius, coin.exists, state.coin.id, state.pet.sound)
  print(home:tile("built", 2, 2).strength, home:height(5, 5), home:data(1, 1, "ore"))
  print(state.camera.zoom, state.camera:fog_at(1, 1), (pcall(intro.settle, intro)))
  print(state.room.floor, state.cave:find("bat").data.hp, state.art:get_pixel(1, 1))
end)
