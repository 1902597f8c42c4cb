-- Items, the bag, and the paper doll: each thing that is worn is a layer over its wearer.

local maps = require "maps"
local state = require "state"
local ui = require "rhomb.ui"
local words = require "words"

local items = {
  bag_size = 24,
  parts = { "body", "head", "shield", "weapon" }, -- Their layers are drawn in this order.
  icons = rhomb.image("art/icons.png", 64, 64),
  ---@type table<string, { icon: integer, part: string?, attack: integer?, armor: integer?,
  ---heals: integer? }>
  kinds = {
    sword = { icon = 1, part = "weapon", attack = 2 },
    axe = { icon = 2, part = "weapon", attack = 3 },
    tunic = { icon = 3, part = "body", armor = 1 },
    mail = { icon = 4, part = "body", armor = 2 },
    hat = { icon = 5, part = "head" },
    helmet = { icon = 6, part = "head", armor = 1 },
    shield = { icon = 7, part = "shield", armor = 1 },
    potion = { icon = 8, heals = 10 },
    bell = { icon = 9 },
  },
}

---Takes off all that a figure wears, and puts these on.
---@param figure Thing
---@param worn string[]
function items.dress(figure, worn)
  local data = figure.data
  for _, layer in ipairs(data.layers or {}) do
    layer:remove()
  end
  data.layers, data.attack, data.armor = {}, 2, 0
  for i, item in ipairs(worn) do
    data.layers[i] = figure.world:spawn { parent = figure, sprite = "art/" .. item .. ".json" }
    data.attack = data.attack + (items.kinds[item].attack or 0)
    data.armor = data.armor + (items.kinds[item].armor or 0)
  end
end

---@return string[]
function items.worn()
  local worn = {}
  for _, part in ipairs(items.parts) do
    worn[#worn + 1] = state.bag[part] and state.bag[part].item
  end
  return worn
end

---The first slot of the bag that holds this; or with nil, the first that is empty.
---@param item string?
---@return integer?
function items.find(item)
  for slot = 1, items.bag_size do
    if (state.bag[slot] and state.bag[slot].item) == item then return slot end
  end
end

---@param slot integer|string
---@param stack Stack?
---@return boolean
local function fits(slot, stack)
  return type(slot) == "number" or not stack or items.kinds[stack.item].part == slot
end

---@param from integer|string
---@param to integer|string
---@return boolean
function items.can_swap(from, to) return fits(to, state.bag[from]) and fits(from, state.bag[to]) end

---@param from integer|string
---@param to integer|string
function items.swap(from, to)
  state.bag[from], state.bag[to] = state.bag[to], state.bag[from]
  items.dress(state.hero, items.worn())
end

---Drinks it, puts it on, or takes it off.
---@param slot integer|string
function items.use(slot)
  local stack, data = state.bag[slot], state.hero.data
  if not stack then return end
  local kind = items.kinds[stack.item]
  if kind.part then
    local other = slot == kind.part and items.find(nil) or kind.part
    if other then items.swap(slot, other) end
  elseif kind.heals and data.health < data.most_health then
    data.health, stack.count = math.min(data.health + kind.heals, data.most_health), stack.count - 1
    if stack.count == 0 then state.bag[slot] = nil end
    state.hero:flash("green", 0.4)
  end
end

---What can be worn is put on, if nothing is worn in its place.
---@param item string
---@return boolean has_room
function items.give(item)
  local part = items.kinds[item].part
  local slot = not part and items.find(item) or items.find(nil)
  if not slot then return false end
  state.bag[slot] = { item = item, count = 1 + (state.bag[slot] and state.bag[slot].count or 0) }
  if part and not state.bag[part] then items.swap(slot, part) end
  ui.toast({ words.get "found", { words.get(item), color = ui.theme.accent } }, 2.5)
  rhomb.play("sound/take.wav")
  return true
end

---@param item string
---@param owner Thing
function items.drop(item, owner)
  local loot = owner.world:spawn { class = "Loot", at = owner, frame = items.kinds[item].icon }
  loot.data.item = item
  loot:emit("sparkle", 4)
end

---In Tiled, a chest's `holds` lists its items.
---@param chest Thing
function items.open(chest)
  for item in chest.properties.holds:gmatch "%S+" do
    if not items.give(item) then items.drop(item, state.hero) end
  end
  chest.data.is_empty, chest.tint = true, "gray"
  chest:emit(nil)
end

for _, world in ipairs(maps.all) do
  world:define {
    class = "Loot",
    sprite = "art/loot.png",
    frame_size = { 28, 28 },
    frame_duration = 0,
  }
  for _, chest in ipairs(world:things("Chest")) do
    chest:emit("sparkle", 5)
  end
  world:on("touch", "hero", "Loot", function(_, loot)
    if items.give(loot.data.item) then loot:remove() end
  end)
end

items.dress(state.hero, {})

return items
