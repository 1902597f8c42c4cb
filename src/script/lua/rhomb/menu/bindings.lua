-- The page on which the player changes keys.

local context = require "rhomb.ui.context"
local focus = require "rhomb.ui.focus"
local input = require "rhomb.ui.input"
local say = require("rhomb.menu.words").get
local stored = require("rhomb.menu.settings").stored()
local ui = require "rhomb.ui"

local bindings = {}

local patience = 5 * 60 -- The ticks for which it waits for a key.

local actions = {} ---@type string[]
local usual = {} ---@type table<string, string[]>
local menu_key ---@type string|false
local waiting ---@type { action: string, is_pad: boolean, since: integer, tick: integer }?

---@param own_actions string[]
---@param own_menu_key string|false
function bindings.setup(own_actions, own_menu_key)
  actions, menu_key = own_actions, own_menu_key
  for _, action in ipairs(actions) do
    usual[action] = rhomb.keys_of(action)
    -- Keys that this release does not know leave the usual ones.
    if stored.keys[action] then pcall(rhomb.actions, { [action] = stored.keys[action] }) end
  end
end

---@return boolean
function bindings.has_any() return #actions > 0 end

---@param action string
---@param wanted fun(key: string): boolean
---@return string[]
local function keys_of(action, wanted)
  local keys = {}
  for _, key in ipairs(rhomb.keys_of(action)) do
    if wanted(key) then keys[#keys + 1] = key end
  end
  return keys
end

---@param action string
---@param is_pad boolean
---@return string[]
local function keys_on(action, is_pad)
  return keys_of(action, function(key) return input.is_of_gamepad(key) == is_pad end)
end

---@param action string
---@param is_pad boolean
---@param keys string[] All that it is to have on that device.
local function bind(action, is_pad, keys)
  local all = keys_on(action, not is_pad)
  table.move(keys, 1, #keys, #all + 1, all)
  stored.keys[action] = all
  rhomb.actions { [action] = all }
end

---Gives the key that was just pressed to an action. Another that had it loses it, and if it then
---has none it gets this action's old keys.
---@param action string
---@param is_pad boolean
---@param key string
local function rebind(action, is_pad, key)
  ---@param own string
  ---@return boolean
  local function stays(own) return input.is_of_gamepad(own) == is_pad and not rhomb.pressed(own) end
  local old = keys_of(action, stays)
  for _, other in ipairs(actions) do
    local kept = keys_of(other, stays)
    if other ~= action and #kept < #keys_on(other, is_pad) then
      bind(other, is_pad, #kept > 0 and kept or old)
    end
  end
  bind(action, is_pad, { key })
end

---@param own { action: string, is_pad: boolean, since: integer, tick: integer }
---@return boolean is_over
local function listen(own)
  input.take_all()
  if rhomb.pressed "escape" or (menu_key and rhomb.pressed(menu_key)) then return true end
  for _, key in ipairs(input.pressed) do
    if input.is_of_gamepad(key) == own.is_pad and pcall(rhomb.held, key) then
      rebind(own.action, own.is_pad, key)
      return true
    end
  end
  return context.tick - own.since > patience
end

local signs =
  { ["return"] = "enter", escape = "esc", up = "↑", down = "↓", left = "←", right = "→" }

---@param key string
---@return string
local function name_of(key)
  local name = key:gsub("^key ", ""):gsub("^pad ", "")
  name = name:gsub("%l+$", name:find " stick " and signs or { [name] = signs[name] })
  return (name:gsub("^%l", string.upper))
end

---The name of an action's first key, for a hint; or of its button, if a gamepad was used last.
---@param action string
---@return string
function bindings.key_of(action)
  return name_of(keys_on(action, input.by_gamepad)[1] or rhomb.keys_of(action)[1] or "–")
end

---@param action string
---@param is_pad boolean
---@return string
local function label_of(action, is_pad)
  if waiting and waiting.action == action and waiting.is_pad == is_pad then
    return say "press_key"
  end
  local names = {}
  for i, key in ipairs(keys_on(action, is_pad)) do
    names[i] = name_of(key)
  end
  return #names > 0 and table.concat(names, ", ") or "–"
end

function bindings.page()
  if waiting and waiting.tick ~= context.tick - 1 then waiting = nil end
  if waiting then
    waiting.tick = context.tick
    focus.let_go() -- A button of the mouse may be the new key, and is then no click.
    if listen(waiting) then waiting = nil end
  end
  local shares, heading = { 2, 3, 3 }, { align = "center", color = ui.theme.faint }
  ui.row({ columns = shares }, function()
    ui.space()
    ui.label(say "keyboard", heading)
    ui.label(say "gamepad", heading)
  end)
  ui.scroll({ max_height = 440 }, function()
    ui.row({ columns = shares, gap = 6 }, function()
      for _, action in ipairs(actions) do
        ui.label(say(action))
        for _, is_pad in ipairs { false, true } do
          if ui.button(label_of(action, is_pad), { height = 36, size = ui.theme.size * 0.9 }) then
            waiting =
              { action = action, is_pad = is_pad, since = context.tick, tick = context.tick }
          end
        end
      end
    end)
  end)
  if not ui.button(say "reset") then return end
  stored.keys = {}
  rhomb.actions(usual)
end

return bindings
