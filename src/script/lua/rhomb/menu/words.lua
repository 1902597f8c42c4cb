-- All that the menu says.

local english = {
  paused = "Paused",
  continue = "Continue",
  new_game = "New game",
  confirm_new_game = "What you have not saved will be lost.",
  yes = "Yes",
  no = "No",
  quit = "Quit",
  save = "Save",
  load = "Load",
  slot = "Slot",
  quick_slot = "Quick save",
  empty = "Empty",
  confirm_replace = "Press again to replace it",
  saved = "Saved.",
  loaded = "Loaded.",
  not_saved = "Not saved",
  not_loaded = "Not loaded",
  not_kept = "Not kept",
  settings = "Settings",
  volume = "Volume",
  effects = "Effects",
  music = "Music",
  full_screen = "Full screen",
  controls = "Controls",
  keyboard = "Keyboard",
  gamepad = "Gamepad",
  press_key = "Press a key…",
  reset = "Reset",
}

local words = {}

local translated = {} ---@type table<string, string>

---Replaces the menu's words. What is left out is in English. The names of actions and buses
---may be among them.
---@param own? table<string, string>
function words.set(own) translated = own or {} end

---@param name string
---@return string
function words.get(name)
  local is_a_name = name:find "^%l[%l%d_ ]*$"
  return translated[name]
    or english[name]
    or (is_a_name and name:gsub("_", " "):gsub("^%l", string.upper) or name)
end

return words
