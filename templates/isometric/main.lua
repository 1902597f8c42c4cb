-- Run `rhomb play --watch .`, change this file or town.tmx, and save: the game goes on.

local world = rhomb.load("town.tmx")
local state = rhomb.state { coins = 0 } -- It survives a reload, and goes into saves.
local hero = world:spawn { id = "hero", sprite = "hero.json", at = "start", speed = 4 }
local camera = world:camera { mode = "look_ahead", follow = hero, cutaway = true }

rhomb.actions {
  left = { "a", "left", "left stick left" },
  right = { "d", "right", "left stick right" },
  forward = { "w", "up", "left stick up" },
  back = { "s", "down", "left stick down" },
}

rhomb.on(
  "tick",
  function() camera:drive(rhomb.axis("left", "right"), rhomb.axis("back", "forward")) end
)

rhomb.on("click", function(x, y)
  local hit = camera:pick(x, y)
  if hit then hero:walk_to(hit.position) end
end)

rhomb.key("tab", function() camera:toggle_view() end)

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
  local hint = world:find("Coin") and "Click or WASD: walk    Tab: first person" or "You found all!"
  ui:text(ui.width / 2, ui.height - 36, hint, { align = "center", shadow = "black" })
end)
