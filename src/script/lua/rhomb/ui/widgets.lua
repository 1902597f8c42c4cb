-- Buttons, check boxes, sliders and choices.

local context = require "rhomb.ui.context"
local display = require "rhomb.ui.display"
local focus = require "rhomb.ui.focus"
local input = require "rhomb.ui.input"
local layout = require "rhomb.ui.layout"
local paint = require "rhomb.ui.paint"
local theme = require("rhomb.ui.theme").values
local pixels, clamp = context.pixels, context.clamp

---What the options of each widget that takes input may have.
---@class UiItemOptions: UiSize
---@field tooltip? UiText
---@field disabled? boolean
---@field focus? boolean It takes the focus when it appears, or when this becomes true.

---@class UiButtonOptions: UiItemOptions
---@field key? string A key or an action that presses it too.
---@field icon? Picture
---@field frame? integer Of the icon.
---@field selected? boolean It stays down, as a chosen tab does.
---@field size? number Of its letters.
---@field color? Color Of its letters.

---@class UiSliderOptions: UiItemOptions
---@field min? number Default: 0.
---@field max? number Default: 1.
---@field step? number Default: a twentieth of the way.

local widgets = { item_options = "width height grow tooltip disabled focus" }

---@param node UiNode
---@return string
local function button_style(node)
  return (node.is_held and node.is_pointed or node.options.selected and not node.is_lit)
      and "button_down"
    or node.is_lit and "button_lit"
    or "button"
end

---@param node UiNode
---@param room number
---@return number, number
local function measure_button(node, room)
  local options, margin = node.options, pixels(theme.gap)
  local least = pixels(options.height or theme.height)
  node.font, node.icon_size = paint.font(options), options.icon and least - margin or 0
  if node.text == "" then return least, least end
  local canvas = context.canvas --[[@as Canvas]]
  local beside = options.icon and node.icon_size + margin or 0
  local width, height = canvas:measure(node.text, node.font)
  if width + beside + margin > room then
    node.font.width = math.max(room - beside - margin, 1)
    width, height = canvas:measure(node.text, node.font)
  end
  node.content = width + beside
  return node.content + 4 * margin, math.max(least, height + margin)
end

---@param node UiNode
---@param canvas Canvas
local function draw_button(node, canvas)
  local options, style, size = node.options, button_style(node), node.icon_size
  paint.frame(canvas, style, node)
  local start = (node.width - (node.content or size)) // 2
  if options.icon then
    local x, y = paint.x_in(node, start + size / 2, 0), node.y + node.height / 2
    paint.icon(canvas, options.icon, options.frame, x, y, size, size, options.disabled and 0.4 or 1)
  end
  if node.text == "" then return end
  local font, beside = node.font, options.icon and size + pixels(theme.gap) or 0
  local width = node.content - beside
  local x = paint.x_in(node, start + beside, width)
  font.color = paint.font(options, style).color
  paint.line(canvas, node, font.width and x or x + width / 2, node.text, font, "center")
end

---@param node UiNode
---@param canvas Canvas
local function draw_card(node, canvas)
  node.style = button_style(node)
  layout.draw(node, canvas)
end

local check_button =
  context.checker("ui.button", widgets.item_options .. " key icon frame selected size color")

---A button. In place of text it may have a function, which makes the labels and images on it.
---@param label UiText|fun()
---@param options? UiButtonOptions
---@return boolean is_pressed
function widgets.button(label, options)
  if label == nil then error("ui.button: its label is nil", 0) end
  options = check_button(options)
  local node = { options = options, measure = measure_button, draw = draw_button, text = label }
  if type(label) == "function" then
    node = layout.new_column(options)
    node.draw, node.padding = draw_card, theme.gap
  end
  focus.add(context.add(node))
  if type(label) == "function" then context.fill(node, label) end
  return focus.is_pressed(node)
end

---@param node UiNode
---@return number, number
local function measure_check(node)
  local width = context.canvas:measure(node.text, node.font)
  return width + pixels(theme.height * 0.65 + theme.gap * 1.5), pixels(theme.height)
end

---@param node UiNode
---@param canvas Canvas
local function draw_check(node, canvas)
  local side = pixels(theme.height * 0.65)
  local x, y = paint.x_in(node, 0, side), node.y + (node.height - side) // 2
  paint.box(canvas, node.is_lit and "well_lit" or "well", x, y, side, side)
  if node.is_on then
    local color = node.options.disabled and theme.faint or theme.accent
    local foot_x, foot_y = x + 0.43 * side, y + 0.72 * side
    canvas:line(x + 0.25 * side, y + 0.52 * side, foot_x, foot_y, color, side / 8)
    canvas:line(foot_x, foot_y, x + 0.76 * side, y + 0.3 * side, color, side / 8)
  end
  local start = paint.x_in(node, side + pixels(theme.gap * 1.5), 0)
  paint.line(canvas, node, start, node.text, node.font, paint.side "left")
end

local check_check = context.checker("ui.check", widgets.item_options .. " key")

---A check box.
---@param label UiText
---@param is_on boolean?
---@param options? UiItemOptions|{ key: string? }
---@return boolean is_on As the player has left it.
function widgets.check(label, is_on, options)
  options = check_check(options)
  local node = focus.add(context.add {
    options = options,
    measure = measure_check,
    draw = draw_check,
    text = label,
    font = paint.font(options),
  })
  node.is_on = (is_on or false) ~= focus.is_pressed(node)
  return node.is_on
end

---@return number, number
function widgets.measure_line() return pixels(200), pixels(theme.height) end

---@param node UiNode
---@param canvas Canvas
local function draw_slider(node, canvas)
  local knob, thickness = pixels(20), pixels(10)
  local middle, offset = node.y + node.height // 2, (node.width - knob) * node.share // 1
  local track = { x = node.x, y = middle - thickness // 2, width = node.width, height = thickness }
  local style = node.options.disabled and "button" or "fill"
  display.draw_meter(canvas, track, (offset + knob / 2) / node.width, style)
  local x, y = paint.x_in(node, offset, knob), middle - knob // 2
  if node.is_lit then
    local rim = pixels(5)
    paint.box(canvas, "well_lit", x - rim, y - rim, knob + 2 * rim, knob + 2 * rim)
  end
  paint.box(canvas, "knob", x, y, knob, knob)
end

local check_slider = context.checker("ui.slider", widgets.item_options .. " min max step")

---A slider.
---@param value number
---@param options? UiSliderOptions
---@return number value As the player has left it.
function widgets.slider(value, options)
  options = check_slider(options)
  local low, high = options.min or 0, options.max or 1
  local step = options.step or (high - low) / 20
  if type(value) ~= "number" or not (low < high and step > 0) then
    error("ui.slider: its value is a number, min is less than max, and step is more than 0", 0)
  end
  local node =
    focus.add(context.add { options = options, measure = widgets.measure_line, draw = draw_slider })
  local wanted ---@type number?
  if node.is_held then
    local last, knob = node.last, pixels(20)
    local share = (input.x - last.x - knob / 2) / math.max(last.width - knob, 1)
    wanted = low + (high - low) * (theme.direction == "rtl" and 1 - share or share)
  elseif node.is_focused then
    local steps = input.take_step(theme.direction)
    wanted = steps ~= 0 and value + steps * step or nil
  end
  if wanted then value = clamp(low + math.floor((wanted - low) / step + 0.5) * step, low, high) end
  node.share = clamp((value - low) / (high - low), 0, 1)
  return value
end

---@param node UiNode
---@param canvas Canvas
local function draw_choice(node, canvas)
  local style = button_style(node)
  local font, size = paint.font(node.options, style), pixels(6)
  paint.frame(canvas, style, node)
  paint.line(canvas, node, node.x + node.width / 2, node.text, font, "center")
  local y = node.y + node.height / 2
  for _, way in ipairs { -1, 1 } do
    local x = node.x + node.width / 2 + way * (node.width / 2 - 3 * size)
    canvas:polygon({ { x, y - size }, { x + way * size, y }, { x, y + size } }, font.color)
  end
end

local check_choice = context.checker("ui.choice", widgets.item_options)

---One of a few texts, with arrows that step through them.
---@param texts UiText[]
---@param chosen integer
---@param options? UiItemOptions
---@return integer chosen As the player has left it.
function widgets.choice(texts, chosen, options)
  if type(texts) ~= "table" or not texts[chosen] then
    error("ui.choice takes a list of texts, and the number of one of them", 0)
  end
  local node = focus.add(context.add {
    options = check_choice(options),
    measure = widgets.measure_line,
    draw = draw_choice,
  })
  local step = node.is_focused and input.take_step(theme.direction) or 0
  if focus.is_pressed(node) then
    local start = paint.x_in(node.last, 0, 0)
    step = node.is_clicked and math.abs(input.x - start) < node.last.width / 3 and -1 or 1
  end
  chosen = (chosen - 1 + step) % #texts + 1
  node.text = texts[chosen]
  return chosen
end

---@param node UiNode
---@param canvas Canvas
local function draw_area(node, canvas)
  if node.paint then node.paint(canvas, node.x, node.y, node.width, node.height) end
end

local check_area = context.checker("ui.area", "width height grow tooltip")

---Room for drawing of your own. `draw` gets its place and its size in pixels. While the left button
---is held on it, it returns where the pointer is, from 0 to 1 across and down.
---@param options UiSize|{ tooltip: UiText? }
---@param draw? fun(canvas: Canvas, x: number, y: number, width: number, height: number)
---@return number? across
---@return number? down
function widgets.area(options, draw)
  local node = focus.add(context.add {
    options = check_area(options),
    measure = widgets.measure_line,
    draw = draw_area,
    paint = draw,
    is_skipped = true,
  })
  if not node.is_held then return end
  local last = node.last
  return clamp((input.x - last.x) / last.width, 0, 1), clamp((input.y - last.y) / last.height, 0, 1)
end

return widgets
