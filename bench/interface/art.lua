-- The pictures and the words of the inventory.

local art = {}

-- A frame of 48 by 48 pixels, whose outer 16 are its border.
local frame = rhomb.canvas(48, 48)
frame:panel(0, 0, 48, 48, { color = "#c89a4a", border = "#f2d488", radius = 14 })
frame:panel(4, 4, 40, 40, { color = "#1c2130", border = "#60481c", radius = 10 })
art.frame = rhomb.image(frame)

local icons = rhomb.canvas(40 * 32, 32)
for i = 0, 39 do
  local x = 32 * i
  icons:circle(x + 16, 19, 11, { 60 + i * 37 % 190, 60 + i * 71 % 190, 60 + i * 113 % 190 })
  icons:polygon({ { x + 12, 2 }, { x + 20, 2 }, { x + 22, 12 }, { x + 10, 12 } }, "#c8d0e0")
  icons:circle(x + 12, 16, 3, "#90ffffff")
end
art.icons = rhomb.image(icons, 32, 32)

art.tip = "A draught of the keeper's own brewing. It restores 25 health, and tastes of tar."

art.page = {}
for _ = 1, 4 do
  table.move({
    "The lamp had been dark for three nights when the boat put me ashore. I found the ",
    { "keeper's log", color = "#f2c96b" },
    " open on the table, the ink still wet, and a line of salt across the door.\n",
  }, 1, 3, #art.page + 1, art.page)
end

return art
