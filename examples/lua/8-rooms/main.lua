-- Sectors with walls at any angle and floors of their own, and a sliding door. The arrows walk,
-- and slide along walls. The rooms that a fan of rays finds are lit.

local world = rhomb.new_world()
local rooms = world:add_sectors {
  { outline = { { 0, 1 }, { 2, -2 }, { 6, -1 }, { 6, 3 }, { 2, 5 } }, ceiling = 3 },
  { outline = { { 6, 0 }, { 8, 0 }, { 8, 2 }, { 6, 2 } }, floor = 0.25, ceiling = 2 },
  {
    outline = { { 8, -2 }, { 13, -3 }, { 14, 4 }, { 8, 4 } },
    floor = 0.5,
    ceiling = 3,
    sky = true,
  },
  { outline = { { 4, -0.8 }, { 5, -0.6 }, { 4.5, 0.2 } }, floor = 0.5, ceiling = 3 },
}

local wood = rhomb.canvas(16, 16)
wood:clear("brown")
wood:rect(0, 0, 1, 16, "black")
local door = world:spawn {
  at = { 6.5, 1 },
  size = { 0.2, 2, 1.75 },
  wall_texture = wood,
  door = { opens = "sideways", speed = 1 },
}
door:open()

local hero = world:spawn { at = { 1.5, 1.5 }, angle = -8, speed = 3 }
local camera = world:camera { follow = hero }
hero:on("touch", function(thing)
  if thing == door then door:open() end
end)

rhomb.on("tick", function()
  camera:drive(0, rhomb.axis("down", "up"))
  camera:look(3 * rhomb.axis("left", "right"))
  for _, room in ipairs(rooms) do
    room.light = 0.4
  end
  for _, room in ipairs(world:sectors_in_sight(hero, hero.angle)) do
    room.light = 0.9
  end
end)
