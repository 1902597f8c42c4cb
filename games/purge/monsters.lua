-- Monsters wake when they see or hear the hero. Then they close in, and shoot, throw or bite.

local endings = require "endings"
local purge = require "purge"
local world, state, hero = purge.world, purge.state, purge.hero

---@class MonsterKind
---@field health integer
---@field speed number
---@field damage integer
---@field frames string The first and the last of its attack, its pain, and the same of its death.
---@field cry string
---@field last_cry string
---@field attack string "bullet", "bite", or the sprite of what it throws.
---@field drops? string

---@type table<string, MonsterKind>
local kinds = {}
for class, row in pairs {
  POSS = { 20, 1.4, 5, "EFGHL", "DSPOSIT1", "DSPODTH1", "bullet", "CLIP" },
  SPOS = { 30, 1.5, 9, "EFGHL", "DSPOSIT2", "DSPODTH2", "bullet", "SHOT" },
  CPOS = { 70, 1.5, 12, "EFGHN", "DSPOSIT2", "DSPODTH2", "bullet", "MGUN" },
  TROO = { 60, 1.6, 10, "EGHIM", "DSBGSIT1", "DSBGDTH1", "BAL1" },
  SARG = { 150, 2.8, 14, "EGHIN", "DSSGTSIT", "DSSGTDTH", "bite" },
  SKUL = { 80, 3, 8, "CDEFK", "DSSKLATK", "DSFIRXPL", "bite" },
  HEAD = { 300, 1.5, 18, "BDEGL", "DSCACSIT", "DSCACDTH", "BAL2" },
  BOSS = { 700, 1.6, 28, "EGHIO", "DSBRSSIT", "DSBRSDTH", "BAL7" },
  CYBR = { 2000, 2, 45, "EFGHP", "DSCYBSIT", "DSCYBDTH", "MISL" },
  SPID = { 1800, 2, 20, "GHIJS", "DSSPISIT", "DSSPIDTH", "bullet" },
} do
  kinds[class] = {
    health = row[1],
    speed = row[2],
    damage = row[3],
    frames = row[4],
    cry = row[5],
    last_cry = row[6],
    attack = row[7],
    drops = row[8],
  }
end

local monsters = { count = 0 }
local ambush = 8 -- Of a thing's flags: it does not wake at a noise.
local seconds_a_frame = 0.14

for _, thing in ipairs(world:things()) do
  local kind = kinds[thing.class]
  -- Corpses have the classes of the living, and are low.
  if kind and thing.size.z > 0.5 then
    thing.id = "monster"
    thing.radius, thing.height, thing.step, thing.speed = 0.28, 0.875, 0.375, kind.speed
    thing.data.health, thing.data.ready_at = kind.health, 0
    monsters.count = monsters.count + 1
  end
end

---@param monster Thing
---@param index integer Into its kind's `frames`.
---@return integer
local function frame_of(monster, index)
  return purge.frame(kinds[monster.class].frames:sub(index, index))
end

---@param monster Thing
local function wake(monster)
  if monster.data.is_awake then return end
  monster.data.is_awake, monster.data.ready_at = true, rhomb.time + 0.6 + math.random()
  world:play(kinds[monster.class].cry, monster)
end

---It stands still and shows some frames. At the last it strikes, or lies at rest.
---@param monster Thing
---@param first integer
---@param last integer
---@param deed? "strike"|"rest"
local function act(monster, first, last, deed)
  monster:stop()
  monster.frame = first
  monster.data.act = { last = last, deed = deed, next_at = rhomb.time + 2 * seconds_a_frame }
end

---@param monster Thing
local function strike(monster)
  local kind = kinds[monster.class]
  local distance = monster:distance(hero)
  if kind.attack == "bullet" then
    world:play("DSPISTOL", monster)
    local hits = world:sees(monster, hero) and math.random() < 1.6 / (1 + distance / 2)
    if hits then purge.hurt(kind.damage) end
  elseif distance < 1.1 then
    world:play("DSCLAW", monster)
    purge.hurt(kind.damage)
  elseif kind.attack ~= "bite" then
    local from = monster.position + rhomb.direction(monster.angle) * 0.4 + { 0, 0, 0.5 }
    local way = (hero.position + { 0, 0, 0.5 } - from):normalized()
    local ball = world:spawn { id = "ball", class = kind.attack, at = from, mover = true }
    ball.angle, ball.data.velocity, ball.data.damage = monster.angle, way * 5.5, kind.damage
    world:play("DSFIRSHT", monster)
  end
end

---@param monster Thing
local function go_on_acting(monster)
  local own = monster.data.act
  if rhomb.time < own.next_at then return end
  if monster.frame < own.last then
    monster.frame, own.next_at = monster.frame + 1, rhomb.time + seconds_a_frame
    if own.deed == "strike" and monster.frame == own.last then strike(monster) end
  elseif own.deed == "rest" then
    monster.id, monster.data.act, monster.mover = "", nil, false
    if monster.class == "SKUL" then monster:remove() end
  else
    monster.frame, monster.data.act = 1, nil
  end
end

---@param monster Thing
local function think(monster)
  local data, kind = monster.data, kinds[monster.class]
  local distance = monster:distance(hero)
  if data.act or distance > 24 then return end
  local hears = rhomb.time < state.fired_at + 0.5 and monster.properties.flags & ambush == 0
  local sees = monster:sees(hero, 24, (data.is_awake or hears) and 360 or 180)
  if sees then wake(monster) end
  if not data.is_awake then return end
  if sees and rhomb.time >= data.ready_at and (kind.attack ~= "bite" or distance < 1.1) then
    monster:face(hero)
    data.ready_at = rhomb.time + (kind.attack == "bite" and 0.8 or 1.6 + 2 * math.random())
    act(monster, frame_of(monster, 1), frame_of(monster, 2), "strike")
  elseif sees then
    monster:walk_to(hero)
  end
end

---@param thing Thing
---@return boolean
function monsters.is_alive(thing) return thing.id == "monster" and thing.data.health > 0 end

---@param monster Thing
---@param damage integer
function monsters.hurt(monster, damage)
  local kind = kinds[monster.class]
  monster.data.health = monster.data.health - damage
  wake(monster)
  if monster.data.health > 0 then
    local flinches = math.random() < 40 / kind.health
    if flinches then act(monster, frame_of(monster, 3), frame_of(monster, 3)) end
    return
  end
  act(monster, frame_of(monster, 4), frame_of(monster, 5), "rest")
  monster.gait = nil
  state.kills = state.kills + 1
  world:play(kind.last_cry, monster)
  if kind.drops then world:spawn { class = kind.drops, at = monster } end
  endings.note_death(monster.class --[[@as string]])
end

---@param ball Thing
---@param seconds number
local function fly(ball, seconds)
  local ahead = ball.position + ball.data.velocity * seconds
  local hit = world:cast(ball.position, ahead)
  ball.frame = math.floor(rhomb.time * 8) % 2 + 1
  if ball.class == "MISL" then ball.frame = 1 end
  if not hit and world:sector_at(ahead) then
    ball.position = ahead
    return
  end
  if hit and hit.thing == hero then purge.hurt(ball.data.damage) end
  world:burst({ preset = "sparks", size = 3 }, ball.position, 20)
  world:play("DSFIRXPL", ball.position)
  ball:remove()
end

rhomb.on("tick", function(seconds)
  -- Each thinks four times a second, and not all in one tick.
  local turn = math.floor(rhomb.time * 60 + 0.5)
  for index, monster in ipairs(world:things("monster")) do
    if monster.data.act then
      go_on_acting(monster)
    elseif (index + turn) % 15 == 0 then
      think(monster)
    end
  end
  for _, ball in ipairs(world:things("ball")) do
    fly(ball, seconds)
  end
end)

return monsters
