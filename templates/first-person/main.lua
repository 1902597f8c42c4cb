-- Run `rhomb play --watch .`, change this file or rooms.tmx, and save: the game goes on.

local world = rhomb.load("rooms.tmx")
local state = rhomb.state { coins = 0 } -- It survives a reload, and goes into saves.
local hero = world:spawn { id = "hero", at = "start", speed = 4 }
local camera = world:camera { view = "first_person", follow = hero }

rhomb.actions {
  left = { "a", "left stick left" },
  right = { "d", "left stick right" },
  forward = { "w", "up", "left stick up" },
  back = { "s", "down", "left stick down" },
  turn_left = { "left", "right stick left" },
  turn_right = { "right", "right stick right" },
  use = { "e", "mouse left", "pad x" },
  jump = { "space", "pad a" },
}

rhomb.on("tick", function()
  camera:drive(rhomb.axis("left", "right"), rhomb.axis("back", "forward"))
  camera:look(3 * rhomb.axis("turn_left", "turn_right"))
end)

rhomb.key("use", function() hero:use() end)
rhomb.key("jump", function() hero:jump() end)
hero:on("touch", "door", function(door) door:open() end)

-- Coin is a class in Tiled.
hero:on("touch", "Coin", function(coin)
  state.coins = state.coins + 1
  world:burst("sparkle", coin.position)
  rhomb.play("coin.wav")
  coin:remove()
end)

rhomb.on("hud", function(ui)
  ui:panel(12, 12, 150, 44)
  ui:text(24, 20, "Coins: " .. state.coins, { size = 22 })
  local hint = world:find("Coin") and "WASD: walk    Mouse: look    Esc: quit" or "You found all!"
  ui:text(ui.width / 2, ui.height - 36, hint, { align = "center", shadow = "black" })
end)
