-- Purge: a shooter on Freedoom's levels, in first person or from above.

local endings = require "endings"
local purge = require "purge"
require "player"
require "hud"
local world, state, hero = purge.world, purge.state, purge.hero

---By class: what it adds to, how much and up to what, and the gun that it is.
---@type table<string, [string, integer, integer, string?]>
local pickups = {
  BON1 = { "health", 1, 200 },
  STIM = { "health", 10, 100 },
  MEDI = { "health", 25, 100 },
  PSTR = { "health", 100, 100 },
  SOUL = { "health", 100, 200 },
  BON2 = { "armor", 1, 200 },
  ARM1 = { "armor", 100, 100 },
  ARM2 = { "armor", 200, 200 },
  CLIP = { "bullets", 10, 300 },
  AMMO = { "bullets", 50, 300 },
  BPAK = { "bullets", 50, 300 },
  SHEL = { "shells", 4, 80 },
  SBOX = { "shells", 20, 80 },
  SHOT = { "shells", 6, 80, "shotgun" },
  MGUN = { "bullets", 20, 300, "chaingun" },
}

hero:on("touch", function(thing)
  local pickup = thing and pickups[thing.class]
  if not pickup then return end
  local field, amount, most, gun = table.unpack(pickup)
  local is_new = gun and not state["has_" .. gun]
  if state[field] >= most and not is_new then return end
  state[field] = math.min(state[field] + amount, most)
  if gun and is_new then
    state["has_" .. gun], state.gun = true, gun
    purge.say(("A %s!"):format(gun))
  end
  rhomb.play(gun and "DSWPNUP" or "DSITEMUP")
  thing:remove()
end)

hero:on("take", function(key)
  rhomb.play("DSITEMUP")
  purge.say(("The %s key."):format(key))
end)

hero:on("locked", function()
  rhomb.play("DSNOWAY")
  purge.say("That needs a key.")
end)

hero:on("warp", function() rhomb.play("DSTELEPT") end)

world:on("start", function(_, mover)
  if mover then world:play("DSDOROPN", mover) end
end)

---What the floors of Doom's sectors do in a second, by their specials.
local harm = { [4] = 20, [5] = 10, [7] = 5, [11] = 20, [16] = 20 }

rhomb.every(1, function()
  local sector = world:sector_at(hero)
  local damage = sector and hero.position.z <= sector.floor and harm[sector.special]
  if not sector or not damage then return end
  -- This kind of floor lets one go just short of death, and that ends the episode.
  if sector.special == 11 and state.health <= damage then return endings.go_on_to() end
  purge.hurt(damage)
end)
