-- What all parts of the kit share while a tick's windows are described.
--
-- A window's body builds a tree of nodes, which is then measured, arranged and drawn. So a widget
-- learns what the player did from the node that it had in the last tick, which is what they saw.

local theme = require("rhomb.ui.theme").values

---@class UiNode
---@field options table
---@field measure fun(node: UiNode, room: number): number, number Its size, within that width.
---@field arrange? fun(node: UiNode) Places its children.
---@field draw fun(node: UiNode, canvas: Canvas)
---@field x number In pixels, as are the other three.
---@field y number
---@field width number
---@field height number
---@field is_rigid? boolean It is not stretched.
---@field [any] any

---@class UiWindow
---@field options UiWindowOptions
---@field root UiNode
---@field items UiNode[] Its nodes that take input.
---@field last_items UiNode[]
---@field focus integer The number of an item.
---@field age integer The ticks for which it has been shown.
---@field is_active boolean No modal window lies over it.
---@field has_keys boolean
---@field is_solid boolean Clicks do not pass through it.
---@field [any] any

local context = {
  canvas = nil, ---@type Canvas?
  tick = 0, -- It counts on during a pause.
  scale = 1, -- The pixels of a unit.
  windows = {}, ---@type UiWindow[] From the back to the front.
  last_windows = {}, ---@type UiWindow[]
  window = nil, ---@type UiWindow? Whose body is running.
  parent = nil, ---@type UiNode?
  none = {}, -- Stands for options that were left out.
}

---@param canvas Canvas
function context.begin(canvas)
  local scale = math.min(canvas.width / theme.screen[1], canvas.height / theme.screen[2])
  context.scale = theme.pixel_art and math.max(scale // 1, 1) or math.max(scale, 0.25)
  context.canvas, context.tick = canvas, context.tick + 1
  context.last_windows, context.windows = context.windows, {}
  context.window, context.parent = nil, nil
end

---The whole pixels that so many units are in this window.
---@param units number
---@return integer
function context.pixels(units) return math.floor(units * context.scale + 0.5) end

---Makes a function that refuses options other than those named.
---@param what string
---@param names string With spaces between them.
---@return fun(options: table?): table
function context.checker(what, names)
  local known = {}
  for name in names:gmatch "%S+" do
    known[name] = true
  end
  return function(options)
    if options == nil then return context.none end
    if type(options) ~= "table" then error(what .. ": its options are a table", 0) end
    -- `pairs` sorts the keys, which is too slow for each widget in each tick.
    if context.window and context.window.age % 16 ~= 0 then return options end
    for name in pairs(options) do
      if not known[name] then
        error(('%s has no option "%s"; it has: %s'):format(what, name, names), 0)
      end
    end
    return options
  end
end

---Adds a node to the row or the column that is being filled.
---@generic T
---@param node T
---@return T|UiNode
function context.add(node)
  local parent = context.parent or error("a widget belongs in the body of a ui.window", 0)
  parent[#parent + 1] = node
  return node
end

---@param node UiNode
---@param body fun()
function context.fill(node, body)
  if type(body) ~= "function" then error("a window, a row or a column ends with a function", 0) end
  local outer = context.parent
  context.parent = node
  body()
  context.parent = outer
end

---@param value number
---@param low number
---@param high number
---@return number
function context.clamp(value, low, high) return math.max(low, math.min(value, high)) end

return context
