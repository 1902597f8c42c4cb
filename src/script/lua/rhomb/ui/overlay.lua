-- What lies over all windows: tooltips and toasts.

local context = require "rhomb.ui.context"
local display = require "rhomb.ui.display"
local focus = require "rhomb.ui.focus"
local input = require "rhomb.ui.input"
local layout = require "rhomb.ui.layout"
local slot = require "rhomb.ui.slot"
local theme = require("rhomb.ui.theme").values
local window = require "rhomb.ui.window"

local overlay = {}

local tooltip_delay, tooltip_width, most_toasts = 20, 300, 4

local toasts = {} ---@type { text: UiText, ends: number }[]
local rest = { since = 0 } -- The item that the pointer or the focus rests on.

---Shows a notice at the top of the screen for a while, also during a pause. Call it from anywhere.
---@param text UiText
---@param seconds? number Default: 3, and more for a long text.
function overlay.toast(text, seconds)
  if text == nil then error("ui.toast: its text is nil", 0) end
  seconds = seconds or (type(text) == "string" and 3 + #text / 30 or 4)
  for i = #toasts, 1, -1 do
    if toasts[i].text == text or #toasts - i + 1 >= most_toasts then table.remove(toasts, i) end
  end
  toasts[#toasts + 1] = { text = text, ends = context.tick + 60 * seconds }
end

local function draw_toasts()
  for i = #toasts, 1, -1 do
    if toasts[i].ends < context.tick then table.remove(toasts, i) end
  end
  if #toasts == 0 then return end
  window.show("rhomb.toasts", { at = "top", offset = { 0, 64 }, style = false }, function()
    for _, toast in ipairs(toasts) do
      layout.row({ align = "center" }, function()
        layout.column({ style = "tip", padding = 10 }, function() display.label(toast.text) end)
      end)
    end
  end)
end

local function draw_tooltip()
  local own, number = focus.pointed_window, focus.pointed and focus.pointed.number
  if input.by_keys then
    own, number = focus.window, focus.window and focus.window.focus
  end
  if own ~= rest.window or number ~= rest.number or input.is_down or slot.dragged then
    rest = { window = own, number = number, since = context.tick }
  end
  local item = own and own.tick == context.tick and own.items[number]
  local text = item and item.options.tooltip
  if not (item and text) or context.tick - rest.since < tooltip_delay then return end
  local canvas = context.canvas --[[@as Canvas]]
  local is_below = item.y + item.height / 2 < canvas.height * 0.7
  local options = {
    at = { item.x + item.width / 2, is_below and item.y + item.height or item.y },
    origin = { 0.5, is_below and 0 or 1 },
    offset = { 0, is_below and 6 or -6 },
    style = "tip",
    solid = false,
  }
  local size = theme.size * 0.85
  local is_long = canvas:measure(text, { size = size // 1 + 1 }) > tooltip_width
  window.show(
    "rhomb.tooltip",
    options,
    function() display.label(text, { size = size, width = is_long and tooltip_width or nil }) end
  )
end

function overlay.draw()
  draw_toasts()
  draw_tooltip()
end

return overlay
