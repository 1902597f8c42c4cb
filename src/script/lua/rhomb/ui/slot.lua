-- Slots, and dragging from one to another. By keys, one press picks up and another puts down.

local context = require "rhomb.ui.context"
local focus = require "rhomb.ui.focus"
local input = require "rhomb.ui.input"
local paint = require "rhomb.ui.paint"
local theme = require("rhomb.ui.theme").values
local widgets = require "rhomb.ui.widgets"
local pixels = context.pixels

---@class UiSlotOptions: UiItemOptions
---@field icon? Picture
---@field frame? integer Of the icon.
---@field opacity? number Of the icon, from 0 to 1.
---@field count? UiText Is written in its corner.
---@field drag? any With it, the icon can be dragged. The slot that it is dropped on returns this.
---@field accepts? boolean|fun(dragged: any): boolean What may be dropped on it. Default: nothing.
---@field key? string A key or an action that presses it too.
---@field selected? boolean

local slot = {
  ---@type { value: any, icon: Picture?, frame: integer?, window: UiWindow, number: integer,
  ---by_keys: boolean, tick: integer }?
  dragged = nil,
}

---@param node UiNode
---@return number, number
local function measure(node)
  local side = pixels(node.options.width or node.options.height or theme.slot_size)
  return side, side
end

---@param node UiNode
---@param canvas Canvas
local function draw(node, canvas)
  local options, width, height = node.options, node.width, node.height
  local style = (node.is_lit or options.selected) and "well_lit" or node.is_open and "button"
  paint.frame(canvas, style or "well", node)
  if options.icon then
    local x, y = node.x + width / 2, node.y + height / 2
    local opacity = (node.is_lifted or options.disabled) and 0.3 or options.opacity
    paint.icon(canvas, options.icon, options.frame, x, y, width * 0.8, height * 0.8, opacity)
  end
  if not options.count then return end
  local size = math.max(height * 0.27 // 1, 1)
  local font = { font = theme.font or nil, size = size, align = "right", outline = "black" }
  canvas:text(node.x + width * 0.92, node.y + height - size * 1.4, options.count, font)
end

---@param node UiNode
local function pick_up(node)
  local options, last = node.options, node.last
  local is_pulled = false
  if node.is_held then
    node.grip = not input.went_down and last.grip or rhomb.mouse
    is_pulled = node.grip:distance(rhomb.mouse) > pixels(6)
  end
  if not (is_pulled or (node.is_focused and input.take "grab")) then return end
  slot.dragged = {
    value = options.drag,
    icon = options.icon,
    frame = options.frame,
    window = context.window,
    number = node.number,
    by_keys = not is_pulled,
    tick = context.tick,
  }
end

---@param node UiNode
---@param dragged table
---@return any dropped
local function put_down(node, dragged)
  local accepts = node.options.accepts
  node.is_lifted = dragged.window == context.window and dragged.number == node.number
  if node.is_lifted and node.options.drag ~= nil then dragged.tick = context.tick end
  node.is_open = not (node.is_lifted or node.options.disabled)
    and (accepts == true or (accepts and accepts(dragged.value)))
  node.is_lit = node.is_open and node.is_pointed and not input.by_keys
  local is_here = node.is_pointed and not input.is_down
  if dragged.by_keys then
    is_here = node.is_clicked or node.is_focused and (input.take "grab" or input.take "accept")
    if node.is_focused and input.take "cancel" then slot.dragged = nil end
  end
  if not (is_here and (node.is_open or node.is_lifted)) then return nil end
  slot.dragged, context.window.focus = nil, node.number
  if node.is_open then return dragged.value end
end

local check = context.checker(
  "ui.slot",
  widgets.item_options .. " icon frame opacity count drag accepts key selected"
)

---A square for an icon, as in an inventory.
---@param options? UiSlotOptions
---@return boolean is_pressed
---@return any dropped The `drag` of the slot whose icon was dropped on this one, or nil.
function slot.show(options)
  options = check(options)
  local node =
    focus.add(context.add { options = options, measure = measure, draw = draw, is_rigid = true })
  if slot.dragged then return false, put_down(node, slot.dragged) end
  if options.drag ~= nil then pick_up(node) end
  return focus.is_pressed(node), nil
end

---After all windows, it draws what is being dragged.
function slot.finish()
  local dragged = slot.dragged
  if not dragged then return end
  local is_let_go = not (dragged.by_keys or input.is_down)
  if is_let_go or dragged.tick ~= context.tick or not dragged.window.is_active then
    slot.dragged = nil
    return
  end
  local x, y, side = input.x, input.y, pixels(theme.slot_size * 0.8)
  local over = input.by_keys and focus.window and focus.window.items[focus.window.focus]
  if dragged.by_keys and over then
    x, y = over.x + over.width * 0.8, over.y + over.height * 0.2
  end
  local canvas = context.canvas --[[@as Canvas]]
  if dragged.icon then paint.icon(canvas, dragged.icon, dragged.frame, x, y, side, side) end
end

return slot
