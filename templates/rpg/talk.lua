-- Dialogue. The line that is being spoken is in the state, so a save or a reload goes on from it.

local items = require "items"
local menu = require "rhomb.menu"
local state = require "state"
local ui = require "rhomb.ui"
local words = require "words"

local talk = {}

state.hero.world:find("elder").shadow = true

---Each line's name is that of its words. `next` has a line for each choice, or one for all.
---@type table<string, { next: string[]?, choices: string[]?, ends: fun()? }>
local lines = {
  greeting = { next = { "plea" } },
  plea = { choices = { "accept", "ask", "refuse" }, next = { "thanks", "reason" } },
  reason = { next = { "plea" } },
  thanks = {
    ends = function()
      state.has_quest = true
      items.give "sword"
    end,
  },
  reminder = {},
  joy = {
    ends = function()
      rhomb.play("sound/win.ogg")
      menu.finish "won"
    end,
  },
}

---@param elder Thing
function talk.begin(elder)
  elder:face(state.hero)
  state.line = items.find "bell" and "joy" or state.has_quest and "reminder" or "greeting"
end

ui.on_hud(function()
  local line, choices = lines[state.line], {}
  if not line then return end
  for i, choice in ipairs(line.choices or {}) do
    choices[i] = words.get(choice)
  end
  local answer = ui.dialogue {
    name = words.get "elder",
    portrait = "art/portrait.png",
    text = words.spans(state.line, state.name),
    choices = choices,
    key = "use",
  }
  if not answer then return end
  state.line = line.next and line.next[answer]
  if line.ends then line.ends() end
end, 1)

return talk
