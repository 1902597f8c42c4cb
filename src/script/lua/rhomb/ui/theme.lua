-- How the kit looks. Lengths are in units, which are pixels in a window that is 720 high.

---A box. With `image` it is a nine-slice of that, and otherwise a rounded rectangle.
---@class UiStyle
---@field color? Color Of its inside.
---@field border? Color Of its rim.
---@field radius? number Of its corners.
---@field sheen? Color Lies over its upper half.
---@field image? Picture
---@field source? number[] The part of the picture: x, y, width and height, in its pixels.
---@field slice? number|number[] Its pixels that do not stretch: all round, or from the left on.
---@field scale? number The units for one of its pixels. Default: 1.
---@field text? Color Of a label on it.

---@class UiTheme
---@field screen? number[] The units that fit across and down any window. Default: 960 and 720.
---@field pixel_art? boolean A unit is a whole number of pixels, and pictures are not filtered.
---@field direction? "ltr"|"rtl" With "rtl", all is laid out from right to left.
---@field font? string|string[]
---@field size? number Of text.
---@field title_size? number
---@field color? Color Of text.
---@field faint? Color Of hints, and of what is disabled.
---@field accent? Color Of titles, check marks and carets.
---@field dim? Color Lies under a modal window.
---@field padding? number Within a window.
---@field gap? number Between widgets.
---@field height? number Of a button and its like.
---@field slot_size? number
---@field reveal_speed? number The letters of dialogue that appear in a second.
---@field letters? string[] The rows of the keyboard that a gamepad types on.
---@field move_sound? string
---@field press_sound? string
---@field styles? table<string, UiStyle> Those that are left out stay. A new name adds one.

local gold = "#f2c96b"

local values = {
  screen = { 960, 720 },
  pixel_art = false,
  direction = "ltr",
  size = 19,
  title_size = 28,
  color = "#eef0f6",
  faint = "#a0a8bd",
  accent = gold,
  dim = "#88060810",
  padding = 20,
  gap = 8,
  height = 42,
  slot_size = 56,
  reveal_speed = 45,
  letters = { "1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-" },
  ---@type table<string, UiStyle>
  styles = {
    panel = { color = "#f0181d2b", border = "#4a546e", radius = 12 },
    tip = { color = "#dc0e111a", border = "#38ffffff", radius = 8 },
    button = { color = "#2e374f", border = "#47536f", radius = 8, sheen = "#0affffff" },
    button_lit = { color = "#414e72", border = gold, radius = 8, sheen = "#10ffffff" },
    button_down = { color = "#232a3d", border = gold, radius = 8 },
    well = { color = "#0f121c", border = "#343d54", radius = 7 },
    well_lit = { color = "#1a2031", border = gold, radius = 7 },
    fill = { color = gold, radius = 7, text = "#1b1608" },
    knob = { color = "#dfe3ee", radius = 10 },
  },
}

local optional = { font = true, move_sound = true, press_sound = true }
local style_fields = " color border radius sheen image source slice scale text "

local theme = { values = values }

---Changes the fields that are given. False takes a font or a sound away.
---@param changes UiTheme
function theme.set(changes)
  for name, value in pairs(changes) do
    if values[name] == nil and not optional[name] then
      error(('ui.set_theme: a theme has no field "%s"'):format(name), 0)
    elseif type(values[name]) == "number" and not (math.type(value) and value >= 0) then
      error(("ui.set_theme: %s is a number, 0 at least"):format(name), 0)
    elseif name == "direction" and value ~= "ltr" and value ~= "rtl" then
      error('ui.set_theme: direction is "ltr" or "rtl"', 0)
    end
    if name ~= "styles" then values[name] = value end
  end
  for name, style in pairs(changes.styles or {}) do
    for key in pairs(style) do
      if not style_fields:find(" " .. key .. " ", 1, true) then
        error(('ui.set_theme: the style "%s" has no field "%s"'):format(name, key), 0)
      end
    end
    values.styles[name] = style
  end
end

---@param name string
---@return UiStyle
function theme.style(name)
  return values.styles[name] or error(('the theme has no style "%s"'):format(name), 0)
end

return theme
