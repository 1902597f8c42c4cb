-- The stock, the buttons and the minimap.

local building = require "building"
local colony = require "colony"
local menu = require "rhomb.menu"
local orders = require "orders"
local ui = require "rhomb.ui"
local view = require "view"
local world, state = colony.world, colony.state

local minimap = world:camera { at = world.size / 2, seconds = 0, visible = false }
local settlers = world:things("settler")

local function toggle_speed() rhomb.time_scale = rhomb.time_scale == 1 and 4 or 1 end
rhomb.key("speed", toggle_speed)

---A second camera fills this part of the HUD with the whole island.
---@param canvas Canvas
---@param x number
---@param y number
---@param width number
---@param height number
local function draw_minimap(canvas, x, y, width, height)
  local across, down = canvas.width, canvas.height
  minimap.viewport = { x / across, y / down, width / across, height / down }
  minimap.zoom = math.max(width / (64 * world.size.x), 1 / 256)
  minimap.visible = true
  canvas:rect(x - 3, y - 3, width + 6, 3, "#1c2030")
  canvas:rect(x - 3, y + height, width + 6, 3, "#1c2030")
  canvas:rect(x - 3, y, 3, height, "#1c2030")
  canvas:rect(x + width, y, 3, height, "#1c2030")
  for _, settler in ipairs(settlers) do
    local dot = minimap:project(settler)
    if dot then canvas:rect(dot.x - 1, dot.y - 1, 2, 2, "yellow") end
  end
  local middle = minimap:project(view.camera.follow or "start")
  local half = rhomb.vector(across, down) * (minimap.zoom / view.camera.zoom / 2)
  if not middle then return end
  canvas:rect(middle.x - half.x, middle.y - half.y, 2 * half.x, 2 * half.y, "#80ffffff")
end

local function show_minimap()
  local across, down = ui.area({ width = 320, height = 160 }, draw_minimap)
  if not across then return end
  local x, y, width, height = table.unpack(minimap.viewport)
  local hit = minimap:pick(
    (x + across * width) * rhomb.width,
    (y + down * height) * rhomb.height,
    { ground = true }
  )
  if hit then view.look_at(hit.position) end
end

local function show_stock()
  ui.row({ gap = 28 }, function()
    ui.label("Wood: " .. state.wood)
    ui.label(("Cottages: %d of %d"):format(state.cottages, colony.cottages_to_win))
    ui.label("Selected: " .. #state.selected)
  end)
end

local function show_buttons()
  ---@param action string
  ---@param text string
  ---@param is_on boolean?
  local function button(action, text, is_on)
    return ui.button(text, { selected = is_on, tooltip = "Key: " .. menu.key_of(action) })
  end
  ui.row({}, function()
    if button("select_all", "Select all") then orders.select_all() end
    if button("build", "Cottage", state.is_building) then building.toggle() end
    if button("speed", "Speed x4", rhomb.time_scale > 1) then toggle_speed() end
  end)
  local hint = state.is_building and "Click to build. Right-click to put it away."
    or #state.selected > 0 and "Right-click or Enter: walk there, or fell trees."
    or "Drag a box, or hold Space and move."
  ui.label(hint, { size = 15 })
end

ui.on_hud(function()
  ui.window("stock", { at = "top_left", padding = 12 }, show_stock)
  ui.window("buttons", { at = "bottom_left", padding = 12 }, show_buttons)
  ui.window("minimap", { at = "bottom_right", padding = 0, style = false }, show_minimap)
end)
