-- The Dark Lighthouse. Raiders have carried its lens to their tower, and burnt the bridge.

local island = require "island"
local menu = require "rhomb.menu"
local story = require "story"
require "controls"
require "guards"
require "keeper"
require "night"
require "hud"

menu.set_words { view = "First person", camera = "Next camera" }
menu.setup {
  title = "The Dark Lighthouse",
  actions = {
    "forward",
    "back",
    "left",
    "right",
    "use",
    "lantern",
    "view",
    "camera",
    "turn_left",
    "turn_right",
  },
  summary = function() return (story.goal()) end,
}

rhomb.on("start", function(how)
  if how == "new" then
    island.say("The lighthouse is dark, and boats are out. The keeper will know what to do.")
  elseif how == "load" and not menu.is_open() then
    -- A save from before this game had its menu may be paused, or over.
    rhomb.paused = false
    if island.state.ending then island.finish(island.state.ending) end
  end
end)
