-- 256x192 in one bit, with enemies and a weapon. The arrows walk, Space fires, and F changes how
-- the floor is filled. All moves in fixed point, so a replay of it is the same on any machine.

rhomb.screen { width = 256, height = 192, scaling = "whole", format = "mono" }

local world = rhomb.new_world()
world:add_sectors {
  { outline = { { 0, 0 }, { 5, 0 }, { 5, 5 }, { 0, 5 } } },
  { outline = { { 5, 1.5 }, { 7, 1.5 }, { 7, 3.5 }, { 5, 3.5 } } },
  { outline = { { 7, -1 }, { 12, 2 }, { 7, 6 } } },
}

local ghost = rhomb.canvas(32, 40)
ghost:circle(16, 14, 14)
ghost:rect(2, 14, 28, 26)
ghost:circle(10, 13, 3, "black")
ghost:circle(22, 13, 3, "black")
local gun = rhomb.canvas(40, 50)
gun:polygon { { 14, 0 }, { 26, 0 }, { 36, 50 }, { 4, 50 } }

local hero = world:spawn { at = { 1, 2.5 }, angle = 0, speed = 3 }
local camera =
  world:camera { follow = hero, one_bit = "dots", weapon = world:define { sprite = gun } }
for _, place in ipairs { { 4, 1.2 }, { 8.5, 3.6 } } do
  world:spawn { class = "Ghost", sprite = ghost, at = place, speed = 0.3 }:flock_to(hero)
end

rhomb.on("tick", function()
  camera:drive(0, rhomb.axis("down", "up"))
  camera:look(3 * rhomb.axis("left", "right"))
end)
rhomb.key("space", function()
  local hit = world:cast(hero, hero.position + rhomb.direction(hero.angle) * 20 + { 0, 0, 1 })
  if hit and hit.thing and hit.thing:is("Ghost") then hit.thing:remove() end
end)
rhomb.key(
  "f",
  function() camera.one_bit = ({ dots = "rows", rows = "none", none = "dots" })[camera.one_bit] end
)
