-- A ready menu: continue, saves with pictures, volumes, keys and the full screen.
--
--   require("rhomb.menu").setup { title = "My game", actions = { "left", "right", "jump" } }

local bindings = require "rhomb.menu.bindings"
local context = require "rhomb.ui.context"
local focus = require "rhomb.ui.focus"
local input = require "rhomb.ui.input"
local settings = require "rhomb.menu.settings"
local slots = require "rhomb.menu.slots"
local ui = require "rhomb.ui"
local words = require "rhomb.menu.words"
local say = words.get

---@class MenuOptions
---@field title? string A text, or the name of one of the words. Default: "Paused".
---@field key? string|false The key or action that opens it. Default: "open_menu", which it
---makes of Esc and a gamepad's Start.
---@field actions? string[] Those whose keys the player may change.
---@field slots? integer How many saves the player may keep, beside the quick one. Default: 3.
---@field summary? fun(): string Says what a save holds.
---@field quick_keys? boolean F5 saves and F9 loads. Default: true.
---@field title_screen? boolean It is open when the program starts.
---@field buttons? fun() Adds widgets to the first page.
---@field settings? fun() Adds widgets to the page of settings.

---@class MenuEnding
---@field title string
---@field text? string

local menu = { set_words = words.set, key_of = bindings.key_of }

local options ---@type MenuOptions?
local page, last_page = "main", nil ---@type string, string?
local deaf_until = 0 -- A player who is still fighting is not to press a button by accident.
local newest ---@type SaveInfo?

-- While it is open, `rhomb.state().rhomb_menu` says what it paused and why. So a game that is saved
-- or reloaded meanwhile is never left paused with no menu.

---@return { was_paused: boolean, ending: MenuEnding?, is_title: boolean? }?
local function opened() return rhomb.state().rhomb_menu end

---@return boolean
function menu.is_open() return opened() ~= nil end

---@param name string
local function turn_to(name)
  page, last_page, newest = name, page, slots.refresh()[1]
end

---Pauses the game and shows the menu.
function menu.open()
  if not options then error("menu.open: call menu.setup first", 0) end
  rhomb.state().rhomb_menu = opened() or { was_paused = rhomb.paused }
  rhomb.paused, page = true, "main"
  turn_to "main"
end

---Takes the menu away, and lets the game go on.
function menu.close()
  local own = opened()
  if own then rhomb.paused = own.was_paused end
  rhomb.state().rhomb_menu = nil
end

---Shows the menu of a game that is over, from which the player can only load, begin anew or quit.
---@param title string A text, or the name of one of the words.
---@param text? string Is written under it, and is translated likewise.
function menu.finish(title, text)
  menu.open()
  opened().ending, deaf_until = { title = title, text = text }, context.tick + 40
end

---A button that leads to a page. It has the focus again when the player comes back.
---@param name string
---@param is_disabled? boolean
local function link(name, is_disabled)
  if ui.button(say(name), { focus = last_page == name, disabled = is_disabled }) then
    turn_to(name)
  end
end

local pages = { controls = bindings.page }

function pages.settings()
  settings.page()
  if options and options.settings then options.settings() end
end

function pages.main()
  local own = opened() --[[@as table]]
  local is_playing = not (own.ending or own.is_title)
  if own.ending and own.ending.text then ui.label(say(own.ending.text), { align = "center" }) end
  ui.space(2)
  if is_playing and ui.button(say "continue") then menu.close() end
  if not is_playing and newest and ui.button(say "continue") then slots.load(newest.slot) end
  if not is_playing and ui.button(say "new_game") then
    if own.is_title then return menu.close() end
    rhomb.restart()
  end
  if is_playing then link "save" end
  link("load", newest == nil)
  link "settings"
  if bindings.has_any() then link "controls" end
  if options and options.buttons then options.buttons() end
  if is_playing then link "new_game" end
  if ui.button(say "quit") then rhomb.quit() end
end

function pages.new_game()
  ui.label(say "confirm_new_game", { align = "center" })
  ui.row({ columns = 2 }, function()
    if ui.button(say "yes") then rhomb.restart() end
    if ui.button(say "no", { focus = true }) then turn_to "main" end
  end)
end

function pages.save() slots.page(true) end
function pages.load() slots.page(false) end

local widths =
  { main = 380, new_game = 420, settings = 540, controls = 720, save = 620, load = 620 }

---@param own MenuOptions
local function draw(own)
  settings.keep_up()
  local state, key = opened(), own.key
  local is_toggled = key and not input.is_spent and rhomb.pressed(key)
  if key then rhomb.claim { keys = key } end
  if not state and is_toggled then
    menu.open()
    input.take_all()
    state, is_toggled = opened(), false
  end
  if not state then return end
  if context.tick < deaf_until then
    input.take_all()
    focus.let_go()
  end
  local is_main, can_close = page == "main", not (state.ending or state.is_title)
  local look = {
    title = say(is_main and (state.ending and state.ending.title or own.title or "paused") or page),
    width = widths[page] + (is_main and state.ending and 100 or 0),
    modal = true,
    close = not is_main,
  }
  local is_closed = ui.window("rhomb.menu." .. page, look, pages[page])
  if is_closed then return turn_to "main" end
  if can_close and ((is_toggled and not input.is_spent) or (is_main and input.take "cancel")) then
    menu.close()
  end
end

---@param own MenuOptions
---@param how string
local function start(own, how)
  if how == "load" and menu.is_open() and not opened().ending then menu.close() end
  if how == "load" then ui.toast(say "loaded") end
  if menu.is_open() then turn_to "main" end
  if how == "new" and own.title_screen and not rhomb.restarted then
    menu.open()
    opened().is_title = true
  end
end

local check = context.checker(
  "menu.setup",
  "title key actions slots summary quick_keys title_screen buttons settings"
)

---Gives the game its menu, and applies the player's settings. Call it once, at the top of a file,
---after `rhomb.actions` and `rhomb.buses`.
---@param given? MenuOptions
function menu.setup(given)
  if options then error("menu.setup is called once", 0) end
  local own = setmetatable({}, { __index = check(given) }) --[[@as MenuOptions]]
  options = own
  if own.key == nil then
    rhomb.actions { open_menu = { "escape", "pad start" } }
    own.key = "open_menu"
  end
  settings.setup()
  bindings.setup(own.actions or {}, own.key)
  slots.setup(own.slots or 3, own.summary)
  if own.quick_keys ~= false then
    rhomb.key("f5", function() slots.save "save" end)
    rhomb.key("f9", function() slots.load "save" end)
  end
  rhomb.on("start", function(how) start(own, how) end)
  ui.on_hud(function() draw(own) end, 100)
end

return menu
