-- A ghost of a cottage follows the pointer, and shows whether there is room for one.

local colony = require "colony"
local menu = require "rhomb.menu"
local ui = require "rhomb.ui"
local view = require "view"
local world, state = colony.world, colony.state

local building = {}

local ghost = world:spawn { class = "cottage", solid = false, opacity = 0.6, visible = false }

---A building's edges lie on those of cells.
---@param place Vector
---@return Vector
local function site_at(place)
  local half = ghost.size / 2
  local x, y = math.floor(place.x - half.x + 0.5), math.floor(place.y - half.y + 0.5)
  return world:ground { x + half.x, y + half.y }
end

function building.toggle() state.is_building = not state.is_building end

function building.place()
  if state.wood < colony.cottage_cost then
    local advice = "A cottage takes %d wood. Send settlers to a tree."
    return ui.toast(advice:format(colony.cottage_cost))
  end
  if not ghost.visible or not world:is_free(ghost, ghost) then
    return ui.toast("Something is in the way.")
  end
  local cottage = world:spawn { class = "cottage", at = ghost, scale = 0.3 }
  rhomb.tween(cottage, { scale = 1 }, { seconds = 0.6, ease = "back" })
  cottage:flash("white", 0.6)
  rhomb.play("built.wav")
  state.wood, state.cottages = state.wood - colony.cottage_cost, state.cottages + 1
  state.is_building = false
  if state.cottages == colony.cottages_to_win then
    rhomb.after(1, function() menu.finish("The village stands", "Everyone has a roof.") end)
  end
end

rhomb.on("hud", function()
  local hit = state.is_building and not rhomb.paused and view.ground()
  if ghost.visible ~= not not hit then ghost.visible = not ghost.visible end
  if not hit then return end
  ghost.position = site_at(hit.position)
  local is_free = world:is_free(ghost, ghost)
  ghost.tint = is_free and "white" or "#ff7060"
  local color = is_free and "#8040ff60" or "#80ff3020"
  world:draw_cells(ghost, ghost.size + { 0.5, 0.5 }, { color = color })
end)

return building
