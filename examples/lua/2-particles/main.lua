-- The classic burst. Click for another, or hold F for smoke.

rhomb.screen { width = 480, height = 270, scaling = "whole", background = "#e8e4d8" }
local large = { preset = "classic", size = 3 }
rhomb.burst("classic", 240, 120)

rhomb.on("click", function(x, y) rhomb.burst("classic", x, y) end)
rhomb.every(0.25, function() rhomb.burst(large, math.random(480), math.random(200)) end)
rhomb.on("tick", function()
  if rhomb.held("f") then rhomb.burst("smoke", rhomb.mouse.x, rhomb.mouse.y, 8) end
end)
