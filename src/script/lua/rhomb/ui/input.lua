-- The player's input, as the few intents that widgets understand.

local context = require "rhomb.ui.context"

local input = {
  ---The keys of each intent. A game may replace any of these lists.
  keys = {
    up = { "up", "key w", "pad up", "left stick up" },
    down = { "down", "key s", "pad down", "left stick down" },
    left = { "left", "key a", "pad left", "left stick left" },
    right = { "right", "key d", "pad right", "left stick right" },
    next = { "tab" },
    accept = { "enter", "space", "pad a" },
    grab = { "space", "pad x" },
    cancel = { "escape", "pad b" },
  },
  x = -1,
  y = -1,
  has_pointer = true,
  has_moved = false,
  went_down = false, -- The left button, as in the next.
  is_down = false,
  wheel = 0,
  pressed = {}, ---@type string[]
  typed = {}, ---@type Typed[]
  by_keys = false, -- The pointer has been still since a key was last used.
  by_gamepad = false, -- The last press was on one.
  is_spent = false, -- A widget has used this tick's keys.
}

local names = { "up", "down", "left", "right", "next", "accept", "grab", "cancel" }
local repeats = { up = true, down = true, left = true, right = true, next = true }
local repeat_delay, repeat_period = 22, 5 -- In ticks.

local intents = {} ---@type table<string, string> The key of each that is waiting to be taken.
local repeating ---@type { name: string, key: string, since: integer }?

---@param key string
---@return any
local function prints(key) return key == "space" or utf8.len(key) == 1 or key:find "^key " end

---@param key string
---@return boolean
function input.is_of_gamepad(key)
  return (key:find "^pad " or key:find " stick" or key:find "shoulder$" or key:find "trigger$")
    ~= nil
end

---@param is_typing boolean
local function read_intents(is_typing)
  for _, name in ipairs(names) do
    for _, key in ipairs(input.keys[name]) do
      if rhomb.pressed(key) and not (is_typing and prints(key)) then
        intents[name], input.by_keys = key, true
        if repeats[name] then repeating = { name = name, key = key, since = context.tick } end
      end
    end
  end
end

---@param wants_keys boolean
---@param is_typing boolean Keys that print then mean nothing else.
function input.read(wants_keys, is_typing)
  local now, mouse = rhomb.input(), rhomb.mouse
  input.pressed, input.typed, input.wheel = now.pressed, now.typed, now.wheel
  -- The first two ticks only learn where it is.
  input.has_moved = (mouse.x ~= input.x or mouse.y ~= input.y)
    and input.has_pointer == now.has_pointer
    and context.tick > 2
  input.x, input.y, input.has_pointer = mouse.x, mouse.y, now.has_pointer
  input.went_down, input.is_down = rhomb.pressed "mouse left", rhomb.held "mouse left"
  if input.has_moved or input.went_down then input.by_keys = false end
  if now.pressed[1] then input.by_gamepad = input.is_of_gamepad(now.pressed[1]) end
  input.is_spent, intents = false, {}
  for _, key in ipairs(is_typing and now.pressed or context.none) do
    input.is_spent = input.is_spent or prints(key)
  end
  if repeating and not (wants_keys and rhomb.held(repeating.key)) then repeating = nil end
  if repeating then
    local ticks = context.tick - repeating.since - repeat_delay
    if ticks >= 0 and ticks % repeat_period == 0 then intents[repeating.name] = repeating.key end
  end
  if wants_keys and #now.pressed > 0 then read_intents(is_typing) end
end

---The key by which the player asked for it, if they did. No other widget then hears of that key.
---@param name string
---@return string?
function input.take(name)
  local key = intents[name]
  if key then
    input.is_spent = true
    for other, own in pairs(intents) do
      if own == key then intents[other] = nil end
    end
  end
  return key
end

---Takes all of this tick's keys.
function input.take_all()
  input.is_spent, intents, repeating = true, {}, nil
end

---Takes a step along the reading direction.
---@param direction string
---@return integer step 1, -1 or 0.
function input.take_step(direction)
  local step = input.take "right" and 1 or input.take "left" and -1 or 0
  return direction == "rtl" and -step or step
end

---@param node UiNode
---@return boolean
function input.is_over(node)
  local x, y = input.x - node.x, input.y - node.y
  return input.has_pointer and x >= 0 and y >= 0 and x < node.width and y < node.height
end

return input
