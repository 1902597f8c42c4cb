-- Rows and columns.

local context = require "rhomb.ui.context"
local paint = require "rhomb.ui.paint"
local theme = require("rhomb.ui.theme").values
local pixels = context.pixels

---What each widget's options may have.
---@class UiSize
---@field width? number In units. Default: that of its column, or in a row what it needs.
---@field height? number In units.
---@field grow? boolean In a row, it shares the width that the others leave.

---@class UiColumnOptions: UiSize
---@field gap? number Between its widgets.
---@field align? Align Of widgets that leave room over.
---@field style? string A box of the theme's, which is drawn under it.
---@field padding? number Default: 0, or the theme's gap if it has a style.

---@class UiRowOptions: UiColumnOptions
---@field columns? integer|number[] Makes it a grid of so many equal columns, or of these shares.

local layout = {}

local shares_of_rest = { left = 0, center = 0.5, right = 1 }

---Gives a node the size that it needs, within a width.
---@param node UiNode
---@param room number
function layout.measure(node, room)
  local options = node.options
  local fixed = options.width and math.min(pixels(options.width), room)
  local width, height = node:measure(fixed or room)
  node.width = fixed or math.min(width, room)
  node.height = options.height and pixels(options.height) or height
end

---@param node UiNode
---@return number padding
---@return number gap
local function spacing(node)
  local options = node.options
  return pixels(options.padding or node.padding or options.style and theme.gap or 0),
    pixels(options.gap or theme.gap)
end

---@param node UiNode
---@return number
local function share_of_rest(node)
  return shares_of_rest[node.options.align or "left"] or paint.side(node.options.align) and 0
end

---Puts a child in a cell that begins so far into its parent.
---@param parent UiNode
---@param child UiNode
---@param offset number
---@param y number
---@param width number
local function put(parent, child, offset, y, width)
  if not (child.is_rigid or child.options.width) then child.width = width end
  offset = offset + (width - child.width) * share_of_rest(parent) // 1
  child.x, child.y = paint.x_in(parent, offset, child.width), y
  if child.arrange then child:arrange() end
end

---@param node UiNode
---@param canvas Canvas
function layout.draw(node, canvas)
  local style = node.style or node.options.style
  if style then paint.frame(canvas, style, node) end
  local view = context.window.view -- The scrolling area that is being drawn.
  for _, child in ipairs(node) do
    if not view or (child.y < view.y + view.height and child.y + child.height > view.y) then
      child:draw(canvas)
    end
  end
end

---@param node UiNode
---@param room number
---@return number, number
function layout.measure_column(node, room)
  local padding, gap = spacing(node)
  local width, height = 0, 0
  for _, child in ipairs(node) do
    layout.measure(child, math.max(room - 2 * padding, 1))
    width, height = math.max(width, child.width), height + child.height + gap
  end
  return width + 2 * padding, math.max(height - gap, 0) + 2 * padding
end

---@param node UiNode
function layout.arrange_column(node)
  local padding, gap = spacing(node)
  local y = node.y + padding
  for _, child in ipairs(node) do
    put(node, child, padding, y, node.width - 2 * padding)
    y = y + child.height + gap
  end
end

---The widths of a grid's columns.
---@param columns integer|number[]
---@param width number
---@param gap number
---@return number[]
local function cells_of(columns, width, gap)
  local shares = type(columns) == "table" and columns or nil
  local count, sum, cells = shares and #shares or columns, 0, {}
  if not math.tointeger(count) or count < 1 then
    error("ui.row: columns is a whole number from 1, or a list of shares", 0)
  end
  for i = 1, count do
    sum = sum + (shares and shares[i] or 1)
  end
  for i = 1, count do
    cells[i] = math.max((width - gap * (count - 1)) * (shares and shares[i] or 1) // sum, 1)
  end
  return cells
end

---@param node UiNode
---@param room number
---@return number, number
local function measure_grid(node, room)
  local padding, gap = spacing(node)
  local cells = cells_of(node.options.columns, room - 2 * padding, gap)
  local widest, height, lines = 0, 0, {}
  for i, child in ipairs(node) do
    local line = (i - 1) // #cells + 1
    layout.measure(child, cells[(i - 1) % #cells + 1])
    widest, lines[line] = math.max(widest, child.width), math.max(lines[line] or 0, child.height)
  end
  for _, own in ipairs(lines) do
    height = height + own + gap
  end
  node.lines = lines
  local width = type(node.options.columns) == "table" and room
    or #cells * (widest + gap) - gap + 2 * padding
  return width, math.max(height - gap, 0) + 2 * padding
end

---@param node UiNode
local function arrange_grid(node)
  local padding, gap = spacing(node)
  local cells = cells_of(node.options.columns, node.width - 2 * padding, gap)
  local offset, y = padding, node.y + padding
  for i, child in ipairs(node) do
    local column, height = (i - 1) % #cells + 1, node.lines[(i - 1) // #cells + 1]
    put(node, child, offset, y + (height - child.height) // 2, cells[column])
    offset = offset + cells[column] + gap
    if column == #cells then
      offset, y = padding, y + height + gap
    end
  end
end

---@param node UiNode
---@return boolean
local function grows(node) return node.options.grow == true or node.grows == true end

---@param node UiNode
---@param room number
---@return number, number
local function measure_row(node, room)
  local padding, gap = spacing(node)
  local used, growers, widest, height = 2 * padding + gap * math.max(#node - 1, 0), 0, 0, 0
  for _, child in ipairs(node) do
    if grows(child) then
      growers = growers + 1
    else
      layout.measure(child, math.max(room - used, 1))
      used = used + child.width
    end
  end
  for _, child in ipairs(node) do
    if grows(child) then
      layout.measure(child, math.max((room - used) // growers, 1))
      widest = math.max(widest, child.width)
    end
    height = math.max(height, child.height)
  end
  node.used, node.growers = used, growers
  return used + growers * widest, height + 2 * padding
end

---@param node UiNode
local function arrange_row(node)
  local offset, gap = spacing(node)
  local padding, rest = offset, node.width - node.used
  if node.growers == 0 then offset = offset + rest * share_of_rest(node) // 1 end
  for _, child in ipairs(node) do
    local width = grows(child) and math.max(rest // node.growers, 1) or child.width
    local y = node.y + (child.is_column and padding or (node.height - child.height) // 2)
    put(node, child, offset, y, width)
    offset = offset + width + gap
  end
end

---A column that is in no tree yet.
---@param options table
---@return UiNode
function layout.new_column(options)
  return {
    options = options,
    measure = layout.measure_column,
    arrange = layout.arrange_column,
    draw = layout.draw,
    is_column = true,
  }
end

local check_column = context.checker("ui.column", "width height grow gap align style padding")
local check_row = context.checker("ui.row", "width height grow gap align style padding columns")

---Puts the widgets that `body` makes one under another.
---@param options UiColumnOptions
---@param body fun()
function layout.column(options, body)
  context.fill(context.add(layout.new_column(check_column(options))), body)
end

---Puts the widgets that `body` makes side by side, or in a grid.
---@param options UiRowOptions
---@param body fun()
function layout.row(options, body)
  options = check_row(options)
  local node = context.add {
    options = options,
    measure = options.columns and measure_grid or measure_row,
    arrange = options.columns and arrange_grid or arrange_row,
    draw = layout.draw,
  }
  context.fill(node, body)
end

---@param node UiNode
---@return number, number
local function measure_space(node) return node.size, node.size end

---Leaves so many units empty. Without a size, in a row, it pushes the others apart.
---@param size? number
function layout.space(size)
  context.add {
    options = context.none,
    measure = measure_space,
    draw = layout.draw,
    size = pixels(size or 0),
    grows = size == nil,
  }
end

return layout
