-- The Stolen Bell. Run `rhomb play --watch .`, change any file, and save: the game goes on.
--
-- maps.lua      The three maps, and travel between them
-- items.lua     The bag, and what the hero wears
-- fight.lua     Blows, and the skeletons
-- talk.lua      What the elder says
-- controls.lua  Keys, the mouse and the gamepad
-- screens.lua   The look of the interface, the health bar, the inventory and the name box
-- words.lua     All text, in three languages

local menu = require "rhomb.menu"
local state = require "state"
local words = require "words"
require "controls"
require "screens"

menu.setup {
  title = "title", -- One of the words.
  title_screen = true,
  actions = { "forward", "back", "left", "right", "attack", "use", "bag" },
  summary = function() return state.name .. " · " .. words.get(state.hero.world.name) end,
  buttons = words.picker,
}
