-- All that goes into saves, beside the maps themselves.

---@class Stack
---@field item string
---@field count integer

---@class State
---@field hero Thing
---@field name string
---@field is_named? boolean
---@field bag table<integer|string, Stack?> By a slot's number, or by the part of the body.
---@field line? string The line of talk.lua that is being spoken.
---@field has_quest? boolean
---@field target? Thing What the hero was sent to by a click.
---@field is_travelling? boolean
local state = rhomb.state { name = "", bag = {} }

return state
