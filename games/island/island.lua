-- The world, the hero and the state, which all other files share.

local menu = require "rhomb.menu"

local world = rhomb.load("map/island.tmx")

---@class Errand What the hero can use: a thing, or the tree in a cell.
---@field place Vector
---@field thing? Thing

---@class IslandState
---@field hearts integer
---@field wood integer
---@field met_keeper? boolean
---@field keg? boolean The hero carries it.
---@field lantern? boolean The hero has it.
---@field bridge? "building"|"built"
---@field tower? "mined"|"ruined"
---@field lens? boolean The hero carries it.
---@field ending? "won"|"lost"
---@field dark number From 0 to 1.
---@field safe_until number
---@field errand? Errand Where the hero is going.
---@field talk? string What the keeper is saying.
---@field remark string
---@field remark_until number
local state = rhomb.state {
  hearts = 3,
  wood = 0,
  dark = 0,
  safe_until = 0,
  remark = "",
  remark_until = 0,
}

local hero = world:spawn {
  id = "hero",
  sprite = "art/hero.vox",
  voxels_per_cell = 20,
  frame_duration = 90,
  at = "start",
  speed = 4,
  shadow = true,
  silhouette = "#90a0d0ff",
}

local island = {
  world = world,
  state = state,
  hero = hero,
  camera = world:camera { mode = "look_ahead", follow = hero, cutaway = true, lead = 2 },
  most_hearts = 3,
  wood_for_bridge = 6,
}

---A thing that the map must have.
---@param name string
---@return Thing
function island.get(name) return assert(world:find(name), "the map has no " .. name) end

world:define { class = "Lens", sprite = "art/lens.vox", voxels_per_cell = 20 }

---Puts it before the tower.
function island.drop_lens()
  state.lens = nil
  local place = island.get("tower door").position + { 0.3, 0 }
  local glow = { color = "#a0e0ff", radius = 2.5 }
  world:spawn({ class = "Lens", at = place, light = glow }):emit("sparkle", 6)
end

---@param text string
function island.say(text)
  state.remark = text
  state.remark_until = rhomb.time + 2.5 + #text / 18
end

---@param ending "won"|"lost"
function island.finish(ending)
  state.ending = ending
  local seconds = math.floor(rhomb.time)
  if ending == "won" then
    local text = ("The boats come home. It took you %d:%02d."):format(seconds // 60, seconds % 60)
    menu.finish("The light is back", text)
  else
    menu.finish("The raiders have won", "With your lantern out, they see only what is near.")
  end
  rhomb.music(nil)
  rhomb.play(ending == "won" and "sound/win.ogg" or "sound/lose.ogg")
end

---@param remark string
---@return boolean lives
function island.hurt(remark)
  state.hearts = state.hearts - 1
  state.safe_until = rhomb.time + 2
  rhomb.play("sound/hurt.wav")
  island.camera:shake(10)
  island.say(remark)
  if state.hearts <= 0 then island.finish("lost") end
  return state.hearts > 0
end

return island
