-- Saving and loading, and the pages for those. A failure is told, and the game goes on.

local say = require("rhomb.menu.words").get
local ui = require "rhomb.ui"

local slots = {}

local count = 0
local summary ---@type (fun(): string)?
local saves = {} ---@type SaveInfo[]
local is_stale = false -- A save gets its picture at the end of its tick.
local doomed ---@type string? The slot that one more press replaces.

---@param own_count integer
---@param own_summary? fun(): string
function slots.setup(own_count, own_summary)
  if math.type(own_count) ~= "integer" or own_count < 1 or own_count > 100 then
    error("menu.setup: slots is a whole number from 1 to 100", 0)
  end
  count, summary = own_count, own_summary
  rhomb.on("lost", function(what, cause)
    if cause ~= "code" then ui.toast(say "not_kept" .. ": " .. what) end
  end)
end

---@return SaveInfo[] saves The newest first.
function slots.refresh()
  saves, is_stale, doomed = rhomb.saves(), false, nil
  return saves
end

---@param word string
---@param why any An error, which begins with its place in the script.
local function complain(word, why) ui.toast(say(word) .. ": " .. why:gsub("^.-_game: ", "")) end

---@param slot string
function slots.save(slot)
  local is_saved, why = pcall(rhomb.save_game, slot, summary and summary())
  if not is_saved then return complain("not_saved", why) end
  is_stale = true
  ui.toast(say "saved")
end

---@param slot string
function slots.load(slot)
  local is_found, why = pcall(rhomb.load_game, slot)
  if not is_found then complain("not_loaded", why) end
end

---@param slot string
---@param save SaveInfo?
---@return boolean is_pressed
local function card(slot, save)
  local number, theme = slot:match "^slot (%d+)$", ui.theme
  local name = number and say "slot" .. " " .. number
    or say(slot == "save" and "quick_slot" or slot)
  local small = { size = theme.size * 0.85, color = theme.faint }
  return ui.button(function()
    ui.row({ gap = 16 }, function()
      ui.column({ style = "well", padding = 3, width = 150, height = 87 }, function()
        if save and save.picture then ui.image(save.picture, { width = 144, height = 81 }) end
      end)
      ui.column({ grow = true, gap = 4 }, function()
        ui.label(name, { bold = true })
        if doomed == slot then
          ui.label(say "confirm_replace", { color = theme.accent })
        elseif save and type(save.summary) == "string" then
          ui.label(save.summary)
        end
        ui.label(save and save.date or say "empty", small)
      end)
    end)
  end)
end

---@param slot string
local function offer(slot)
  local save
  for _, own in ipairs(saves) do
    if own.slot == slot then save = own end
  end
  if not card(slot, save) then return end
  doomed = save and doomed ~= slot and slot or nil
  if not doomed then slots.save(slot) end
end

---@param is_for_saving boolean
function slots.page(is_for_saving)
  if is_stale then slots.refresh() end
  ui.scroll({ max_height = 480 }, function()
    for number = 1, is_for_saving and count or 0 do
      offer("slot " .. number)
    end
    for _, save in ipairs(is_for_saving and {} or saves) do
      if card(save.slot, save) then slots.load(save.slot) end
    end
  end)
end

return slots
