-- Text in several scripts, a nine-slice, a clip and transforms. All scales with the window.

rhomb.screen { background = "#27304a" }

-- A frame of 24 by 24 pixels, whose outer 8 are its border.
local frame = rhomb.canvas(24, 24)
frame:rect(2, 2, 20, 20, "#c89a4a")
frame:rect(4, 4, 16, 16, "#171b28")
for i = 0, 3 do
  frame:rect(i % 2 * 17, i // 2 * 17, 7, 7, "#f2d488")
  frame:rect(i % 2 * 17 + 2, i // 2 * 17 + 2, 3, 3, "#a03030")
end

local speeches = {
  { "Take the ", { "red key", color = "#ff6a5c" }, " to the lighthouse, 12 miles north." },
  { "Отнеси ", { "красный ключ", color = "#ff6a5c" }, " на маяк, в 12 милях к северу." },
  { "خذ ", { "المفتاح الأحمر", color = "#ff6a5c" }, " إلى المنارة، على بعد 12 ميلاً شمالاً." },
  { "קח את ", { "המפתח האדום", color = "#ff6a5c" }, " למגדלור, 12 מילין צפונה." },
}
local goods = { "Rope", "Lantern", "Oil", "Bread", "Compass", "Chart", "Knife" }
local ticks = 0

---@param ui Canvas
local function draw_speeches(ui)
  ui:image(16, 76, frame, { width = 400, height = 272, slice = 8 })
  for i, speech in ipairs(speeches) do
    ui:text(36, 32 + 62 * i, speech, { size = 20, width = 360, reveal = ticks % 240 })
  end
end

---@param ui Canvas
local function draw_list(ui)
  ui:push()
  ui:translate(436, 76)
  ui:image(0, 0, frame, { width = 188, height = 150, slice = 8 })
  ui:clip(8, 8, 172, 134)
  ui:translate(12, -30 - 30 * math.sin(ticks / 60))
  for i, name in ipairs(goods) do
    ui:button(0, 32 * i - 24, 164, 28, name, { font = "pixel" })
  end
  ui:pop()
end

rhomb.on("hud", function(ui)
  ticks = ticks + 1
  local zoom = math.min(ui.width / 640, ui.height / 364)
  ui:translate((ui.width - 640 * zoom) // 2, 0)
  ui:scale(zoom)
  local title = { size = 40, bold = true, align = "center", color = "#f2d488" }
  title.outline, title.outline_width = "#401c10", 3
  ui:text(320, 14, "The Dark Lighthouse", title)
  draw_speeches(ui)
  draw_list(ui)
  ui:translate(530, 290)
  ui:rotate(-12)
  ui:panel(-80, -28, 160, 56, { color = "#a03030", border = "#f2d488", radius = 12 })
  ui:text(0, -17, "Sold out", { size = 28, align = "center", shadow = "black" })
end)
