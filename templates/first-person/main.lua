-- Run `rhomb play --watch .`, change this file or rooms.tmx, and save: the game goes on.

local world = rhomb.load("rooms.tmx")
local state = rhomb.state { coins = 0 } -- It survives a reload, and goes into saves.
local hero = world:spawn { id = "hero", at = "start", speed = 4 }
local camera = world:camera { view = "first_person", follow = hero }

-- "key w" is the key at that place, whatever letter is on it.
rhomb.actions {
  left = { "key a", "left stick left" },
  right = { "key d", "left stick right" },
  forward = { "key w", "up", "left stick up" },
  back = { "key s", "down", "left stick down" },
  turn_left = { "left", "right stick left" },
  turn_right = { "right", "right stick right" },
  use = { "key e", "mouse left", "pad x" },
  jump = { "space", "pad a" },
}

rhomb.on("tick", function()
  camera:drive(rhomb.axis("left", "right"), rhomb.axis("back", "forward"))
  camera:look(3 * rhomb.axis("turn_left", "turn_right"))
end)

rhomb.key("use", function() hero:use() end)
rhomb.key("jump", function() hero:jump() end)
hero:on("touch", "door", function(door) door:open() end)

-- Coin is a class in Tiled.
hero:on("touch", "Coin", function(coin)
  state.coins = state.coins + 1
  world:burst("sparkle", coin.position)
  rhomb.play("coin.wav")
  coin:remove()
end)

local message, message_ends = "", 0

---@param text string
local function say(text)
  message, message_ends = text, rhomb.time + 4
end

---An error without its place in the script.
---@param why any
---@return string
local function cause_of(why) return (why:gsub("^.-_game: ", "")) end

-- A full disk or a damaged save is an error, which pcall turns into a message.
rhomb.key("f5", function()
  local is_saved, why = pcall(rhomb.save_game)
  say(is_saved and "Saved." or "Not saved: " .. cause_of(why))
end)
rhomb.key("f9", function()
  local is_found, why = pcall(rhomb.load_game)
  if not is_found then say("Not loaded: " .. cause_of(why)) end
end)
rhomb.on("lost", function(what, cause)
  if cause ~= "code" then say("Not kept: " .. what) end
end)

rhomb.on("hud", function(ui)
  ui:panel(12, 12, 150, 44)
  ui:text(24, 20, "Coins: " .. state.coins, { size = 22 })
  local keys = "WASD: walk    Mouse: look    F5: save    F9: load    Esc: quit"
  local hint = world:find("Coin") and keys or "You found all!"
  ui:text(ui.width / 2, ui.height - 36, hint, { align = "center", shadow = "black" })
  if rhomb.time < message_ends then
    local options = { width = math.max(ui.width - 48, 1) }
    ui:panel(12, 64, ui.width - 24, select(2, ui:measure(message, options)) + 16)
    ui:text(24, 72, message, options)
  end
end)
