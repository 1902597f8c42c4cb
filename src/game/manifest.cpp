#include "game/manifest.hpp"

#include <locale>

#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include "core/file_sandbox.hpp"
#include "core/files.hpp"
#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "formats/saves/envelope.hpp"
#include "game/assets.hpp"
#include "game/key_names.hpp"
#include "game/save_slots.hpp"
#include "platform/os/os.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

namespace {

std::vector<std::string> touch_controls(const json& list) {
  constexpr std::size_t most = 8;
  if (!list.is_array() || list.size() > most || !std::ranges::all_of(list, &json::is_string))
    throw Error(R"(expected a list of up to 8 names, such as ["stick", "Jump: space"])");
  std::vector<std::string> known = long_key_names();
  known.emplace_back("stick");
  for (const char letter : std::string_view("abcdefghijklmnopqrstuvwxyz0123456789"))
    known.emplace_back(1, letter);
  std::vector<std::string> names;
  for (const std::string entry : list) {
    const std::size_t label_size = entry.rfind(':') + 1;
    const std::string name = entry.substr(label_size);
    const auto found = std::ranges::find_if(
        known, [&](const std::string& own) { return equal_ignoring_case(own, trimmed(name)); });
    if (found == known.end())
      throw Error(fmt::format("{} is no key{}", in_quotes(name), suggestion(name, known)));
    names.push_back(entry.substr(0, label_size) + *found);
  }
  return names;
}

}  // namespace

std::string Manifest::id_for(const std::string& title) {
  std::string id;
  for (const char32_t letter : decode_utf8(title)) {
    // Past the signs of Latin-1, all may be letters.
    const bool is_kept = letter < 0xC0
                             ? std::isalnum(static_cast<char>(letter), std::locale::classic())
                             : letter != 0xFFFD;
    if (is_kept && id.size() < 40) utf8::append(os::lower_case(letter), id);
  }
  return id.empty() ? "game" : id;
}

void Manifest::check_id(const std::string& id) {
  if (id.empty() || id.size() > 128 || id.starts_with('.') || trimmed(id) != id ||
      !suits_a_file_name(id))
    throw Error(fmt::format("{} cannot be an id: use up to 128 letters, digits, dots and dashes",
                            in_quotes(id)));
}

Manifest Manifest::of(const std::filesystem::path& folder,
                      const std::function<void(const std::string&)>& warn) {
  const std::filesystem::path file = folder / "game.json";
  if (std::error_code ignored;
      folder.empty() || !(is_file(file) || std::filesystem::exists(file, ignored)))
    return {};
  FileSandbox sandbox(folder);
  const FileSandbox::Scope fenced(&sandbox);
  const std::string text = read_file(file);
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    throw Error(file, "it is in UTF-16; save it as UTF-8");
  json all;
  try {
    all = json::parse(text, nullptr, true, true);
  } catch (const json::exception& error) {
    const std::string_view cause = error.what();
    throw Error(file, cause.substr(cause.find(' ') + 1));
  }
  if (!all.is_object()) warn(Error(file, "it is no object, so it says nothing of the game").what());
  Manifest manifest;
  std::string icon;
  const std::vector<std::string> names{"id", "title", "version", "icon", "touch"};
  const std::map<std::string, std::string*> fields{{"id", &manifest.id},
                                                   {"title", &manifest.title},
                                                   {"version", &manifest.version},
                                                   {"icon", &icon}};
  for (auto entry = all.begin(); all.is_object() && entry != all.end(); ++entry) {
    const auto field = std::ranges::find_if(
        fields, [&](const auto& own) { return equal_ignoring_case(own.first, entry.key()); });
    if (equal_ignoring_case(entry.key(), "touch")) {
      try {
        manifest.touch = touch_controls(*entry);
      } catch (const Error& error) {  // The game plays all the same.
        warn(Error(file, entry.key(), error.what()).what());
      }
    } else if (field == fields.end()) {
      warn(Error(file, fmt::format("{} means nothing here{}", in_quotes(entry.key()),
                                   suggestion(entry.key(), names)))
               .what());
    } else if (entry->is_string() || entry->is_number()) {
      *field->second = entry->is_string() ? entry->get<std::string>() : entry->dump();
    } else {
      throw Error(file, entry.key(), "it is no string");
    }
  }
  saves::reading(file, [&] {
    if (!manifest.id.empty()) check_id(manifest.id);
    if (!icon.empty()) manifest.icon = Assets(folder).sprite({icon});
  });
  return manifest;
}

}  // namespace rhomb::game
