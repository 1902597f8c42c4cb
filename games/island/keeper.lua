-- What the keeper says.

local state = require("island").state
local ui = require "rhomb.ui"

---@param text string
---@return table
local function marked(text) return { text, color = ui.theme.accent } end

---`next` has the speech that follows each choice.
---@type table<string, { text: UiText, choices: string[]?, next: string[] }>
local speeches = {
  news = {
    text = {
      "Raiders took our ",
      marked "lens",
      " to their tower, and burnt the bridge behind them!",
    },
    next = { "plan" },
  },
  plan = {
    text = { "There is ", marked "powder", " in my chest upstairs. The lift will take you there." },
    choices = { "I'm on my way.", "How do I cross the river?" },
    next = { [2] = "bridge" },
  },
  bridge = {
    text = { "Fell three ", marked "trees", ", and mend the bridge. They grow back soon enough." },
    next = {},
  },
  advice = {
    text = { "Our lens is in their ", marked "tower", ", over the river. Mind the guards." },
    next = {},
  },
}

ui.on_hud(function()
  local speech = speeches[state.talk]
  local answer = speech
    and ui.dialogue {
      name = "The keeper",
      portrait = "art/keeper.png",
      text = speech.text,
      choices = speech.choices,
      key = "use",
    }
  if answer then state.talk = speech.next[answer] end
end, 1)
