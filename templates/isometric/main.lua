-- Run `rhomb play --watch .`, change this file or town.tmx, and save: the game goes on.

local menu = require "rhomb.menu"
local ui = require "rhomb.ui"

local world = rhomb.load("town.tmx")
local state = rhomb.state { coins = 0 } -- It survives a reload, and goes into saves.
local hero = world:spawn { id = "hero", sprite = "hero.json", at = "start", speed = 4 }
local camera = world:camera { mode = "look_ahead", follow = hero, cutaway = true }

-- "key w" is the key at that place, whatever letter is on it.
rhomb.actions {
  left = { "key a", "left", "left stick left" },
  right = { "key d", "right", "left stick right" },
  forward = { "key w", "up", "left stick up" },
  back = { "key s", "down", "left stick down" },
  view = { "tab", "pad y" },
}

rhomb.on(
  "tick",
  function() camera:drive(rhomb.axis("left", "right"), rhomb.axis("back", "forward")) end
)

rhomb.on("click", function(x, y)
  local hit = camera:pick(x, y)
  if hit then hero:walk_to(hit.position) end
end)

rhomb.key("view", function() camera:toggle_view() end)

-- Coin is a class in Tiled.
hero:on("touch", "Coin", function(coin)
  state.coins = state.coins + 1
  world:burst("sparkle", coin.position)
  rhomb.play("coin.wav")
  coin:remove()
end)

-- Esc opens it. It has saves, volumes and keys; F5 and F9 save and load at once.
menu.setup {
  actions = { "forward", "back", "left", "right", "view" },
  summary = function() return "Coins: " .. state.coins end,
}

ui.on_hud(function()
  ui.window(
    "coins",
    { at = "top_left", padding = 12 },
    function() ui.label("Coins: " .. state.coins) end
  )
  local keys = "Click or WASD: walk    Tab: first person    Esc: menu"
  ui.window(
    "hint",
    { at = "bottom", style = "tip", solid = false },
    function() ui.label(world:find("Coin") and keys or "You found all!", { size = 16 }) end
  )
end)
