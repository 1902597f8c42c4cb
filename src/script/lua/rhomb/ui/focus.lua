-- Which widget the pointer is over, and which the keys go to. A widget that takes input is an item,
-- and is known from tick to tick by its window and its number in that.

local context = require "rhomb.ui.context"
local input = require "rhomb.ui.input"
local theme = require("rhomb.ui.theme").values

local focus = {
  window = nil, ---@type UiWindow? That the keys go to.
  pointed_window = nil, ---@type UiWindow?
  pointed = nil, ---@type UiNode? The item under the pointer, as it was in the last tick.
  is_typing = false,
}

local held_window, held_number ---@type UiWindow?, integer? Where the button went down.

---@param file string|false|nil
local function play(file)
  if file then rhomb.play(file) end
end

---@param node UiNode
---@return boolean
local function can_focus(node) return not (node.options.disabled or node.is_skipped) end

---Whether the pointer is on a part of it that a scrolling area shows.
---@param node UiNode
---@return boolean
local function is_pointed(node)
  return input.is_over(node) and (not node.group or is_pointed(node.group))
end

---Marks the windows that input can reach, and gives the keys to one of them.
---@param windows UiWindow[]
local function rank(windows)
  local is_active, top, keeps = true, nil, false
  for i = #windows, 1, -1 do
    local window = windows[i]
    local options = window.options
    window.is_active = is_active
    window.has_keys = is_active and (options.modal or options.keys or window.is_typing) == true
    if window.has_keys and not top then top = window end
    if window.has_keys and window == focus.window then keeps = true end
    if options.modal then is_active = false end
  end
  if not keeps or (top and top.age == 0) then focus.window = top end
end

---@param window UiWindow
---@param number integer
local function move_to(window, number)
  if window.has_keys and (focus.window ~= window or window.focus ~= number) then
    play(theme.move_sound)
    focus.window = window
  end
  window.focus = number
end

---Before the windows of a tick.
function focus.begin()
  local current = focus.window and focus.window.items[focus.window.focus]
  focus.is_typing = current ~= nil and current.takes_text == true
  if not input.is_down then held_window = nil end
  input.read(focus.window ~= nil, focus.is_typing)
  focus.pointed_window, focus.pointed = nil, nil
  for _, window in ipairs(context.last_windows) do
    if window.is_active and window.is_solid and input.is_over(window.root) then
      focus.pointed_window = window
    end
  end
  local window = focus.pointed_window
  for _, item in ipairs(window and window.items or context.none) do
    if is_pointed(item) then focus.pointed = item end
  end
  local item = focus.pointed
  if input.went_down then
    held_window, held_number = item and window, item and item.number
  end
  if not (window and item and can_focus(item)) then return end
  local glides = input.has_moved and not (held_window or focus.is_typing or item.takes_text)
  if input.went_down or glides then move_to(window, item.number) end
end

---Forgets that the left button went down on an item.
function focus.let_go() held_window = nil end

---Makes a node an item. It gains `last`, its node of the last tick, and the flags `is_focused`,
---`is_pointed`, `is_lit`, `is_held` and `is_clicked`.
---@param node UiNode
---@return UiNode
function focus.add(node)
  local window = context.window --[[@as UiWindow]]
  local number = #window.items + 1
  local last = window.last_items[number] ---@type UiNode?
  window.items[number], node.number, node.group = node, number, window.group
  if last then last.last = nil end
  if last and last.draw ~= node.draw then last = nil end
  node.last, node.wants_focus = last, node.options.focus
  if node.wants_focus and not (last and last.wants_focus) then
    window.focus, window.has_stepped = number, true
  end
  if not last then return node end
  node.is_pointed = last == focus.pointed
  if node.options.disabled then return node end
  node.is_focused = window == focus.window and number == window.focus
  -- Where the focus follows the pointer, that alone is lit.
  local is_apart = not window.has_keys or focus.is_typing or not can_focus(last) or last.takes_text
  node.is_lit = node.is_pointed and is_apart and not input.by_keys
  if window == held_window and number == held_number then
    node.is_held = input.is_down
    node.is_clicked = node.is_pointed and not input.is_down
  end
  return node
end

---Whether an item is clicked, accepted, or pressed by its own key.
---@param node UiNode
---@return boolean
function focus.is_pressed(node)
  local key, window = node.options.key, context.window --[[@as UiWindow]]
  local is_pressed = node.is_clicked or (node.is_focused and input.take "accept") or false
  if key and not node.options.disabled then
    rhomb.claim { keys = key }
    if node.last and window.is_active and not input.is_spent and rhomb.pressed(key) then
      input.take_all()
      is_pressed = true
    end
  end
  if is_pressed then play(theme.press_sound) end
  return is_pressed ~= false
end

---Once a window's body has run, its focus is on an item that can have it.
---@param window UiWindow
function focus.settle(window)
  local items = window.items
  local start = math.min(window.focus, #items)
  for step = 0, #items - 1 do
    local item = items[(start - 1 + step) % #items + 1]
    if can_focus(item) then
      local options = window.options
      local has_keys = window == focus.window or (window.age == 0 and options.modal)
      window.focus, item.is_lit = item.number, item.is_lit or has_keys
      return
    end
  end
end

---How far `to` is in a direction: or nil, if it does not lie that way.
---@param from UiNode
---@param to UiNode
---@param way { along: string, length: string, across: string, breadth: string, sign: integer }
---@param wraps boolean Those that lie the other way count, the farthest first.
---@return number?
local function distance(from, to, way, wraps)
  local along, length, across, breadth = way.along, way.length, way.across, way.breadth
  local ahead = way.sign > 0 and to[along] - from[along] - from[length]
    or from[along] - to[along] - to[length]
  local offset = to[across] - from[across]
  local aside = math.max(offset - from[breadth], -offset - to[breadth])
  if (ahead < 0 and not wraps) or (along == "x" and aside >= 0 and to.window == from.window) then
    return nil
  end
  local start = theme.direction == "rtl" and along == "y" and to.width - from.width or 0
  return ahead + 2 * math.max(aside, 0) + math.abs(offset + start) / 1000
end

local ways = {
  { name = "up", along = "y", length = "height", across = "x", breadth = "width", sign = -1 },
  { name = "down", along = "y", length = "height", across = "x", breadth = "width", sign = 1 },
  { name = "left", along = "x", length = "width", across = "y", breadth = "height", sign = -1 },
  { name = "right", along = "x", length = "width", across = "y", breadth = "height", sign = 1 },
}

---@param items UiNode[]
---@param from UiNode
---@param way table
---@return UiNode?
local function neighbor(items, from, way)
  -- Within its own scrolling area first, then among all that show, and at last round the end.
  for round = 1, way.along == "y" and 3 or 2 do
    local best, least = nil, math.huge
    for _, item in ipairs(items) do
      local counts = round == 3 or (round == 2 and not item.is_hidden)
      if item ~= from and (counts or (from.group and item.group == from.group)) then
        local own = distance(from, item, way, round == 3)
        if own and own < least then
          best, least = item, own
        end
      end
    end
    if best then return best end
  end
end

---@param from UiNode
---@param pick fun(items: UiNode[], index: integer): UiNode?
local function step(from, pick)
  local items, index = {}, 1
  for _, window in ipairs(context.windows) do
    for _, item in ipairs(window.has_keys and window.items or context.none) do
      item.window = window
      if can_focus(item) then items[#items + 1] = item end
      if item == from then index = #items end
    end
  end
  local to = #items > 0 and pick(items, index)
  if not to then return end
  move_to(to.window, to.number)
  to.window.has_stepped = true
end

---After the windows of a tick. Keys that no widget took move the focus, and the next tick's input
---is claimed.
function focus.finish()
  rank(context.windows)
  local from = focus.window and focus.window.items[focus.window.focus]
  if from then
    for _, way in ipairs(ways) do
      if input.take(way.name) then step(from, function(all) return neighbor(all, from, way) end) end
    end
    if input.take "next" then
      local by = rhomb.held "shift" and -1 or 1
      step(from, function(all, index) return all[(index - 1 + by) % #all + 1] end)
    end
  end
  if focus.window then rhomb.claim { keys = true } end
  for _, window in ipairs(context.windows) do
    local root = window.root
    if window.options.modal then
      rhomb.claim { mouse = true }
    elseif window.is_solid then
      rhomb.claim { mouse = { root.x, root.y, root.width, root.height } }
    end
  end
end

return focus
