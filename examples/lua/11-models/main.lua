-- A keep that was painted in Tiled from a kit of glTF models, and a robot that carries a flag.
-- Click: walk there. Q and E: turn the world. Space: wave. H: take off the hat.
local world = rhomb.load("keep.tmx")
local robot = world:spawn { sprite = "robot.glb", speed = 3, radius = 0.25 }
world:spawn { sprite = "flag.glb", parent = robot, bone = "hand" }

local above = world:camera { viewport = { 0, 0, 0.5, 1 }, follow = robot, cutaway = true }
local watcher = world:spawn { at = { 8, 11.8 }, angle = 245 }
local eye = world:camera { viewport = { 0.5, 0, 0.5, 1 }, follow = watcher, view = "first_person" }
eye.mouse_look = 0

rhomb.on("click", function(x, y)
  local hit = above:pick(x, y) or eye:pick(x, y)
  if hit then robot:walk_to(hit.position, 1) end
end)
rhomb.key("q", function() above.heading = above.heading - 45 end)
rhomb.key("e", function() above.heading = above.heading + 45 end)
rhomb.key("space", function() robot.action = not robot.action and "wave" or nil end)
rhomb.key("h", function() robot.hidden_nodes = #robot.hidden_nodes == 0 and { "hat" } or {} end)
