-- A box in which someone speaks.

local context = require "rhomb.ui.context"
local display = require "rhomb.ui.display"
local focus = require "rhomb.ui.focus"
local input = require "rhomb.ui.input"
local layout = require "rhomb.ui.layout"
local theme = require("rhomb.ui.theme").values
local widgets = require "rhomb.ui.widgets"
local window = require "rhomb.ui.window"

---@class UiDialogueOptions
---@field text UiText
---@field name? UiText Of who speaks.
---@field portrait? Picture
---@field frame? integer Of the portrait.
---@field choices? UiText[] They show once all of the text has.
---@field key? string A key or an action that goes on too, such as the one that began the talk.

local dialogue = {}

---@param text UiText
---@return string
local function plain(text)
  if type(text) ~= "table" then return tostring(text) end
  local pieces = {}
  for i, span in ipairs(text) do
    pieces[i] = plain(span)
  end
  return table.concat(pieces)
end

---@param options UiDialogueOptions
---@param own UiWindow
---@return boolean
local function wants_more(options, own)
  if own ~= focus.window then return false end
  local is_keyed = options.key ~= nil and not input.is_spent and rhomb.pressed(options.key)
  return input.take "accept" ~= nil or input.went_down or is_keyed
end

---@param canvas Canvas
---@param x number
---@param y number
---@param width number
---@param height number
local function draw_arrow(canvas, x, y, width, height)
  local middle = theme.direction == "rtl" and x + height or x + width - height
  local top = y + (context.tick % 48 < 24 and 0 or height / 4)
  local corners = { { middle - height / 2, top }, { middle + height / 2, top } }
  corners[3] = { middle, top + height * 0.7 }
  canvas:polygon(corners, theme.accent)
end

---@param options UiDialogueOptions
---@param own UiWindow
---@return integer?
local function ask(options, own)
  local answer ---@type integer?
  local is_keyed = options.key and own.last_items[1] and own == focus.window
  if is_keyed and not input.is_spent and rhomb.pressed(options.key) then answer = own.focus end
  for i, choice in ipairs(options.choices) do
    if widgets.button(choice, { height = theme.height * 0.9, focus = i == 1 }) then answer = i end
  end
  return answer
end

local check = context.checker("ui.dialogue", "text name portrait frame choices key")

---Shows one speech, whose letters appear in turn. A click or a press shows all of them, and another
---goes on. Call it in each tick until it returns a number.
---@param options UiDialogueOptions
---@return integer? answer The number of the choice, or 1 if there are none.
function dialogue.show(options)
  local answer ---@type integer?
  local place = { at = "bottom", width = 860, modal = true, dim = false }
  window.show("rhomb.dialogue", place, function()
    local own = context.window --[[@as UiWindow]]
    local text = check(options).text
    if text == nil then error("ui.dialogue: its text is nil", 0) end
    local letters, words = context.canvas:letters(text), plain(text)
    if own.words ~= words then
      own.words, own.shown = words, 0
    end
    local is_whole, has_choices = own.shown >= letters, options.choices and #options.choices > 0
    if own.is_active then own.shown = own.shown + theme.reveal_speed / 60 end
    if not (is_whole and has_choices) and wants_more(options, own) then
      own.shown, answer = letters, is_whole and 1 or nil
    end
    layout.row({ gap = theme.padding }, function()
      if options.portrait then
        layout.column(
          { style = "well", padding = 4 },
          function()
            display.image(options.portrait, { frame = options.frame, width = 104, height = 104 })
          end
        )
      end
      layout.column({ grow = true }, function()
        if options.name then display.label(options.name, { color = theme.accent, bold = true }) end
        display.label(text, { reveal = math.floor(math.min(own.shown, letters)) })
        if is_whole and has_choices then answer = ask(options, own) end
      end)
    end)
    if not has_choices then widgets.area({ height = 12 }, is_whole and draw_arrow or nil) end
    if answer then own.words = nil end
  end)
  return answer
end

return dialogue
