-- The status bar, from the WAD's own pictures; and what shows when a level ends.

local monsters = require "monsters"
local purge = require "purge"
local world, state, hero = purge.world, purge.state, purge.hero

local bar = world:graphic("STBAR")
local carried = "health armor bullets shells has_shotgun has_chaingun gun from_above"
local key_pictures = { blue = "STKEYS0", yellow = "STKEYS1", red = "STKEYS2" }

rhomb.screen { title = "Purge" }
rhomb.actions { go_on = { "enter", "pad a" }, pause = { "escape", "pad start" } }

rhomb.key("pause", function()
  if state.health > 0 and not state.next_level then rhomb.paused = not rhomb.paused end
end)
rhomb.key("f5", function() purge.say(pcall(rhomb.save_game) and "Saved." or "Not saved.") end)
rhomb.key("f9", function()
  if not pcall(rhomb.load_game) then purge.say("Not loaded.") end
end)

rhomb.on("start", function(how)
  if how == "load" then purge.say("Loaded.") end
end)

rhomb.key("go_on", function()
  if state.health == 0 then rhomb.restart { level = state.level, from_above = state.from_above } end
  if not state.next_level then return end
  local kept = { level = state.next_level, remark = state.next_level }
  for name in carried:gmatch("%S+") do
    kept[name] = state[name]
  end
  rhomb.restart(kept)
end)

---@param ui Canvas
---@param y number
---@param text string
local function banner(ui, y, text)
  ---@type TextOptions
  local options = { font = "pixel", size = 8 * math.max(ui.height // 300, 1), align = "center" }
  local width, height = ui:measure(text, options)
  ui:rect((ui.width - width) / 2 - 6, y - 6, width + 12, height + 12, "#b0000000")
  ui:text(ui.width / 2, y, text, options)
end

---Places are in the bar's own pixels.
---@param ui Canvas
local function draw_bar(ui)
  local scale = math.max(math.min(ui.width // bar.width, ui.height // 240), 1)
  local left, top = (ui.width - bar.width * scale) // 2, ui.height - bar.height * scale
  ---@param x number Of its right edge.
  ---@param y number
  ---@param name string
  local function put(x, y, name)
    local options = { scale = scale, origin = { 1, 0 } }
    ui:image(left + x * scale, top + y * scale, world:graphic(name), options)
  end
  ---@param x number
  ---@param value integer
  local function number(x, value)
    local digits = tostring(value):reverse()
    for place = 1, #digits do
      put(x - 14 * (place - 1), 3, "STTNUM" .. digits:sub(place, place))
    end
  end
  ui:image(left, top, bar, { scale = scale })
  number(44, state.gun == "shotgun" and state.shells or state.bullets)
  number(90, state.health)
  put(104, 3, "STTPRCNT")
  number(138, math.min(state.kills, 99))
  number(221, state.armor)
  put(235, 3, "STTPRCNT")
  local wounds = math.min((100 - math.min(state.health, 100)) // 20, 4)
  local glance = math.floor(rhomb.time) * 7 % 3
  put(172, 2, state.health == 0 and "STFDEAD0" or ("STFST%d%d"):format(wounds, glance))
  for index, key in ipairs(hero.keys) do
    put(246, 10 * index - 7, key_pictures[key])
  end
end

rhomb.on("hud", function(ui)
  if rhomb.time < state.hurt_at + 0.2 then ui:clear("#40ff2010") end
  draw_bar(ui)
  if state.next_level then
    local text = "%s is done, with %d of %d monsters.\nEnter: go on"
    banner(ui, ui.height / 3, text:format(state.level, state.kills, monsters.count))
  elseif state.health == 0 then
    banner(ui, ui.height / 3, "You died.\nEnter: try again")
  elseif rhomb.paused then
    banner(ui, ui.height / 3, "Paused\nEsc: go on   F5: save   F9: load")
  elseif rhomb.time < state.remark_until then
    banner(ui, ui.height / 30, state.remark)
  end
end)
