-- The Dark Lighthouse. Raiders have carried its lens to their tower, and burnt the bridge.

local island = require "island"
require "controls"
require "guards"
require "night"
require "hud"

rhomb.on("start", function(how)
  if how == "new" then
    island.say("The lighthouse is dark, and boats are out. The keeper will know what to do.")
  elseif how == "load" then
    rhomb.paused = island.state.ending ~= nil
    island.say("Loaded.")
  end
end)
