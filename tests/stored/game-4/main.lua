-- Its save and its replay are stored beside it. Change nothing here.
-- The save is made in mid-tween, at twice the speed, after the hero has gone to another world.

local town = rhomb.new_world { width = 16, height = 16 }
local cave = rhomb.new_world { width = 16, height = 16 }
local state = rhomb.state { gold = 0 }
local picture = rhomb.canvas(8, 16)
picture:clear("red")
local hero = town:spawn { id = "hero", sprite = picture, at = { 1.5, 1.5 }, speed = 1 }
local chest = cave:spawn { id = "chest", sprite = picture, at = { 8, 8 } }

hero:on("arrive", function() state.arrived = hero.world == cave end)

rhomb.after(0.25, function()
  state.tag = town:spawn { id = "tag", parent = hero, sprite = picture, offset = { 1, 0, 2 } }
  hero.outline_color, hero.shadow, hero.crouching, hero.solid = "yellow", true, true, false
  hero:move_to(cave, { 2.5, 2.5 })
  hero:walk_to { 9.5, 2.5 }
  hero:flash("blue", 30)
  rhomb.tween(chest, { scale = 2, position = { 10, 12 } }, { seconds = 8, ease = "bounce" })
  rhomb.tween(state, { gold = 100 }, { seconds = 20, ease = "linear" })
  rhomb.time_scale = 2
end)

rhomb.after(12, function()
  print(state.arrived, hero.position, state.tag.position, state.tag.parent == hero)
  print(hero.outline_color, hero.shadow, hero.crouching, hero.solid)
  print(chest.scale, chest.position, math.floor(state.gold), rhomb.time_scale)
end)
