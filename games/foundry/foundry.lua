-- The world, the hero and the state, which all other files share.

local world = rhomb.load("foundry.tmx")

---@class FoundryState
---@field health integer
---@field card? boolean
---@field deadline? number When all blows up, once the core is shot.
---@field ending? "won"|"lost"
---@field one_bit boolean
---@field fired_at number
---@field hurt_at number
---@field remark string
---@field remark_until number
local state = rhomb.state {
  health = 100,
  one_bit = false,
  fired_at = -1,
  hurt_at = -1,
  remark = "WASD: walk   Mouse: aim and fire\nB: one bit   Esc: menu",
  remark_until = 8,
}

local hero = world:spawn { id = "hero", at = "start", speed = 4.5 }

local foundry = {
  world = world,
  state = state,
  hero = hero,
  camera = world:camera {
    view = "first_person",
    follow = hero,
    weapon = world:define {
      sprite = "art/blaster.png",
      frame_size = { 64, 80 },
      frame_duration = 0,
      anchor = { 32, 70 },
    },
  },
  ---What a shot does, by the class of what it hits.
  ---@type table<string, fun(thing: Thing)>
  when_shot = {},
}

---A thing that the map must have.
---@param name string
---@return Thing
function foundry.get(name) return assert(world:find(name), "the map has no " .. name) end

---@param text string
function foundry.say(text)
  state.remark, state.remark_until = text, rhomb.time + 3
end

---@param ending "won"|"lost"
function foundry.finish(ending)
  state.ending = ending
  rhomb.paused = true
  rhomb.music(nil)
  rhomb.play(ending == "won" and "sound/win.ogg" or "sound/lose.ogg")
end

---@param damage integer
function foundry.hurt(damage)
  state.health = math.max(state.health - damage, 0)
  state.hurt_at = rhomb.time
  rhomb.play("sound/hurt.wav")
  if state.health == 0 then foundry.finish("lost") end
end

return foundry
