-- The island and the state, which all other files share.

---@class ColonyState
---@field wood integer
---@field cottages integer
---@field selected Thing[]
---@field is_building boolean
local state = rhomb.state { wood = 200, cottages = 0, selected = {}, is_building = false }

return {
  world = rhomb.island { width = 512, height = 512, seed = 3 },
  state = state,
  settlers = 200,
  cottage_cost = 200,
  cottages_to_win = 12,
}
