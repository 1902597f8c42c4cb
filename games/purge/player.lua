-- Walking, aiming and firing, in both views.

local monsters = require "monsters"
local purge = require "purge"
local world, state, hero, camera = purge.world, purge.state, purge.hero, purge.camera

local guns = {
  pistol = { sprite = "PISG", sound = "DSPISTOL", ammo = "bullets", shots = 1, seconds = 0.35 },
  shotgun = { sprite = "SHTG", sound = "DSSHOTGN", ammo = "shells", shots = 7, seconds = 0.9 },
  chaingun = { sprite = "CHGG", sound = "DSPISTOL", ammo = "bullets", shots = 1, seconds = 0.12 },
  fist = { sprite = "PUNG", sound = "DSPUNCH", shots = 2, seconds = 0.45, range = 1.2, kick = 4 },
}

rhomb.actions {
  left = { "key a", "left stick left" },
  right = { "key d", "left stick right" },
  forward = { "key w", "up", "left stick up" },
  back = { "key s", "down", "left stick down" },
  turn_left = { "left", "right stick left" },
  turn_right = { "right", "right stick right" },
  fire = { "mouse left", "ctrl", "right trigger" },
  use = { "key e", "space", "pad a" },
  view = { "tab", "pad y" },
}

---@param name string
---@return boolean
local function can_fire(name)
  local ammo = guns[name].ammo
  return state["has_" .. name] ~= false and (not ammo or state[ammo] > 0)
end

for key, name in ipairs { "fist", "pistol", "shotgun", "chaingun" } do
  rhomb.key(tostring(key), function()
    if can_fire(name) then state.gun = name end
  end)
end

rhomb.key("view", function()
  state.from_above = not state.from_above
  camera:toggle_view()
end)

---As in Doom, a shot finds its own height: that of the nearest monster that is about ahead.
---@param range number
---@return Vector
local function aim(range)
  local eye = hero.position + { 0, 0, 0.6 }
  for _, monster in ipairs(world:things_near(hero, range, "monster")) do
    local way = monster.position + { 0, 0, 0.5 } - eye
    local off = math.abs((way:angle() - hero.angle + 180) % 360 - 180)
    if monsters.is_alive(monster) and off < 5 + 20 / way:length() and hero:sees(monster) then
      return way:normalized()
    end
  end
  return rhomb.direction(hero.angle)
end

---The lines of Doom's that are worked by a shot. To Rhomb, that is a use from afar.
---@type Line[]
local targets = {}
for _, line in ipairs(world:lines()) do
  if line.special == 24 or line.special == 46 or line.special == 47 then
    table.insert(targets, line)
  end
end

---@param place Vector
local function hit_wall(place)
  local spot = rhomb.vector(place.x, place.y)
  for _, line in ipairs(targets) do
    local detour = spot:distance(line.from) + spot:distance(line.to) - line.from:distance(line.to)
    if detour < 0.5 then hero:use() end
  end
end

local function fire()
  local gun = guns[state.gun]
  state.fired_at = rhomb.time
  if gun.ammo then state[gun.ammo] = state[gun.ammo] - 1 end
  rhomb.play(gun.sound, { volume = 0.6 })
  local range = gun.range or 32
  local way = aim(range)
  for shot = 1, gun.shots do
    local aside = (math.random() - 0.5) * (shot > 1 and 0.16 or 0)
    local spread = rhomb.direction(hero.angle + 90) * aside
    local hit = world:cast(hero, hero.position + { 0, 0, 0.6 } + (way + spread) * range)
    if hit and hit.thing and monsters.is_alive(hit.thing) then
      world:burst({ preset = "sparks", colors = { "#c01010" }, size = 3 }, hit.position, 8)
      monsters.hurt(hit.thing, 5 * math.random(2, 4))
    elseif hit then
      world:burst("sparks", hit.position + hit.normal * 0.05, 6)
      hit_wall(hit.position)
    end
  end
end

---From above the hero faces the pointer, and the right button walks to it.
local function follow_pointer()
  local hit = camera:pick(rhomb.mouse.x, rhomb.mouse.y)
  if hit and rhomb.pressed("mouse right") then hero:walk_to(hit.position) end
  if hit and hit.thing ~= hero and (rhomb.held("fire") or rhomb.pressed("use")) then
    hero:face(hit.thing or hit.position)
  end
end

rhomb.on("tick", function()
  local sideways, forward = rhomb.axis("left", "right"), rhomb.axis("back", "forward")
  camera:drive(sideways, forward)
  if state.from_above then
    follow_pointer()
  else
    camera:look(3 * rhomb.axis("turn_left", "turn_right"))
  end
  if rhomb.pressed("use") then hero:use() end
  for _, name in ipairs { "chaingun", "shotgun", "pistol", "fist" } do
    if not can_fire(state.gun) and can_fire(name) then state.gun = name end
  end
  local gun = guns[state.gun]
  if rhomb.held("fire") and rhomb.time >= state.fired_at + gun.seconds then fire() end

  local kicks = rhomb.time < state.fired_at + gun.seconds / 2
  local sway = (sideways ~= 0 or forward ~= 0) and 5 or 0
  camera.weapon, camera.weapon_frame = gun.sprite, kicks and (gun.kick or 2) or 1
  local goal = rhomb.vector(sway * math.sin(rhomb.time * 7), sway * math.cos(rhomb.time * 7) ^ 2)
  camera.weapon_shift = (camera.weapon_shift * 2 + goal) / 3
end)
