-- Widgets that only show something.

local context = require "rhomb.ui.context"
local focus = require "rhomb.ui.focus"
local paint = require "rhomb.ui.paint"
local theme = require("rhomb.ui.theme").values
local pixels = context.pixels

---A string, a number, or a list of spans as `canvas:text` takes them.
---@alias UiText string|number|table

---@class UiLabelOptions: UiSize
---@field size? number Of its letters, in units.
---@field color? Color
---@field font? string|string[]
---@field bold? boolean
---@field shadow? Color
---@field align? Align
---@field reveal? integer Only so many of its letters show.
---@field tooltip? UiText

---@class UiImageOptions: UiSize
---@field frame? integer From 1.
---@field opacity? number From 0 to 1.
---@field tooltip? UiText

---@class UiBarOptions: UiSize
---@field style? string Of its filled part. Default: "fill".
---@field text? UiText Is written over it.
---@field tooltip? UiText

local display = {}

---@param node UiNode
local function add(node)
  context.add(node)
  node.is_skipped = true
  if node.options.tooltip then focus.add(node) end
end

---@param node UiNode
---@param room number
---@return number, number
local function measure_label(node, room)
  local canvas = context.canvas --[[@as Canvas]]
  local width, height = canvas:measure(node.text, node.font)
  if width <= room then return width, height end
  node.font.width = room
  return room, select(2, canvas:measure(node.text, node.font))
end

local shares = { left = 0, center = 0.5, right = 1 }

---@param node UiNode
---@param canvas Canvas
local function draw_label(node, canvas)
  local font, options = node.font, node.options
  font.align, font.shadow, font.reveal = paint.side(options.align), options.shadow, options.reveal
  canvas:text(
    node.x + (node.width - (font.width or 0)) * shares[font.align],
    node.y,
    node.text,
    font
  )
end

local check_label =
  context.checker("ui.label", "width height grow size color font bold shadow align reveal tooltip")

---Text, which wraps where it must.
---@param text UiText
---@param options? UiLabelOptions
function display.label(text, options)
  if text == nil then error("ui.label: its text is nil", 0) end
  options = check_label(options)
  add {
    options = options,
    measure = measure_label,
    draw = draw_label,
    text = text,
    font = paint.font(options),
  }
end

---@param node UiNode
---@return number, number
local function measure_image(node)
  local picture, options = paint.picture(node.picture), node.options
  local scale = options.width and options.width / picture.width
    or options.height and options.height / picture.height
    or 1
  return pixels(picture.width * scale), pixels(picture.height * scale)
end

---@param node UiNode
---@param canvas Canvas
local function draw_image(node, canvas)
  local options, width, height = node.options, node.width, node.height
  local x, y = node.x + width / 2, node.y + height / 2
  paint.icon(canvas, node.picture, options.frame, x, y, width, height, options.opacity)
end

local check_image = context.checker("ui.image", "width height frame opacity tooltip")

---A picture. It keeps its proportions, and without a size each of its pixels is a unit.
---@param picture Picture
---@param options? UiImageOptions
function display.image(picture, options)
  if picture == nil then error("ui.image: its picture is nil", 0) end
  add {
    options = check_image(options),
    measure = measure_image,
    draw = draw_image,
    picture = picture,
    is_rigid = true,
  }
end

---A well that is filled so far.
---@param canvas Canvas
---@param box UiNode
---@param share number
---@param style string
function display.draw_meter(canvas, box, share, style)
  paint.frame(canvas, "well", box)
  local width = box.width * share // 1
  canvas:push()
  canvas:clip(paint.x_in(box, 0, width), box.y, width, box.height)
  paint.frame(canvas, style, box)
  canvas:pop()
end

---@param node UiNode
---@return number, number
local function measure_bar(node) return pixels(160), pixels(node.options.text and 22 or 14) end

---@param node UiNode
---@param canvas Canvas
local function draw_bar(node, canvas)
  local options = node.options
  display.draw_meter(canvas, node, node.share, options.style or "fill")
  if not options.text then return end
  local font = paint.font { size = theme.size * 0.8, color = "white" }
  font.outline = "black"
  paint.line(canvas, node, node.x + node.width / 2, options.text, font, "center")
end

local check_bar = context.checker("ui.bar", "width height grow style text tooltip")

---A bar, as for health.
---@param share number How full it is, from 0 to 1.
---@param options? UiBarOptions
function display.bar(share, options)
  add {
    options = check_bar(options),
    measure = measure_bar,
    draw = draw_bar,
    share = context.clamp(share, 0, 1),
  }
end

return display
