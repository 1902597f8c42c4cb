-- What has to be done, and what each step does to the island.

local island = require "island"
local guards = require "guards"
local menu = require "rhomb.menu"
local world, state, hero = island.world, island.state, island.hero

local story = {}

local keeper, chest, gap = island.get("keeper"), island.get("chest"), island.get("gap")
local tower, door = island.get("tower"), island.get("tower door")
local lighthouse, lift = island.get("lighthouse"), island.get("lift")

world:define { class = "Deck", sprite = "art/deck.vox", solid = true }
world:define { class = "Ruin", sprite = "art/ruin.vox", solid = true }
world:define { class = "Keg", sprite = "art/keg.vox", voxels_per_cell = 20 }

---@return string text
---@return Thing? where
function story.goal()
  local lacking = island.wood_for_bridge - state.wood
  if lighthouse.light then return "The light is back!" end
  if not state.met_keeper and not state.lantern then return "Talk to the keeper", keeper end
  if not state.lantern then
    if hero.storey > 0 then return "Open the chest", chest end
    return "Ride the lift in the big house", lift
  end
  if not state.bridge and lacking > 0 then
    return ("Fell trees for %d more wood"):format(lacking)
  end
  if not state.bridge then return "Build the bridge", gap end
  if not state.tower then return "Creep past the guards, and set the keg at the tower", door end
  if state.tower == "mined" then return "Stand back!" end
  if not state.lens then return "Take the lens from the ruin", world:find("Lens") end
  return "Bring the lens to the lighthouse", lighthouse
end

-- After a load a task begins again from its top, so this one counts what is already there.
rhomb.task("build", function()
  for laid = #world:things("Deck"), 3 do
    local place = rhomb.vector(31.5 - laid, 44, 0.625)
    world:spawn { class = "Deck", at = place, angle = 90 }
    world:burst("dust", place)
    world:play("sound/chop.wav", place, { pitch = 1 + laid / 10 })
    rhomb.wait(0.35)
  end
  state.bridge = "built"
  island.say(
    ("Night falls. Guards see a lantern from afar: %s puts it out."):format(menu.key_of "lantern")
  )
end)

rhomb.task("blast", function(keg)
  local place = keg.position
  keg:remove()
  tower.class = "Ruin"
  tower:emit("smoke", 14)
  state.tower = "ruined"
  world:burst({ preset = "fire", scatter = { 4, 4, 4 }, life = 1 }, place + { 0, 0, 0.5 }, 500)
  local rubble = { preset = "dust", size = 5, scatter = { 4, 4, 5 }, life = 2.5 }
  world:burst(rubble, tower.position + { 0, 0, 3 }, 500)
  world:play("sound/blast.ogg", place, { range = 60 })
  island.camera:shake(16, 1)
  island.drop_lens()
  guards.alarm(place + { 1.5, 0 })
  if hero:distance(place) < 2.5 then island.hurt("Too close!") end
end)

hero:on("touch", "Lens", function(lens)
  lens:remove()
  state.lens = true
  rhomb.play("sound/take.wav")
  island.say("The lens! Now back over the bridge.")
end)

rhomb.task("celebrate", function()
  for round = 1, 8 do
    local colors = { ({ "yellow", "red", "#80e0ff" })[round % 3 + 1], "white" }
    local firework = { preset = "sparks", colors = colors, size = 3, life = 1.5, gravity = 2 }
    local place = lighthouse.position + { math.random(-2, 2), math.random(-2, 2), 6 }
    world:burst(firework, place, 160)
    rhomb.play("sound/blast.ogg", { volume = 0.25, pitch = 2.5 })
    rhomb.wait(0.45)
  end
  island.finish("won")
end)

local function talk()
  state.met_keeper, state.remark_until = true, 0
  state.talk = state.lantern and "advice" or "news"
end

local function ride()
  hero:walk_to(world:ground(lift.position + { 0, 1 }, hero.storey == 0 and 1 or 0))
end

local function open_chest()
  state.keg, state.lantern = true, true
  hero.data.is_lit = true
  world:burst("sparkle", chest.position + { 0, 0, 0.5 })
  rhomb.play("sound/take.wav")
  island.say("A keg of powder, and a lantern.")
end

local function build()
  if state.wood < island.wood_for_bridge then
    return island.say(
      ("The bridge takes %d wood. Any tree will do."):format(island.wood_for_bridge)
    )
  end
  state.wood = state.wood - island.wood_for_bridge
  state.bridge = "building"
  rhomb.run("build")
end

local function mine()
  if not state.keg then return island.say("It is barred. The keeper has powder in his house.") end
  state.keg, state.tower = nil, "mined"
  local keg = world:spawn { class = "Keg", at = door, light = { color = "orange", radius = 2 } }
  keg:emit("sparks", 60)
  world:play("sound/fuse.ogg", keg)
  rhomb.after(3, "blast", keg)
end

local function light_up()
  if not state.lens then return island.say("Without its lens it cannot shine.") end
  state.lens = nil
  lighthouse.light = { color = "#fff0c0", radius = 16, height = 5 }
  island.camera.at = lighthouse.position + { 0, 0, 3 }
  island.camera.view = "isometric"
  hero:stop()
  rhomb.run("celebrate")
end

---@class Use
---@field label string
---@field act fun()
---@field place? Vector Where it is done, if not at the thing.
---@field reach? number

---@param thing Thing
---@return Use?
function story.use_of(thing)
  if thing == keeper then return { label = "Talk", act = talk } end
  if thing == chest and not state.lantern then
    return { label = "Open the chest", act = open_chest }
  end
  if thing == lift then
    local landing = world:ground(lift.position + { 0, 1 }, hero.storey)
    return { label = "Ride the lift", act = ride, place = landing, reach = 1.2 }
  end
  local is_bridge = thing == gap or thing:is("near railing") or thing:is("far railing")
  if is_bridge and not state.bridge then
    return { label = "Build the bridge", act = build, place = gap.position }
  end
  if thing == tower and not state.tower then
    return { label = "Set the keg", act = mine, place = door.position }
  end
  if thing == lighthouse and not thing.light then
    return { label = "Set the lens", act = light_up, reach = 2.6 }
  end
end

return story
