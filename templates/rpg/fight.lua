-- A blow lands on one frame of the swing. The hero and the skeletons fight by the same rules.

local items = require "items"
local maps = require "maps"
local menu = require "rhomb.menu"
local state = require "state"

local fight = { reach = 1.3 }

local hit_frame = 4

---@param figure Thing
---@param target? Thing Whom it turns to.
function fight.swing(figure, target)
  if figure.action then return end
  figure:stop()
  if target then figure:face(target) end
  figure:play("attack", { speed = figure == state.hero and 1 or 0.55 })
  figure.world:play("sound/swing.wav", figure)
end

---@param victim Thing
---@param attacker Thing
local function wound(victim, attacker)
  local data, world = victim.data, victim.world
  data.health = math.max(data.health - math.max(attacker.data.attack - data.armor, 1), 0)
  victim:flash(victim == state.hero and "red" or "white", 0.2)
  world:burst("sparks", victim.position + { 0, 0, 0.8 }, 12)
  world:play(victim == state.hero and "sound/hurt.wav" or "sound/chop.wav", victim)
  if victim == state.hero then maps.camera():shake(6) end
  if data.health > 0 then return end
  if victim == state.hero then
    rhomb.play("sound/lose.ogg")
    return menu.finish "lost"
  end
  world:burst({ preset = "dust", colors = { "#e4dec8" }, size = 4 }, victim, 40)
  if data.drops then items.drop(data.drops, victim) end
  victim:remove()
end

---@param figure Thing
---@param action string
---@param frame integer
local function on_frame(figure, action, frame)
  if action ~= "attack" or frame ~= hit_frame then return end
  local ahead = figure.position + rhomb.direction(figure.angle) * (fight.reach / 2)
  local foe = figure == state.hero and "Foe" or "hero"
  for _, victim in ipairs(figure.world:things_near(ahead, fight.reach / 2, foe)) do
    wound(victim, figure)
  end
end

for _, world in ipairs(maps.all) do
  -- In Tiled they are points, which may have `health`, `wears` and `drops`.
  for _, point in ipairs(world:things("Skeleton")) do
    local own, worn = point.properties, {}
    local foe = world:spawn {
      class = "Foe",
      sprite = "art/skeleton.json",
      at = point,
      speed = 2,
      shadow = true,
    }
    foe.data = { health = own.health or 10, most_health = own.health or 10, drops = own.drops }
    for item in (own.wears or "sword"):gmatch "%S+" do
      worn[#worn + 1] = item
    end
    items.dress(foe, worn)
  end
  world:on("frame", on_frame)
end

rhomb.every(0.4, function()
  local hero = state.hero
  for _, foe in ipairs(hero.world:things("Foe")) do
    if foe:distance(hero) < fight.reach then
      if math.random() < 0.5 then fight.swing(foe, hero) end
    elseif not foe.action and foe:sees(hero, 6) then
      foe:walk_to(hero)
    end
  end
end)

return fight
