-- An open inventory with a tooltip, and a page of text that appears letter by letter.

local art = require "art"
local ui = require "rhomb.ui"

ui.set_theme { styles = { panel = { image = art.frame, slice = 16 } } }

local ticks = 0

---@param first integer
local function row_of_slots(first)
  for i = first, first + 7 do
    ui.slot {
      icon = art.icons,
      frame = i,
      count = i * 7 % 99 + 1,
      tooltip = art.tip,
      drag = i,
      accepts = true,
    }
  end
end

ui.on_hud(function(canvas)
  ticks = ticks + 1
  ui.window("inventory", { at = "left", title = "Inventory" }, function()
    for first = 1, 40, 8 do
      ui.row({}, function() row_of_slots(first) end)
    end
  end)
  ui.window("journal", { at = "right", width = 560 }, function()
    ui.label(art.page, { reveal = ticks * 3 % canvas:letters(art.page) })
  end)
end)
