-- What shows while the game is paused, or over.

local island = require "island"
local state = island.state

local menu = {}

local trouble ---@type string?

---An error without its place in the script.
---@param why any
---@return string
local function cause_of(why) return (why:gsub("^.-_game: ", "")) end

---Shows it in play, and in the menu.
---@param text string
local function complain(text)
  trouble = text
  island.say(text)
end

local function save()
  local is_saved, why = pcall(rhomb.save_game)
  if not is_saved then return complain("Not saved: " .. cause_of(why)) end
  trouble = nil
  island.say("Saved.")
end

local function load()
  if not rhomb.has_save() then return island.say("Nothing is saved yet.") end
  local is_found, why = pcall(rhomb.load_game)
  if not is_found then complain("Not loaded: " .. cause_of(why)) end
end

rhomb.on("lost", function(what, cause)
  if cause ~= "code" then complain("Not kept: " .. what) end
end)

rhomb.key("f5", save)
rhomb.key("f9", load)

---@class Entry
---@field label string
---@field key string
---@field act fun()

---@return string title
---@return string text
---@return Entry[]
local function page()
  local entries = {
    { label = "New game (N)", key = "new", act = function() rhomb.restart() end },
    { label = "Quit (Q)", key = "q", act = rhomb.quit },
  }
  if rhomb.has_save() then
    table.insert(entries, 1, { label = "Load (F9)", key = "pad x", act = load })
  end
  if state.ending == "won" then
    local seconds = math.floor(rhomb.time)
    return "The light is back",
      ("The boats come home. It took you %d:%02d."):format(seconds // 60, seconds % 60),
      entries
  elseif state.ending then
    return "The raiders have won", "With your lantern out, they see only what is near.", entries
  end
  local function resume() rhomb.paused = false end
  table.insert(entries, 1, { label = "Go on (Esc)", key = "pad b", act = resume })
  table.insert(entries, 2, {
    label = "Save (F5)",
    key = "left shoulder",
    act = function()
      resume()
      save()
    end,
  })
  return "The Dark Lighthouse",
    "L: lantern    Z, X: turn    Wheel: zoom    F11: full screen",
    entries
end

rhomb.actions { new = { "n", "pad y" } }

---@param ui Canvas
function menu.draw(ui)
  local title, text, entries = page()
  local middle, height = ui.width / 2, 124 + 48 * #entries
  local top = (ui.height - height) / 2
  ui:clear("#60000000")
  ui:panel(middle - 250, top, 500, height)
  ui:text(middle, top + 20, title, { size = 32, bold = true, color = "#ffd870", align = "center" })
  ui:text(middle, top + 70, text, { align = "center" })
  if trouble then
    local options = { width = 500, align = "center", color = "#ffc0b0", shadow = "black" }
    ui:text(middle - 250, top + height + 8, trouble, options)
  end
  for i, entry in ipairs(entries) do
    if ui:button(middle - 110, top + 62 + 48 * i, 220, 40, entry.label, { key = entry.key }) then
      entry.act()
    end
  end
end

return menu
