-- An interface kit for the mouse, the keyboard and gamepads. A game describes its windows anew in
-- each tick, and each widget returns what the player did with it:
--
--   ui.on_hud(function()
--     ui.window("shop", { title = "Shop", modal = true }, function()
--       if ui.button("Buy") then buy() end
--     end)
--   end)

local context = require "rhomb.ui.context"
local dialogue = require "rhomb.ui.dialogue"
local display = require "rhomb.ui.display"
local field = require "rhomb.ui.field"
local focus = require "rhomb.ui.focus"
local input = require "rhomb.ui.input"
local layout = require "rhomb.ui.layout"
local overlay = require "rhomb.ui.overlay"
local scroll = require "rhomb.ui.scroll"
local slot = require "rhomb.ui.slot"
local theme = require "rhomb.ui.theme"
local widgets = require "rhomb.ui.widgets"
local window = require "rhomb.ui.window"

local ui = {
  theme = theme.values,
  set_theme = theme.set,
  keys = input.keys,
  pixels = context.pixels,
  window = window.show,
  row = layout.row,
  column = layout.column,
  space = layout.space,
  scroll = scroll.area,
  label = display.label,
  image = display.image,
  bar = display.bar,
  area = widgets.area,
  button = widgets.button,
  check = widgets.check,
  slider = widgets.slider,
  choice = widgets.choice,
  list = scroll.list,
  field = field.show,
  slot = slot.show,
  dialogue = dialogue.show,
  toast = overlay.toast,
}

local handlers = {} ---@type { draw: fun(canvas: Canvas), layer: number }[]

---Adds a function that describes windows in each tick. It gets the HUD's canvas.
---@param draw fun(canvas: Canvas)
---@param layer? number Higher ones are drawn later. Default: 0. The menu's is 100.
function ui.on_hud(draw, layer)
  if type(draw) ~= "function" then error("ui.on_hud takes a function", 0) end
  handlers = table.move(handlers, 1, #handlers, 1, {}) -- The old list may be running.
  handlers[#handlers + 1] = { draw = draw, layer = layer or 0 }
  table.sort(handlers, function(a, b) return a.layer < b.layer end)
end

rhomb.on("hud", function(canvas)
  context.begin(canvas)
  focus.begin()
  for _, handler in ipairs(handlers) do
    handler.draw(canvas)
  end
  field.draw_keyboard()
  overlay.draw()
  slot.finish()
  focus.finish()
  context.canvas = nil
end)

return ui
