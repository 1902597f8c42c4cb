-- The four cameras at once, on one hero who is drawn from eight sides.

local world = rhomb.island()
local hero = world:spawn { sprite = "hero.json", at = "start", speed = 4 }
local modes = { "following", "jumping", "look_ahead", "over_the_shoulder" }

for i, mode in ipairs(modes) do
  local x, y = (i - 1) % 2 / 2, (i - 1) // 2 / 2
  local camera =
    world:camera { mode = mode, follow = hero, viewport = { x, y, 0.497, 0.495 }, zoom = 0.75 }
  if mode == "over_the_shoulder" then camera:prepare_art() end
  rhomb.on(
    "hud",
    function(ui) ui:text(x * ui.width + 8, y * ui.height + 6, mode, { shadow = "black" }) end
  )
end

rhomb.run(function()
  while true do
    for _, corner in ipairs { { 42.5, 44.5 }, { 37.5, 49.5 }, { 35.5, 44.5 } } do
      hero:walk_to(corner)
      rhomb.wait(2)
    end
  end
end)
