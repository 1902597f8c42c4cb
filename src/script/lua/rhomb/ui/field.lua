-- Text fields, and the keyboard on the screen by which a gamepad fills them.

local context = require "rhomb.ui.context"
local display = require "rhomb.ui.display"
local focus = require "rhomb.ui.focus"
local input = require "rhomb.ui.input"
local layout = require "rhomb.ui.layout"
local paint = require "rhomb.ui.paint"
local theme = require("rhomb.ui.theme").values
local widgets = require "rhomb.ui.widgets"
local window = require "rhomb.ui.window"
local pixels = context.pixels

---@class UiFieldOptions: UiItemOptions
---@field hint? string Shows while it is empty.
---@field max_length? integer In characters. Default: 256.

local field = {}

---@type { window: UiWindow, number: integer, tick: integer, text: string, typed: Typed[],
---is_upper: boolean }?
local keyboard

-- A field's `caret` counts the bytes before it.

---The caret's place after a step of one character, forward or back.
---@param node UiNode
---@param way integer
---@return integer
local function stepped(node, way)
  local place = utf8.offset(node.text, way > 0 and 2 or -1, node.caret + 1)
  return place and place - 1 or node.caret
end

---@param node UiNode
---@param from integer
---@param to integer
---@param text string
local function replace(node, from, to, text)
  node.text, node.caret = node.text:sub(1, from) .. text .. node.text:sub(to + 1), from + #text
end

---@param node UiNode
---@param text string
local function insert(node, text)
  local room = (node.options.max_length or 256) - utf8.len(node.text)
  if room <= 0 or not utf8.len(text) then return end
  text = text:gsub("[\r\n\t]+", " "):gsub("[\0-\31\127]", "")
  replace(node, node.caret, node.caret, text:sub(1, (utf8.offset(text, room + 1) or 0) - 1))
end

---1 if its text runs to the right, and otherwise -1.
---@param node UiNode
---@return integer
local function rightward(node)
  local canvas = context.canvas --[[@as Canvas]]
  local start = canvas:caret(node.text, 0, node.font)
  return start > canvas:caret(node.text, #node.text, node.font) and -1 or 1
end

---@param node UiNode
---@param typed Typed
local function edit(node, typed)
  local key = typed.key
  if not key then
    insert(node, typed.text)
  elseif key == "backspace" then
    replace(node, stepped(node, -1), node.caret, "")
  elseif key == "delete" then
    replace(node, node.caret, stepped(node, 1), "")
  elseif key == "left" or key == "right" then
    node.caret = stepped(node, (key == "right" and 1 or -1) * rightward(node))
  elseif key == "home" or key == "end" then
    node.caret = key == "home" and 0 or #node.text
  end
end

---@param node UiNode
---@param own UiWindow
---@return boolean is_entered
local function take_keys(node, own)
  for _, typed in ipairs(input.typed) do
    edit(node, typed)
  end
  if rhomb.held "ctrl" and not rhomb.held "alt" then
    if rhomb.pressed "v" then insert(node, tostring(rhomb.clipboard)) end
    if rhomb.pressed "c" then rhomb.clipboard = node.text end
  end
  if not input.by_gamepad then input.take_step(theme.direction) end
  local key = input.take "accept"
  if key and input.is_of_gamepad(key) then
    keyboard = { window = own, number = node.number, typed = {}, is_upper = node.text == "" }
    return false
  end
  return key ~= nil
end

---@param node UiNode
---@param canvas Canvas
local function draw(node, canvas)
  local margin, font = pixels(theme.gap * 1.5), node.font
  local room, composition = node.width - 2 * margin, node.is_focused and rhomb.composition or ""
  local text = node.text:sub(1, node.caret) .. composition .. node.text:sub(node.caret + 1)
  local caret = canvas:caret(text, node.caret + #composition, font)
  local width = canvas:measure(text, font)
  -- It moves only as far as keeps the caret in view.
  local shift = context.clamp(node.last and node.last.shift or 0, caret - room, caret)
  node.shift = context.clamp(shift, 0, math.max(width - room, 0))
  node.text_x = paint.x_in(node, margin, math.min(width, room)) - node.shift
  paint.frame(canvas, node.is_lit and "well_lit" or "well", node)
  canvas:push()
  canvas:clip(node.x + margin // 2, node.y, math.max(node.width - margin, 0), node.height)
  if text == "" and node.options.hint then
    local x, faint = paint.x_in(node, margin, 0), paint.font { disabled = true }
    paint.line(canvas, node, x, node.options.hint, faint, paint.side "left")
  end
  paint.line(canvas, node, node.text_x, text, font, "left")
  if node.is_focused then
    local x, y = node.text_x + caret, node.y + node.height // 5
    rhomb.claim { text_at = { x, node.y + node.height } }
    if (context.tick - node.changed) % 60 < 36 then
      canvas:rect(x, y, math.max(pixels(1.6), 1), node.height * 0.6, theme.accent)
    end
  end
  canvas:pop()
end

local check = context.checker("ui.field", widgets.item_options .. " hint max_length")

---A line of text that the player edits.
---@param text string
---@param options? UiFieldOptions
---@return string text As the player has left it.
---@return boolean is_entered They pressed Enter.
function field.show(text, options)
  if type(text) ~= "string" or not utf8.len(text) then error("ui.field takes text in UTF-8", 0) end
  options = check(options)
  local node = focus.add(context.add {
    options = options,
    measure = widgets.measure_line,
    draw = draw,
    text = text,
    font = paint.font(options),
    takes_text = true,
  })
  local own = context.window --[[@as UiWindow]]
  local last, is_entered = node.last, false
  node.caret = last and last.text == text and last.caret or #text
  if node.is_held then
    node.caret = context.canvas:index_at(text, input.x - last.text_x, 0, node.font)
    own.is_typing = true
  elseif node.is_focused then
    is_entered = take_keys(node, own)
    -- A window that has the keys only for the sake of this field gives them back.
    local is_lent = not (own.options.keys or own.options.modal)
    own.is_typing = not (is_entered or input.went_down or (is_lent and input.take "cancel"))
  end
  if keyboard and keyboard.window == own and keyboard.number == node.number then
    for _, typed in ipairs(keyboard.typed) do
      is_entered = typed.key == "enter"
      edit(node, typed)
    end
    keyboard.text, keyboard.typed, keyboard.tick = node.text, {}, context.tick
    if is_entered then keyboard = nil end
  end
  local is_still = last and last.text == node.text and last.caret == node.caret
  node.changed = is_still and last.changed or context.tick
  return node.text, is_entered
end

---The keyboard on the screen, while a gamepad has it open.
function field.draw_keyboard()
  if keyboard and keyboard.tick ~= context.tick then keyboard = nil end
  local own = keyboard
  if not own then return end
  ---@param label string
  ---@param text string
  ---@param key? string
  ---@param shortcut? string
  local function button(label, text, key, shortcut)
    if not widgets.button(label, { key = shortcut }) then return end
    own.typed[#own.typed + 1], own.is_upper = { text = text, key = key }, false
  end
  local options = { at = "bottom", width = 640, modal = true, close = true }
  local is_closed = window.show("rhomb.keyboard", options, function()
    display.label(own.text .. "_", { align = "center", size = theme.title_size })
    for _, row in ipairs(theme.letters) do
      layout.row({ columns = utf8.len(row) }, function()
        for letter in (own.is_upper and row:upper() or row):gmatch(utf8.charpattern) do
          button(letter, letter)
        end
      end)
    end
    layout.row({ columns = { 1, 3, 1, 1 } }, function()
      if widgets.button("⇧", { selected = own.is_upper }) then own.is_upper = not own.is_upper end
      button("␣", " ", nil, "pad y")
      button("⌫", "", "backspace", "pad x")
      button("✓", "", "enter")
    end)
  end)
  if is_closed then keyboard = nil end
end

return field
