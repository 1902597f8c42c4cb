-- The interface.

local controls = require "controls"
local items = require "items"
local maps = require "maps"
local menu = require "rhomb.menu"
local state = require "state"
local ui = require "rhomb.ui"
local say = require("words").get

local styles = {
  health = { color = "#c8403c", radius = 7 },
  tip = { color = "#e01e140e", border = "#6c5232", radius = 8 },
}
for i, name in ipairs { "panel", "button", "button_lit", "button_down", "well", "well_lit" } do
  local source = { 96 * (i - 1), 0, 96, 96 }
  styles[name] =
    { image = "art/frames.png", source = source, slice = i == 1 and 24 or 12, scale = 0.75 }
end
ui.set_theme {
  styles = styles,
  color = "#f4e8d0",
  faint = "#a89274",
  padding = 24,
  move_sound = "sound/tick.wav",
}

local screens = { is_bag_open = false }

local function name_box()
  ui.window("name", { title = say "who", width = 460, modal = true }, function()
    local is_entered
    state.name, is_entered = ui.field(state.name, { hint = say "name", max_length = 16 })
    local is_blank = not state.name:find "%S"
    if ui.button(say "begin", { disabled = is_blank }) or (is_entered and not is_blank) then
      state.is_named = true
      ui.toast(say "help", 8)
    end
  end)
end

---@param item string
---@return UiText
local function tooltip(item)
  local text = { { say(item), color = ui.theme.accent } } ---@type UiText[]
  for _, stat in ipairs { "attack", "armor", "heals" } do
    local amount = items.kinds[item][stat]
    text[#text + 1] = amount and ("\n%s: %d"):format(say(stat), amount)
  end
  return text
end

-- An empty slot shows faintly what belongs in it.
local examples = { head = "helmet", body = "mail", weapon = "sword", shield = "shield" }

---@param place integer|string
local function slot(place)
  local stack = state.bag[place]
  local shown = stack and stack.item or examples[place]
  local is_pressed, dropped = ui.slot {
    icon = shown and items.icons,
    frame = shown and items.kinds[shown].icon,
    opacity = stack and 1 or 0.15,
    count = stack and stack.count > 1 and stack.count or nil,
    tooltip = stack and tooltip(stack.item) or type(place) == "string" and say(place) or nil,
    drag = stack and place,
    accepts = function(from) return items.can_swap(from, place) end,
    focus = place == 1,
  }
  if is_pressed then items.use(place) end
  if dropped then items.swap(dropped, place) end
end

local doll_sheets = {} ---@type table<string, Image>

---The hero's layers, as they stand and face the player.
---@param canvas Canvas
---@param x number
---@param y number
---@param width number
---@param height number
local function draw_doll(canvas, x, y, width, height)
  for _, name in ipairs { "hero", table.unpack(items.worn()) } do
    doll_sheets[name] = doll_sheets[name] or rhomb.image("art/" .. name .. ".json")
    local options = { frame = 13, scale = height / 64, origin = { 0.52, 0.53 } }
    canvas:image(x + width / 2, y + height / 2, doll_sheets[name], options)
  end
end

local function inventory()
  local data = state.hero.data
  ui.row({ gap = 20 }, function()
    ui.column({}, function()
      for _, part in ipairs { "head", "body", "weapon", "shield" } do
        slot(part)
      end
    end)
    ui.column({ width = 150, align = "center", gap = 4 }, function()
      ui.area({ height = 180 }, draw_doll)
      ui.label(say "attack" .. ": " .. data.attack, { align = "center" })
      ui.label(say "armor" .. ": " .. data.armor, { align = "center" })
    end)
    ui.row({ columns = 6 }, function()
      for place = 1, items.bag_size do
        slot(place)
      end
    end)
  end)
  ui.label(say "bag_help", { size = 15, color = ui.theme.faint, align = "center" })
end

---A window that stands over a thing's head.
---@param thing Thing
---@param style string|false
---@param body fun()
local function tag(thing, style, body)
  local at = maps.camera():project(thing.position + { 0, 0, 1.9 })
  if at then
    ui.window(thing, { at = at, origin = { 0.5, 1 }, style = style, solid = false }, body)
  end
end

local function status()
  local data = state.hero.data
  for _, foe in ipairs(state.hero.world:things("Foe")) do
    local share = foe.data.health / foe.data.most_health
    if share < 1 then
      tag(foe, false, function() ui.bar(share, { style = "health", width = 56, height = 10 }) end)
    end
  end
  local near = not state.line and controls.at_hand()
  if near then
    tag(near, "tip", function() ui.label(menu.key_of "use" .. ": " .. say "use", { size = 16 }) end)
  end
  ui.window("status", { at = "top_left", width = 250, padding = 18 }, function()
    ui.label(state.name, { bold = true })
    local text = ("%d/%d"):format(data.health, data.most_health)
    ui.bar(data.health / data.most_health, { style = "health", text = text })
  end)
  ui.window("tools", { at = "top_right", style = false }, function()
    ui.row({}, function()
      if ui.button(say "bag", { key = "bag" }) then screens.is_bag_open = true end
      if ui.button("☰") then menu.open() end
    end)
  end)
end

ui.on_hud(function()
  if menu.is_open() then return end
  if not state.is_named then return name_box() end
  status()
  local options = { title = say "bag", modal = true, dim = false, close = "bag" }
  if screens.is_bag_open and ui.window("bag", options, inventory) then
    screens.is_bag_open = false
  end
end)

return screens
