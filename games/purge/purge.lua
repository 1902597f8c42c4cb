-- The level, the hero and the state, which all other files share.

---@class PurgeState
---@field level string
---@field health integer
---@field armor integer
---@field bullets integer
---@field shells integer
---@field has_shotgun boolean
---@field has_chaingun boolean
---@field gun string
---@field from_above boolean
---@field kills integer
---@field fired_at number
---@field hurt_at number
---@field remark string
---@field remark_until number
---@field next_level? string Once this one is won.
local state = rhomb.state {
  level = "E1M1",
  health = 100,
  armor = 0,
  bullets = 60,
  shells = 0,
  has_shotgun = false,
  has_chaingun = false,
  gun = "pistol",
  from_above = false,
  kills = 0,
  fired_at = -1,
  hurt_at = -1,
  remark = "WASD: walk   Mouse: aim and fire   E: use   Tab: from above",
  remark_until = 8,
}

local world = rhomb.load("freedoom1.wad", { level = state.level })
local hero = world:spawn { id = "hero", class = "player", at = "start", speed = 5.5 }

local purge = {
  state = state,
  world = world,
  hero = hero,
  camera = world:camera {
    follow = hero,
    view = state.from_above and "isometric" or "first_person",
    cutaway = true,
    stays_on_map = false,
  },
}

---@param text string
function purge.say(text)
  state.remark, state.remark_until = text, rhomb.time + 3
end

---Armour takes a third of it.
---@param damage integer
function purge.hurt(damage)
  if state.health == 0 then return end
  local absorbed = math.min(damage // 3, state.armor)
  state.armor = state.armor - absorbed
  state.health = math.max(state.health - damage + absorbed, 0)
  state.hurt_at = rhomb.time
  rhomb.play(state.health > 0 and "DSPLPAIN" or "DSPLDETH")
  if state.health == 0 then rhomb.paused = true end
end

---A sprite's frame by its letter.
---@param letter string
---@return integer
function purge.frame(letter) return letter:byte() - ("A"):byte() + 1 end

return purge
