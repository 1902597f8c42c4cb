-- Scrolling areas and lists.

local context = require "rhomb.ui.context"
local focus = require "rhomb.ui.focus"
local input = require "rhomb.ui.input"
local layout = require "rhomb.ui.layout"
local paint = require "rhomb.ui.paint"
local theme = require("rhomb.ui.theme").values
local widgets = require "rhomb.ui.widgets"
local pixels, clamp = context.pixels, context.clamp

---@class UiScrollOptions: UiSize
---@field max_height? number It is as high as its widgets, up to this. Default: 300.
---@field gap? number

local scroll = {}

local bar_width, bar_room = 8, 16 -- In units.

-- Both kinds of node have `extent`, the height of all that is in them, and `offset`, how much of
-- that is above their top.

---@param node UiNode
---@return number y
---@return number height
local function thumb_of(node)
  local height =
    math.min(math.max(node.height * node.height // node.extent, pixels(24)), node.height)
  return node.y + (node.height - height) * node.offset // (node.extent - node.height), height
end

---Follows the wheel, and the pointer on its bar.
---@param node UiNode
local function follow_mouse(node)
  local last = node.last
  node.offset = last and last.offset or 0
  if not last or last.extent <= last.height then return end
  if focus.pointed_window == context.window and input.is_over(last) then
    node.offset, input.wheel = node.offset - input.wheel * pixels(theme.height * 1.5), 0
  end
  if not node.is_held then return end
  local y, height = thumb_of(last)
  node.grip = last.grip
  if
    input.went_down and math.abs(input.x - paint.x_in(last, last.width, 0)) <= pixels(bar_room)
  then
    node.grip = input.y >= y and input.y < y + height and input.y - y or height / 2
  end
  if not node.grip then return end
  local share = (input.y - node.grip - last.y) / math.max(last.height - height, 1)
  node.offset = share * (last.extent - last.height) // 1
end

---Scrolls as little as brings a part of its extent into view.
---@param node UiNode
---@param top? number
---@param height? number
local function reveal(node, top, height)
  if top then node.offset = clamp(node.offset, top + height - node.height, top) end
  node.offset = clamp(node.offset, 0, node.extent - node.height)
end

---@param node UiNode
---@param canvas Canvas
local function draw_bar(node, canvas)
  if node.extent <= node.height then return end
  local width, y, height = pixels(bar_width), thumb_of(node)
  local x = paint.x_in(node, node.width - width, width)
  paint.box(canvas, "well", x, node.y, width, node.height)
  paint.box(canvas, (node.grip or node.is_focused) and "fill" or "knob", x, y, width, height)
end

---@param node UiNode
---@param room number
---@return number, number
local function measure_area(node, room)
  local options, content = node.options, node[1]
  local most = pixels(options.height or options.max_height or 300)
  layout.measure(content, room)
  node.margin = content.height > most and pixels(bar_room) or 0
  if node.margin > 0 then layout.measure(content, math.max(room - node.margin, 1)) end
  node.extent = content.height
  return content.width + node.margin, math.min(content.height, most)
end

---@param node UiNode
local function arrange_area(node)
  local content, window = node[1], context.window --[[@as UiWindow]]
  content.width = node.width - node.margin
  content.x = paint.x_in(node, 0, content.width)
  ---@param top? number
  ---@param height? number
  local function arrange(top, height)
    reveal(node, top, height)
    content.y = node.y - node.offset
    content:arrange()
  end
  arrange()
  local target = window.has_stepped and window.items[window.focus]
  if target and target.number > node.number and target.number <= node.last_number then
    arrange(target.y - content.y, target.height)
  end
  for number = node.number + 1, node.last_number do
    local item = window.items[number]
    item.is_hidden = item.y >= node.y + node.height or item.y + item.height <= node.y
  end
end

---@param node UiNode
---@param canvas Canvas
local function draw_area(node, canvas)
  local window = context.window --[[@as UiWindow]]
  local outer, bleed = window.view, pixels(theme.gap)
  window.view = node
  canvas:push()
  canvas:clip(node.x - bleed, node.y, node.width + 2 * bleed, node.height)
  node[1]:draw(canvas)
  canvas:pop()
  window.view = outer
  draw_bar(node, canvas)
end

local check_area = context.checker("ui.scroll", "width height grow max_height gap")

---A column that scrolls, by the wheel, by its bar, or as the focus moves within it.
---@param options UiScrollOptions
---@param body fun()
function scroll.area(options, body)
  options = check_area(options)
  local node = focus.add(context.add {
    layout.new_column { gap = options.gap },
    options = options,
    measure = measure_area,
    arrange = arrange_area,
    draw = draw_area,
  })
  local window = context.window --[[@as UiWindow]]
  window.group = node
  context.fill(node[1], body)
  window.group, node.last_number = node.group, #window.items
  follow_mouse(node)
  -- With only text in it, it takes the focus itself.
  for number = node.number + 1, node.last_number do
    node.is_skipped = node.is_skipped or not window.items[number].is_skipped
  end
  local last = node.last
  if node.is_skipped or not node.is_focused then return end
  local step = last.offset > 0 and input.take "up" and -1
    or last.offset < last.extent - last.height and input.take "down" and 1
    or 0
  node.offset = node.offset + step * pixels(theme.height)
end

---@return integer
local function line_height() return math.max(pixels(theme.height * 0.8), 1) end

---@param node UiNode
---@return number, number
local function measure_list(node)
  node.extent = #node.texts * line_height()
  return pixels(240), 6 * line_height()
end

---@param node UiNode
local function arrange_list(node)
  local is_new = node.chosen and not (node.last and node.last.chosen == node.chosen)
  reveal(node, is_new and (node.chosen - 1) * line_height() or nil, line_height())
end

---@param node UiNode
---@param canvas Canvas
local function draw_list(node, canvas)
  local height, rim = line_height(), pixels(3)
  local width = node.width - (node.extent > node.height and pixels(bar_room) or 0)
  local x = paint.x_in(node, 0, width)
  paint.box(canvas, node.is_lit and "well_lit" or "well", x, node.y, width, node.height)
  canvas:push()
  canvas:clip(
    x + rim,
    node.y + rim,
    math.max(width - 2 * rim, 0),
    math.max(node.height - 2 * rim, 0)
  )
  local line = { height = height }
  local last = math.min((node.offset + node.height) // height + 1, #node.texts)
  for i = math.floor(node.offset // height + 1), last do
    local style = i == node.chosen and "fill" or nil
    line.y = node.y + (i - 1) * height - node.offset
    if style then
      paint.box(canvas, style, x + rim, line.y + rim, width - 2 * rim, height - 2 * rim)
    end
    local font, start = paint.font(node.options, style), paint.x_in(node, 4 * rim, 0)
    paint.line(canvas, line, start, node.texts[i], font, paint.side "left")
  end
  canvas:pop()
  draw_bar(node, canvas)
end

local check_list = context.checker("ui.list", widgets.item_options)

---A scrolling list of texts, of which one is chosen. Only those that show cost time.
---@param texts UiText[]
---@param chosen integer?
---@param options? UiItemOptions
---@return integer? chosen As the player has left it.
---@return boolean is_pressed They accepted it, or clicked it while it was chosen.
function scroll.list(texts, chosen, options)
  if type(texts) ~= "table" then error("ui.list takes a list of texts", 0) end
  local node = focus.add(context.add {
    options = check_list(options),
    measure = measure_list,
    arrange = arrange_list,
    draw = draw_list,
    texts = texts,
  })
  follow_mouse(node)
  chosen = texts[chosen] and chosen or nil
  if node.is_clicked then
    local line = math.floor((input.y - node.last.y + node.last.offset) / line_height()) + 1
    node.is_clicked = line == chosen and not node.last.grip
    if texts[line] and not node.last.grip then chosen = line end
  elseif node.is_focused then
    if (chosen or 0) < #texts and input.take "down" then chosen = (chosen or 0) + 1 end
    if (chosen or 0) > 1 and input.take "up" then chosen = chosen - 1 end
  end
  node.chosen = chosen
  return chosen, chosen ~= nil and focus.is_pressed(node)
end

return scroll
