-- Foundry. Find the red card, shoot the core, and get back to the pad before it blows.

local foundry = require "foundry"
local robots = require "robots"
require "player"
require "hud"
local world, state, hero = foundry.world, foundry.state, foundry.hero

local seconds_to_escape = 25
local hall = assert(world:sector("hall"))
local core = foundry.get("Core")
core.light = { color = "#70c0ff", radius = 6 }
core.data.health = 16
foundry.get("Card").light = { color = "red", radius = 2, height = 0.5 }

world:on("touch", "door", function(door, mover)
  if door.door.open > 0 then return end
  if door.door.locked and not (state.card and mover == hero) then
    if mover ~= hero then return end
    rhomb.play("sound/locked.wav")
    return foundry.say("This door needs the red card.")
  end
  door.door.locked = false
  door:open()
  world:play("sound/door.wav", door)
end)

hero:on("touch", "Card", function(card)
  card:remove()
  state.card = true
  rhomb.play("sound/take.wav")
  foundry.say("The red card.")
end)

hero:on("touch", "Medkit", function(kit)
  if state.health >= 100 then return end
  kit:remove()
  state.health = math.min(state.health + 40, 100)
  rhomb.play("sound/take.wav")
end)

hero:on("enter", "Exit", function()
  if state.deadline then return foundry.finish("won") end
  foundry.say("Not while the core still runs.")
end)

function foundry.when_shot.Core()
  core.data.health = core.data.health - 1
  if core.data.health > 0 then return end
  world:burst(
    { preset = "fire", scatter = { 3, 3, 3 }, life = 1.2 },
    core.position + { 0, 0, 1 },
    600
  )
  rhomb.play("sound/blast.ogg")
  world
    :spawn({ sprite = "art/scrap.png", at = core, light = { color = "orange" } })
    :emit("fire", 90)
  core:remove()
  state.deadline = rhomb.time + seconds_to_escape
  for _, place in ipairs(world:things("Ambush")) do
    robots.add(place).data.is_awake = true
  end
end

rhomb.on("tick", function()
  if not state.deadline then return end
  hall.light = 0.75 + 0.2 * math.sin(rhomb.time * 6)
  if rhomb.time < state.deadline then return end
  rhomb.play("sound/blast.ogg")
  foundry.finish("lost")
end)

rhomb.on("start", function()
  if not state.ending then rhomb.music("sound/music.ogg", { volume = 0.45 }) end
  if core.exists then
    world:play("sound/hum.wav", core, { loop = true, volume = 0.4, range = 12 })
  end
end)
