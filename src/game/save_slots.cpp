#include "game/save_slots.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

#include "core/file_sandbox.hpp"
#include "core/strings.hpp"
#include "formats/fingerprint.hpp"
#include "formats/saves/envelope.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

namespace fs = std::filesystem;
using nlohmann::json;

void write_save(const fs::path& file, const json& save) {
  saves::write_envelope(file, "game save", saves::mark_of_games(), save);
}

json read_save(const fs::path& file) {
  const FileSandbox::Scope unfenced(nullptr);
  json save;
  saves::read_envelope(file, "game save", saves::mark_of_games(),
                       [&](const json& content) { save = content; });
  return save;
}

fs::path SaveSlots::folder_for(const fs::path& game) {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value != nullptr ? value : "");
  };
  const fs::path data = variable("XDG_DATA_HOME").is_absolute() ? variable("XDG_DATA_HOME")
                                                                : variable("HOME") / ".local/share";
  const fs::path real = fs::canonical(game);
  return data / "rhomb" /
         fmt::format("{}-{:08x}", real.filename().string(), fingerprint_of(real.string()) >> 32);
}

void SaveSlots::check_name(const std::string& slot) {
  const auto is_fit = [](char32_t code) {
    return code >= ' ' && code != 0xFFFD &&
           std::u32string_view(U"./\\:*?\"<>|\x7f").find(code) == std::u32string_view::npos;
  };
  if (slot.empty() || slot.size() > 64 || !std::ranges::all_of(decode_utf8(slot), is_fit))
    throw Error(
        fmt::format("a slot cannot be named {}: use up to 64 letters, digits, spaces and dashes",
                    in_quotes(slot)));
}

void SaveSlots::rehearse(const json& found) {
  is_rehearsal_ = true;
  if (found.is_object()) slots_ = found_ = found;
}

const json& SaveSlots::look_up(const std::string& slot) {
  check_name(slot);
  if (slots_.contains(slot)) return slots_[slot];
  if (slots_.size() >= 1024) throw Error("a game is past the limit of 1,024 slots");
  json& save = slots_[slot];
  std::error_code ignored;
  if (const fs::path file = folder_ / (slot + ".save");
      !is_rehearsal_ && fs::exists(file, ignored)) {
    try {
      save = read_save(file);
    } catch (const Error& error) {
      save = error.what();
    }
  }
  return found_[slot] = save;
}

bool SaveSlots::has(const std::string& slot) {
  return !look_up(slot).is_null();
}

json SaveSlots::read(const std::string& slot) {
  const json& save = look_up(slot);
  if (save.is_null()) throw Error(fmt::format("nothing is saved in the slot {}", in_quotes(slot)));
  if (save.is_string()) throw Error(save.get<std::string>());
  return save;
}

void SaveSlots::write(const std::string& slot, json save) {
  constexpr std::uintmax_t most_bytes = std::uintmax_t{1} << 30;
  check_name(slot);
  if (!is_rehearsal_) {
    std::error_code ignored;  // Writing the file will say what is wrong.
    fs::create_directories(folder_, ignored);
    std::uintmax_t bytes = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
      if (entry.is_regular_file(ignored) && entry.path().stem() != slot)
        bytes += std::max<std::uintmax_t>(entry.file_size(), 1 << 20);
    }
    if (bytes >= most_bytes)
      throw Error(folder_, "its saves are past the limit of 1,024 slots or 1 GiB");
    write_save(folder_ / (slot + ".save"), save);
  }
  slots_[slot] = std::move(save);
}

}  // namespace rhomb::game
