-- Boxes, pictures and text in the theme's look.

local context = require "rhomb.ui.context"
local themes = require "rhomb.ui.theme"
local theme, pixels = themes.values, context.pixels

local paint = {}

-- Each box is drawn once for each size, since an image is the quickest thing to draw.
local boxes = {} ---@type table<UiStyle, table<integer, Image>>
local boxes_scale, boxes_pixels = 0, 0

---@param style UiStyle
---@param width integer
---@param height integer
---@return Image
local function make_box(style, width, height)
  local canvas = rhomb.canvas(width, height)
  if style.image then
    local scale = context.scale * (style.scale or 1)
    canvas:scale(scale)
    canvas:image(0, 0, style.image, {
      source = style.source,
      slice = style.slice,
      width = width / scale,
      height = height / scale,
      smooth = not theme.pixel_art,
    })
    return canvas:snapshot(0, 0, width, height)
  end
  local radius, rim = (style.radius or 0) * context.scale, math.max(pixels(1.4), 1)
  local look = { color = style.color or "clear", border = "clear", radius = radius }
  canvas:panel(0, 0, width, height, look)
  if style.sheen then
    look.color = style.sheen
    canvas:panel(0, 0, width, height // 2, look)
  end
  for i = 0, style.border and rim - 1 or -1 do
    look = { color = "clear", border = style.border, radius = math.max(radius - i, 0) }
    canvas:panel(i, i, width - 2 * i, height - 2 * i, look)
  end
  return canvas:snapshot(0, 0, width, height)
end

---@param canvas Canvas
---@param name string Of a style.
---@param x number
---@param y number
---@param width number
---@param height number
function paint.box(canvas, name, x, y, width, height)
  if width < 1 or height < 1 then return end
  if boxes_scale ~= context.scale or boxes_pixels > 16e6 then
    boxes, boxes_scale, boxes_pixels = {}, context.scale, 0
  end
  local style, key = themes.style(name), width // 1 * 65536 + height // 1
  local sizes = boxes[style] or {}
  if not sizes[key] then
    boxes[style], boxes_pixels = sizes, boxes_pixels + width * height + 4096
    sizes[key] =
      make_box(style, math.floor(math.min(width, 8192)), math.floor(math.min(height, 8192)))
  end
  canvas:image(x, y, sizes[key])
end

---The box of a whole node.
---@param canvas Canvas
---@param name string
---@param node UiNode
function paint.frame(canvas, name, node)
  paint.box(canvas, name, node.x, node.y, node.width, node.height)
end

local images = {} ---@type table<string, Image>

---@param picture Picture
---@return Image|Canvas
function paint.picture(picture)
  if type(picture) ~= "string" then return picture end
  images[picture] = images[picture] or rhomb.image(picture)
  return images[picture]
end

local middle = { 0.5, 0.5 }

---Draws a picture as large as fits a box, about a point.
---@param canvas Canvas
---@param picture Picture
---@param frame number?
---@param x number
---@param y number
---@param width number
---@param height number
---@param opacity? number
function paint.icon(canvas, picture, frame, x, y, width, height, opacity)
  local own = paint.picture(picture)
  local scale = math.min(width / own.width, height / own.height)
  if theme.pixel_art and scale > 1 then scale = scale // 1 end
  if scale <= 0 then return end
  local smooth = not theme.pixel_art
  canvas:image(
    x,
    y,
    own,
    { frame = frame, scale = scale, origin = middle, smooth = smooth, opacity = opacity }
  )
end

---The options of text in the theme's font.
---@param options table A widget's.
---@param style? string That it lies on.
---@return TextOptions
function paint.font(options, style)
  return {
    font = options.font or theme.font or nil,
    size = math.floor(context.clamp(pixels(options.size or theme.size), 1, 512)),
    color = options.disabled and theme.faint
      or options.color
      or (style and themes.style(style).text)
      or theme.color,
    bold = options.bold,
  }
end

---Writes one line, halfway down a node.
---@param canvas Canvas
---@param node UiNode
---@param x number
---@param text any
---@param font TextOptions
---@param align Align The side of the text that is at x.
function paint.line(canvas, node, x, text, font, align)
  font.align = align
  local _, height = canvas:measure(text, font)
  canvas:text(x, node.y + (node.height - height) // 2, text, font)
end

---The x of something that begins so far into a node, in the reading direction.
---@param node UiNode
---@param offset number
---@param width number
---@return number
function paint.x_in(node, offset, width)
  return node.x + (theme.direction == "rtl" and node.width - offset - width or offset)
end

local mirrored = { left = "right", center = "center", right = "left" }

---What a side means in the reading direction.
---@param align? Align Default: left.
---@return Align
function paint.side(align)
  align = align or "left"
  if not mirrored[align] then error('align is "left", "center" or "right"', 0) end
  return theme.direction == "rtl" and mirrored[align] or align
end

return paint
