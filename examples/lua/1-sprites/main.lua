-- One sprite drawn in many ways, in 16-bit colour, with a background that is saved and put back.

rhomb.screen {
  width = 480,
  height = 270,
  scaling = "whole",
  format = "rgb565",
  background = "#203048",
}

-- Two frames, side by side.
local sheet = rhomb.canvas(96, 48)
for i, color in ipairs { "orange", "yellow" } do
  local x = 48 * (i - 1)
  sheet:rect(x + 8, 4, 5, 42, "white")
  sheet:polygon({ { x + 13, 4 }, { x + 44, 10 + 4 * i }, { x + 13, 28 } }, color)
end
local flag = rhomb.image(sheet, 48, 48)

local page = rhomb.canvas(120, 56)
page:clear("blue")
local background = page:snapshot(60, 0, 60, 56)
page:image(6, 4, flag)
page:image(66, 4, flag)
page:image(60, 0, background, { blend = "replace" }) -- The second flag is gone again.

local orientations = {
  "upright",
  "mirrored",
  "upside_down",
  "half_turn",
  "transposed",
  "quarter_right",
  "quarter_left",
  "anti_transposed",
}

rhomb.on("hud", function(ui)
  ui:text(12, 8, "Eight orientations")
  for i, orientation in ipairs(orientations) do
    ui:image(56 * i - 40, 32, flag, { orientation = orientation, frame = rhomb.time * 4 % 2 + 1 })
  end
  ui:text(12, 92, "Translucent, wading, tinted and turned")
  ui:rect(0, 146, 480, 24, "#306898")
  ui:image(16, 120, flag, { opacity = 0.5 })
  ui:image(96, 120, flag, { crop_bottom = 22 })
  ui:image(176, 120, flag, { tint = "green" })
  ui:image(290, 144, flag, { angle = rhomb.time * 30, origin = { 0.5, 0.5 }, smooth = true })
  ui:text(12, 180, "A background, restored")
  ui:image(16, 204, page)
end)
