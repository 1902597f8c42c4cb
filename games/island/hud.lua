-- Hearts, the bag, the goal, hints and the menu.

local island = require "island"
local errands = require "errands"
local guards = require "guards"
local menu = require "menu"
local story = require "story"
local state, hero, camera = island.state, island.hero, island.camera

local icons = rhomb.image("art/icons.png", 32, 32)
local gold = "#ffd870"

---Text in a panel of its own size, about x.
---@param ui Canvas
---@param x number
---@param y number Of its bottom edge.
---@param text string
---@param options TextOptions
local function caption(ui, x, y, text, options)
  if ui:measure(text, options) > ui.width - 80 then options.width = math.max(ui.width - 80, 40) end
  local width, height = ui:measure(text, options)
  local left, top = x - width / 2, y - height - 6
  -- A polygon, since a panel would swallow the clicks that are meant for the world.
  local low, high = rhomb.vector(left - 10, top - 6), rhomb.vector(left + width + 10, y)
  ui:polygon({ low, { high.x, low.y }, high, { low.x, high.y } }, "#c010141e")
  ui:text(left, top, text, options)
end

---@param ui Canvas
local function draw_bag(ui)
  ui:panel(12, 12, (state.keg or state.lens) and 234 or 196, 48)
  for heart = 1, island.most_hearts do
    ui:image(heart * 34 - 14, 20, icons, { frame = heart <= state.hearts and 1 or 2 })
  end
  ui:image(132, 17, icons, { frame = 3 })
  ui:text(168, 23, state.wood, { size = 22 })
  if state.keg or state.lens then ui:image(204, 17, icons, { frame = state.keg and 4 or 5 }) end
end

---An arrow over the goal, or at the screen's edge on the way to it.
---@param ui Canvas
---@param goal Thing
local function point_at(ui, goal)
  local tip = camera:project(goal.position + { 0, 0, math.min(goal.size.z, 2) + 0.3 })
  if not tip then return end
  local middle = rhomb.vector(ui.width / 2, ui.height / 2)
  local step = tip - middle
  local excess = math.max(math.abs(step.x) / (middle.x - 30), math.abs(step.y) / (middle.y - 80))
  local way = excess > 1 and step:normalized() or rhomb.vector(0, 1)
  tip = middle + step / math.max(excess, 1) - way * (4 + 4 * math.sin(rhomb.time * 6))
  local across = rhomb.vector(way.y, -way.x)
  for _, own in ipairs { { 3, "#a0000000" }, { 0, gold } } do
    local base = tip - way * (22 + own[1] / 2)
    ui:polygon(
      { tip + way * own[1], base + across * (11 + own[1]), base - across * (11 + own[1]) },
      own[2]
    )
  end
end

---@param ui Canvas
local function mark_guards(ui)
  for _, guard in ipairs(guards.all) do
    local sign = ({ chasing = "!", searching = "?" })[guard.data.mood]
    local head = sign and camera:project(guard.position + { 0, 0, 1.8 })
    if head then
      local color = sign == "!" and "red" or gold
      ui:text(
        head.x,
        head.y - 32,
        sign,
        { size = 28, bold = true, color = color, align = "center", shadow = "black" }
      )
    end
  end
end

---@param ui Canvas
local function draw_hints(ui)
  local text, goal = story.goal()
  if goal then point_at(ui, goal) end
  caption(ui, ui.width / 2, ui.width > 1000 and 52 or 104, text, { size = 20, color = gold })
  local _, use = errands.at_hand()
  local feet = camera.view == "isometric" and camera:project(hero)
    or rhomb.vector(ui.width / 2, ui.height * 0.6)
  if use then caption(ui, feet.x, feet.y + 50, "E: " .. use.label, {}) end
  if rhomb.time < state.remark_until then
    caption(ui, ui.width / 2, ui.height - 56, state.remark, { size = 18 })
  end
  local keys = "Click or WASD: walk    E: use    Tab: first person    C: camera    Esc: menu"
  ui:text(ui.width / 2, ui.height - 30, keys, { size = 14, align = "center", shadow = "black" })
end

rhomb.on("hud", function(ui)
  draw_bag(ui)
  if rhomb.paused then return menu.draw(ui) end
  mark_guards(ui)
  draw_hints(ui)
end)
