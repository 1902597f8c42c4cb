-- Run `rhomb play --watch .`, change a file, and save: the game goes on.
-- 200 settlers fell trees on a large island, and you build their village.

local colony = require "colony"
local menu = require "rhomb.menu"

-- "key w" is the key at that place, whatever letter is on it.
rhomb.actions {
  left = { "key a", "left", "left stick left" },
  right = { "key d", "right", "left stick right" },
  forward = { "key w", "up", "left stick up" },
  back = { "key s", "down", "left stick down" },
  select = { "mouse left", "space", "pad a" },
  order = { "mouse right", "enter", "pad x" },
  select_all = { "key q", "left shoulder" },
  build = { "b", "pad y" },
  speed = { "f", "right shoulder" },
  zoom_in = { "+", "right trigger" },
  zoom_out = { "-", "left trigger" },
}

require "view"
require "orders"
require "hud"

menu.setup {
  actions = {
    "forward", "back", "left", "right", "select", "order", "select_all", "build", "speed",
  },
  summary = function() return ("Cottages: %d"):format(colony.state.cottages) end,
}
menu.set_words { select_all = "Select all" }
