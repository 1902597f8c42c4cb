-- Health, the goal and the menu, in colour or in one bit at 256x192.

local foundry = require "foundry"
local state, camera = foundry.state, foundry.camera

local function set_look()
  camera.one_bit = state.one_bit and "dots" or nil
  rhomb.screen {
    title = "Foundry",
    width = state.one_bit and 256 or 0,
    height = state.one_bit and 192 or 0,
    format = state.one_bit and "mono" or "xrgb8888",
    scaling = "whole",
  }
end

rhomb.actions {
  look = { "b", "pad y" },
  menu = { "escape", "p", "pad start" },
  new = { "n", "pad back" },
}
rhomb.on("start", set_look)
rhomb.key("look", function()
  state.one_bit = not state.one_bit
  set_look()
end)
rhomb.key("menu", function()
  if not state.ending then rhomb.paused = not rhomb.paused end
end)

local trouble, trouble_ticks = "", 0

---An error without its place in the script.
---@param why any
---@return string
local function cause_of(why) return (why:gsub("^.-_game: ", "")) end

---It shows in the menu too, where the game's time stands still.
---@param text string
local function complain(text)
  trouble, trouble_ticks = text, 360
end

rhomb.key("f5", function()
  local is_saved, why = pcall(rhomb.save_game)
  if not is_saved then return complain("Not saved: " .. cause_of(why)) end
  foundry.say("Saved.")
end)
rhomb.key("f9", function()
  if not rhomb.has_save() then return end
  local is_found, why = pcall(rhomb.load_game)
  if not is_found then complain("Not loaded: " .. cause_of(why)) end
end)
rhomb.on("lost", function(what, cause)
  if cause ~= "code" then complain("Not kept: " .. what) end
end)

---The HUD is laid out in units of an eighth of a letter's height.
---@param ui Canvas
---@return integer
local function unit_of(ui) return math.max(ui.height // 300, 1) end

---About the middle of the screen, on a dark ground.
---@param ui Canvas
---@param y number
---@param text string
---@param color Color
local function banner(ui, y, text, color)
  local unit = unit_of(ui)
  ---@type TextOptions
  local options = {
    font = "pixel",
    size = 8 * unit,
    align = "center",
    color = state.one_bit and "white" or color,
  }
  if ui:measure(text, options) > ui.width - 16 then options.width = math.max(ui.width - 16, 16) end
  local width, height = ui:measure(text, options)
  local ground = state.one_bit and "black" or "#b0000000"
  ui:rect(
    (ui.width - width) / 2 - 3 * unit,
    y - 2 * unit,
    width + 6 * unit,
    height + 3 * unit,
    ground
  )
  ui:text((ui.width - (options.width or 0)) / 2, y, text, options)
end

---@return string
local function goal()
  if state.deadline then
    return ("Back to the green pad! %d"):format(math.ceil(state.deadline - rhomb.time))
  end
  return state.card and "Shoot the core behind the red door" or "Find the red card"
end

---@param ui Canvas
local function draw_play(ui)
  local unit = unit_of(ui)
  local x, y = ui.width // 2, ui.height // 2
  if rhomb.time < state.hurt_at + 0.2 then ui:clear("#50ff2010") end
  ui:rect(x - unit - 1, y - unit - 1, 2 * unit + 2, 2 * unit + 2, "black")
  ui:rect(x - unit, y - unit, 2 * unit, 2 * unit, "white")
  banner(ui, 6 * unit, goal(), state.deadline and "yellow" or "#80e8ff")
  if rhomb.time < state.remark_until then banner(ui, 22 * unit, state.remark, "white") end

  local top = ui.height - 18 * unit
  local color = state.one_bit and "white" or state.health > 30 and "#50e080" or "red"
  ui:rect(6 * unit, top, 76 * unit, 12 * unit, "black")
  ui:rect(8 * unit, top + 2 * unit, state.health * unit / 2, 8 * unit, color)
  ui:text(61 * unit, top + 2 * unit, state.health, { font = "pixel", size = 8 * unit })
  if state.card and not state.one_bit then
    ui:image(86 * unit, top, "art/card.png", { scale = unit / 1.5 })
  end
end

---@param ui Canvas
local function draw_menu(ui)
  local unit = unit_of(ui)
  local titles = { won = "The foundry is down, and you are out!", lost = "You did not make it." }
  local x, y = ui.width / 2 - 55 * unit, ui.height / 2 - 30 * unit
  banner(ui, y - 24 * unit, titles[state.ending] or "Paused   F5: save   F9: load", "yellow")
  ---@param label string
  ---@param key? string
  ---@return boolean
  local function button(label, key)
    y = y + 22 * unit
    ---@type ButtonOptions
    local options = { key = key, font = "pixel", size = 8 * unit, radius = 0 }
    if state.one_bit then options.color = "black" end
    return ui:button(x, y - 22 * unit, 110 * unit, 18 * unit, label, options)
  end
  if not state.ending and button("Go on (Esc)") then rhomb.paused = false end
  if button("New game (N)", "new") then rhomb.restart { one_bit = state.one_bit } end
  if button("Quit (Q)", "q") then rhomb.quit() end
end

rhomb.on("hud", function(ui)
  if rhomb.paused then
    draw_menu(ui)
  else
    draw_play(ui)
  end
  if trouble_ticks == 0 then return end
  trouble_ticks = trouble_ticks - 1
  local unit = unit_of(ui)
  local options = { font = "pixel", size = 8 * unit, width = math.max(ui.width - 12 * unit, 1) }
  local _, height = ui:measure(trouble, options)
  ui:rect(0, 36 * unit, ui.width, height + 4 * unit, "black")
  ui:text(6 * unit, 38 * unit, trouble, options)
end)
