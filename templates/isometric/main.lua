-- Run `rhomb play --watch .`, change this file or town.tmx, and save: the game goes on.

local world = rhomb.load("town.tmx")
local state = rhomb.state { coins = 0 } -- It survives a reload, and goes into saves.
local hero = world:spawn { id = "hero", sprite = "hero.json", at = "start", speed = 4 }
local camera = world:camera { mode = "look_ahead", follow = hero, cutaway = true }

-- "key w" is the key at that place, whatever letter is on it.
rhomb.actions {
  left = { "key a", "left", "left stick left" },
  right = { "key d", "right", "left stick right" },
  forward = { "key w", "up", "left stick up" },
  back = { "key s", "down", "left stick down" },
}

rhomb.on(
  "tick",
  function() camera:drive(rhomb.axis("left", "right"), rhomb.axis("back", "forward")) end
)

rhomb.on("click", function(x, y)
  local hit = camera:pick(x, y)
  if hit then hero:walk_to(hit.position) end
end)

rhomb.key("tab", function() camera:toggle_view() end)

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
  local keys = "Click or WASD: walk    Tab: first person    F5: save    F9: load"
  local hint = world:find("Coin") and keys or "You found all!"
  ui:text(ui.width / 2, ui.height - 36, hint, { align = "center", shadow = "black" })
  if rhomb.time < message_ends then
    local options = { width = math.max(ui.width - 48, 1) }
    ui:panel(12, 64, ui.width - 24, select(2, ui:measure(message, options)) + 16)
    ui:text(24, 72, message, options)
  end
end)
