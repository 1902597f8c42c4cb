-- Windows.

local context = require "rhomb.ui.context"
local display = require "rhomb.ui.display"
local focus = require "rhomb.ui.focus"
local input = require "rhomb.ui.input"
local layout = require "rhomb.ui.layout"
local theme = require("rhomb.ui.theme").values
local widgets = require "rhomb.ui.widgets"
local pixels = context.pixels

---@alias UiCorner "top_left"|"top_right"|"bottom_left"|"bottom_right"
---@alias UiAnchor UiCorner|"center"|"top"|"bottom"|"left"|"right"

---@class UiWindowOptions
---@field at? UiAnchor|Coordinates A side of the screen, or a pixel of it. Default: "center".
---@field origin? Coordinates Its point that is at that pixel. Default: {0.5, 0.5}, its middle.
---@field offset? Coordinates Moves it by so many units.
---@field width? number In units. Default: what its widgets need.
---@field height? number
---@field title? UiText
---@field style? string|false Of its box, or false for none. Default: "panel".
---@field padding? number
---@field gap? number
---@field align? Align Of widgets that leave room over.
---@field keys? boolean It takes the keyboard and the gamepads from the game.
---@field modal? boolean It takes all input, also from the windows under it.
---@field dim? boolean Darkens what is under it. Default: if it is modal.
---@field solid? boolean It takes the clicks on it. Default: if it has a box, or takes input.
---@field close? boolean|string The player can close it: also by this key or action.

local window = {}

local anchors = {
  top_left = { 0, 0 },
  top = { 0.5, 0 },
  top_right = { 1, 0 },
  left = { 0, 0.5 },
  center = { 0.5, 0.5 },
  right = { 1, 0.5 },
  bottom_left = { 0, 1 },
  bottom = { 0.5, 1 },
  bottom_right = { 1, 1 },
}
local margin = 14 -- From the screen's edge, in units.

---@param place Coordinates
---@return number, number
local function x_and_y(place) return place.x or place[1], place.y or place[2] end

---@param root UiNode
---@param options UiWindowOptions
---@param canvas Canvas
local function place(root, options, canvas)
  local at, is_mirrored = options.at or "center", theme.direction == "rtl"
  local spare_x, spare_y = canvas.width - root.width, canvas.height - root.height
  local x, y
  if type(at) == "string" then
    local edge = pixels(margin)
    x, y = x_and_y(anchors[at] or error(('ui.window: at: "%s" is no side'):format(at), 0))
    x, y =
      edge + (spare_x - 2 * edge) * (is_mirrored and 1 - x or x), edge + (spare_y - 2 * edge) * y
  else
    local across, down = x_and_y(options.origin or anchors.center)
    x, y = x_and_y(at)
    x, y, is_mirrored = x - root.width * across, y - root.height * down, false
  end
  if options.offset then
    local across, down = x_and_y(options.offset)
    x, y = x + pixels(is_mirrored and -across or across), y + pixels(down)
  end
  root.x, root.y = context.clamp(x // 1, 0, spare_x), context.clamp(y // 1, 0, spare_y)
end

---The state of the window of that name, which begins anew unless it was shown in the last tick.
---@param id any
---@return UiWindow
local function state_of(id)
  for _, own in ipairs(context.last_windows) do
    if own.id == id then
      if own.tick == context.tick then
        error(('ui.window: two windows are named "%s"'):format(id), 0)
      end
      own.age, own.last_items, own.items, own.tick = own.age + 1, own.items, {}, context.tick
      return own
    end
  end
  return { id = id, age = 0, focus = 1, items = {}, last_items = {}, tick = context.tick }
end

---@param options UiWindowOptions
---@return boolean is_closed
local function title_bar(options)
  local title = { size = theme.title_size, color = theme.accent, bold = true, grow = true }
  if not options.close then
    title.align = "center"
    display.label(options.title, title)
    return false
  end
  local is_closed = false
  layout.row(context.none, function()
    display.label(options.title, title)
    is_closed = widgets.button("×", { width = theme.height * 0.8, height = theme.height * 0.8 })
    context.window.items[1].is_skipped = true -- Keys have their own way to close it.
  end)
  return is_closed
end

---@param own UiWindow
---@return boolean
local function is_closed_by_key(own)
  local key = own.options.close
  if not (key and own.has_keys) then return false end
  if own == focus.window and input.take "cancel" then return true end
  if type(key) ~= "string" or input.is_spent or not rhomb.pressed(key) then return false end
  input.take_all()
  return true
end

local check = context.checker(
  "ui.window",
  "at origin offset width height title style padding gap align keys modal dim solid close"
)

---Shows a window in this tick, with a column of the widgets that `body` makes.
---@param id any Its name, by which it keeps its focus and its scrolling.
---@param options UiWindowOptions
---@param body fun()
---@return boolean is_closed The player asks to close it.
function window.show(id, options, body)
  local canvas = context.canvas or error("ui.window belongs in a function given to ui.on_hud", 0)
  if context.window then error("ui.window: a window cannot be within another", 0) end
  local own, is_closed = state_of(id), false
  context.window = own
  options = check(options)
  local root = layout.new_column(options)
  if options.style ~= false then
    root.style = options.style or "panel"
    root.padding = root.style == "tip" and theme.gap or theme.padding
  end
  own.options, own.root, own.is_typing = options, root, false
  context.fill(root, function()
    is_closed = options.title ~= nil and title_bar(options)
    context.fill(root, body)
  end)
  focus.settle(own)
  own.is_solid = options.solid or (options.solid == nil and (root.style ~= nil or #own.items > 0))
  layout.measure(root, math.max(canvas.width - 2 * pixels(margin), 1))
  place(root, options, canvas)
  root:arrange()
  if options.dim or (options.modal and options.dim == nil) then canvas:clear(theme.dim) end
  root:draw(canvas)
  context.windows[#context.windows + 1], context.window, own.has_stepped = own, nil, false
  return is_closed or is_closed_by_key(own)
end

return window
