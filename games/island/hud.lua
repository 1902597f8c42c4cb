-- Hearts, the bag, the goal and hints.

local island = require "island"
local errands = require "errands"
local guards = require "guards"
local menu = require "rhomb.menu"
local story = require "story"
local ui = require "rhomb.ui"
local state, hero, camera = island.state, island.hero, island.camera

local icons = rhomb.image("art/icons.png", 64, 64)
local gold = ui.theme.accent
local seconds_of_help = 20

---An arrow over the goal, or at the screen's edge on the way to it.
---@param canvas Canvas
---@param goal Thing
local function point_at(canvas, goal)
  local tip = camera:project(goal.position + { 0, 0, math.min(goal.size.z, 2) + 0.3 })
  if not tip then return end
  local middle = rhomb.vector(canvas.width / 2, canvas.height / 2)
  local step = tip - middle
  local excess = math.max(math.abs(step.x) / (middle.x - 30), math.abs(step.y) / (middle.y - 80))
  local way = excess > 1 and step:normalized() or rhomb.vector(0, 1)
  tip = middle + step / math.max(excess, 1) - way * (4 + 4 * math.sin(rhomb.time * 6))
  local across = rhomb.vector(way.y, -way.x)
  for _, own in ipairs { { 3, "#a0000000" }, { 0, gold } } do
    local base = tip - way * (22 + own[1] / 2)
    canvas:polygon(
      { tip + way * own[1], base + across * (11 + own[1]), base - across * (11 + own[1]) },
      own[2]
    )
  end
end

---@param canvas Canvas
local function mark_guards(canvas)
  for _, guard in ipairs(guards.all) do
    local sign = ({ chasing = "!", searching = "?" })[guard.data.mood]
    local head = sign and camera:project(guard.position + { 0, 0, 1.8 })
    if head then
      local color = sign == "!" and "red" or gold
      canvas:text(
        head.x,
        head.y - 32,
        sign,
        { size = 28, bold = true, color = color, align = "center", shadow = "black" }
      )
    end
  end
end

local function bag()
  ui.row({ gap = 4 }, function()
    for heart = 1, island.most_hearts do
      ui.image(icons, { frame = heart <= state.hearts and 1 or 2, width = 34 })
    end
    ui.space(6)
    ui.image(icons, { frame = 3, width = 34, tooltip = "Wood" })
    ui.label(state.wood, { size = 22, bold = true })
    if state.keg then ui.image(icons, { frame = 4, width = 34, tooltip = "A keg of powder" }) end
    if state.lens then ui.image(icons, { frame = 5, width = 34, tooltip = "The lens" }) end
  end)
end

---A key's cap, and what the key does.
---@param action string
---@param text string
local function hint(action, text)
  ui.row({}, function()
    ui.column(
      { style = "knob", padding = 2 },
      function()
        ui.label("  " .. menu.key_of(action) .. "  ", { size = 15, bold = true, color = "#1c2130" })
      end
    )
    ui.label(text, { size = 17 })
  end)
end

---@param canvas Canvas
local function hints(canvas)
  local _, use = errands.at_hand()
  local feet = camera.view == "isometric" and camera:project(hero)
    or rhomb.vector(canvas.width / 2, canvas.height * 0.6)
  if use then
    local options =
      { at = feet, origin = { 0.5, 0 }, offset = { 0, 18 }, style = "tip", solid = false }
    ui.window("use", options, function() hint("use", use.label) end)
  end
  if rhomb.time < state.remark_until then
    local options =
      { at = "bottom", offset = { 0, -20 }, style = "tip", padding = 14, solid = false }
    ui.window("remark", options, function() ui.label(state.remark) end)
  end
  if rhomb.time > seconds_of_help then return end
  ui.window("help", { at = "left", style = "tip", padding = 12, solid = false }, function()
    ui.label("Click to walk", { size = 17 })
    hint("use", "Use")
    hint("view", "First person")
    hint("open_menu", "Menu")
  end)
end

ui.on_hud(function(canvas)
  if rhomb.paused then return end
  local text, goal = story.goal()
  mark_guards(canvas)
  if goal and not state.talk then point_at(canvas, goal) end
  ui.window("bag", { at = "top_left", padding = 10 }, bag)
  ui.window(
    "goal",
    { at = "top_right", padding = 14, gap = 2, width = 290, solid = false },
    function()
      ui.label("GOAL", { size = 13, bold = true, color = gold })
      ui.label(text)
    end
  )
  if not state.talk then hints(canvas) end
end)
