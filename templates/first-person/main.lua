-- Run `rhomb play --watch .`, change this file or rooms.tmx, and save: the game goes on.

local menu = require "rhomb.menu"
local ui = require "rhomb.ui"

local world = rhomb.load("rooms.tmx")
local state = rhomb.state { coins = 0 } -- It survives a reload, and goes into saves.
local hero = world:spawn { id = "hero", at = "start", speed = 4 }
local camera = world:camera { view = "first_person", follow = hero }

-- "key w" is the key at that place, whatever letter is on it.
rhomb.actions {
  left = { "key a", "left stick left" },
  right = { "key d", "left stick right" },
  forward = { "key w", "up", "left stick up" },
  back = { "key s", "down", "left stick down" },
  turn_left = { "left", "right stick left" },
  turn_right = { "right", "right stick right" },
  use = { "key e", "mouse left", "pad x" },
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

-- Esc opens it. It has saves, volumes and keys; F5 and F9 save and load at once.
menu.setup {
  actions = { "forward", "back", "left", "right", "turn_left", "turn_right", "use", "jump" },
  summary = function() return "Coins: " .. state.coins end,
}

ui.on_hud(function()
  ui.window(
    "coins",
    { at = "top_left", padding = 12 },
    function() ui.label("Coins: " .. state.coins) end
  )
  local keys = "WASD: walk    Mouse: look    Esc: menu"
  ui.window(
    "hint",
    { at = "bottom", style = "tip", solid = false },
    function() ui.label(world:find("Coin") and keys or "You found all!", { size = 16 }) end
  )
end)
