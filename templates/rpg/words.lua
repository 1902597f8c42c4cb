-- All text, by its name, in each language. The menu takes its words from here too.

local menu = require "rhomb.menu"
local ui = require "rhomb.ui"

local words = {}

local languages = { require "words.en", require "words.ru", require "words.ar" }
local settings = rhomb.settings { language = 1 }

---@param language integer
function words.choose(language)
  settings.language = language
  menu.set_words(languages[language])
  ui.set_theme { direction = languages[language].direction }
end

words.choose(settings.language)

---@param name string
---@return string
function words.get(name) return languages[settings.language][name] or languages[1][name] end

---A text in which `{name}` is the hero's name, and what is between stars stands out.
---@param name string
---@param hero_name string
---@return UiText
function words.spans(name, hero_name)
  local spans = {}
  for piece in (words.get(name) .. "*"):gmatch "(.-)%*" do
    local text = piece:gsub("{name}", { ["{name}"] = hero_name })
    spans[#spans + 1] = { text, color = #spans % 2 == 1 and ui.theme.accent or nil }
  end
  return spans
end

---The widget by which the player picks a language.
function words.picker()
  local names = {}
  for i, language in ipairs(languages) do
    names[i] = language.language
  end
  local chosen = ui.choice(names, settings.language)
  if chosen ~= settings.language then words.choose(chosen) end
end

return words
