-- Volumes and the full screen. They are kept in `rhomb.settings().menu`.

local say = require("rhomb.menu.words").get
local ui = require "rhomb.ui"

local settings = {}

-- What the game itself has set, of which the player's choices are shares.
local usual_volume, usual_buses = 1, {}

---@return { volume: number?, buses: table<string, number>, full_screen: boolean?,
---keys: table<string, string[]> }
function settings.stored() return rhomb.settings({ menu = { buses = {}, keys = {} } }).menu end

local stored = settings.stored()

local function apply_volumes()
  rhomb.volume = usual_volume * (stored.volume or 1)
  for bus, usual in pairs(usual_buses) do
    rhomb.buses { [bus] = usual * (stored.buses[bus] or 1) }
  end
end

---@param is_on boolean
local function set_full_screen(is_on)
  stored.full_screen = is_on
  rhomb.screen { full_screen = is_on }
end

function settings.setup()
  usual_volume, usual_buses = rhomb.volume, rhomb.buses()
  apply_volumes()
  rhomb.screen { full_screen = stored.full_screen }
end

---In each tick.
function settings.keep_up()
  if rhomb.pressed "f11" then set_full_screen(not rhomb.full_screen) end
end

---@param name string
---@param holder table
---@param key string
local function slider(name, holder, key)
  local old = holder[key] or 1
  ui.label(say(name))
  local new = ui.slider(old)
  ui.label(("%.0f%%"):format(new * 100), { align = "right", color = ui.theme.faint })
  if new == old then return end
  holder[key] = new
  apply_volumes()
end

function settings.page()
  ui.row({ columns = { 3, 5, 1.3 } }, function()
    slider("volume", stored, "volume")
    for bus in pairs(usual_buses) do
      slider(bus, stored.buses, bus)
    end
  end)
  local is_on = ui.check(say "full_screen", rhomb.full_screen)
  if is_on ~= rhomb.full_screen then set_full_screen(is_on) end
end

return settings
