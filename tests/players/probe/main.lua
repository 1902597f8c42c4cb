-- Uses all that a player takes from its own copies of libraries, so that its hash says whether
-- those agree with the system's: maths, the writing and reading of numbers, fonts, line breaks,
-- and each format of pictures and sound. same_everywhere.py adds those files.

local state = rhomb.state {}

local function digest(name, make)
  local sum = 0
  for _ = 1, 20000 do
    local text = make()
    if type(text) == "number" then text = text ~= text and "nan" or ("d"):pack(text) end
    for index = 1, #text do sum = sum * 1099511628211 + text:byte(index) end
  end
  state[name] = ("%016x"):format(sum)
  print(name, state[name])
end

local function any() return (math.random() - 0.5) * 2 ^ math.random(-12, 40) end
local function unit() return math.random() * 2 - 1 end

rhomb.on("tick", function()
  local jobs = {
    function() digest("sin", function() return math.sin(any()) end) end,
    function() digest("cos", function() return math.cos(any()) end) end,
    function() digest("tan", function() return math.tan(any()) end) end,
    function() digest("asin", function() return math.asin(unit()) end) end,
    function() digest("acos", function() return math.acos(unit()) end) end,
    function() digest("atan", function() return math.atan(any(), any()) end) end,
    function() digest("exp", function() return math.exp(unit() * 720) end) end,
    function() digest("log", function() return math.log(math.abs(any())) end) end,
    function() digest("log2", function() return math.log(math.abs(any()), 2) end) end,
    function() digest("log10", function() return math.log(math.abs(any()), 10) end) end,
    function() digest("power", function() return math.abs(any()) ^ (unit() * 20) end) end,
    function() digest("rest", function() return any() % any() + math.fmod(any(), any()) end) end,
    function()
      digest("write", function() return ("%g %.3f %e %s"):format(any(), any(), any(), any()) end)
    end,
    function() digest("read", function() return tonumber(("%.19g"):format(any())) end) end,
    function()
      state.odd = table.concat({ 1 / 0, -1 / 0, -0.0, 2 ^ 63, 1e100, ("%5.0f"):format(2.5),
        ("%q"):format(0.1), #string.pack("jnT", 1, 1, 1), #string.pack("l", 1) }, " ")
      print(state.odd)
    end,
    function()
      for suffix in ("wav ogg flac mp3 opus"):gmatch("%S+") do rhomb.play("a." .. suffix) end
      state.things = #rhomb.island { width = 24, height = 24 }:things()
    end,
    function()
      local weak = setmetatable({}, { __mode = "v" })
      weak[1] = {}
      for _ = 1, 200000 do local _ = {} end
      state.kept = weak[1] ~= nil
    end,
  }
  state.step = (state.step or 0) + 1
  if jobs[state.step] then jobs[state.step]() end
end)

local lines = {
  "The quick brown fox, “well-known” (so they say), jumps 3.5 m/s… over—not under—a lazy dog!",
  "Съешь же ещё этих мягких французских булок, да выпей чаю. Ξεσκεπάζω την ψυχοφθόρα βδελυγμία.",
  "نص حكيم له سر قاطع وذو شأن عظيم 123 مكتوب على ثوب أخضر. דג סקרן שט בים מאוכזב ולפתע מצא חברה",
}

rhomb.on("hud", function(hud)
  for index, suffix in ipairs { "png", "jpg", "webp", "gif", "bmp", "tga" } do
    hud:image(index * 100, 620, "pïcture." .. suffix)
  end
  for index, line in ipairs(lines) do
    for column = 0, 3 do
      hud:text(10 + column * 315, index * 230 - 220, line, {
        size = 11 + column * 5,
        width = 130 + column * 55,
        bold = column == 1,
        italic = column == 2,
      })
    end
  end
end)
