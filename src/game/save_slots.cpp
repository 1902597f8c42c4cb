#include "game/save_slots.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/chrono.h>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "formats/fingerprint.hpp"
#include "formats/saves/archive.hpp"
#include "formats/saves/envelope.hpp"
#include "platform/os/os.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {

namespace fs = std::filesystem;
namespace {

fs::path backup_of(fs::path file) {
  return file += ".bak";
}

json label_at(std::chrono::system_clock::time_point time) {
  const auto micro = std::chrono::duration_cast<std::chrono::microseconds>(time.time_since_epoch());
  return {{"time", static_cast<double>(micro.count()) / 1e6},
          {"date", fmt::format("{:%Y-%m-%d %H:%M}",
                               fmt::localtime(std::chrono::system_clock::to_time_t(time)))}};
}

/// One of version 1 has the file's date.
json label_of(const fs::path& file) {
  std::error_code ignored;
  json label = label_at(std::chrono::time_point_cast<std::chrono::system_clock::duration>(
      std::chrono::file_clock::to_sys(fs::last_write_time(file, ignored))));
  const json own = saves::read_heading(file).value("label", json());
  for (const char* key : {"time", "date", "version", "summary", "picture"}) {
    if (own.contains(key) && (!label.contains(key) || own[key].type() == label[key].type()))
      label[key] = own[key];
  }
  return label;
}

bool is_readable(const fs::path& file) {
  try {
    // Where the checksum is right, the content need not be parsed.
    saves::read_envelope(file, saves::game_save, [](std::string& text) {
      text.replace(text.find('\n'), std::string::npos, "{}}");
    });
    return true;
  } catch (const Error&) {
    return false;
  }
}

void copy_once(const fs::path& from, const fs::path& to) {
  const fs::path mark = to / ("from " + from.filename().string());
  std::error_code error;
  if (!fs::is_directory(from, error) || fs::exists(mark, error)) return;
  fs::create_directories(to, error);
  for (const fs::directory_entry& entry : fs::directory_iterator(from, error)) {
    if (!entry.is_regular_file(error) || fs::exists(to / entry.path().filename(), error)) continue;
    OutputFile copy(to / entry.path().filename());
    copy.write(read_file(entry));
    copy.sync();
    copy.commit();
    fs::last_write_time(copy.path(), entry.last_write_time(error), error);
  }
  OutputFile(mark).commit();
}

}  // namespace

bool suits_a_file_name(std::string_view text) {
  return std::ranges::all_of(decode_utf8(text), [](char32_t code) {
    return code >= ' ' && code != 0xFFFD &&
           std::u32string_view(U"/\\:*?\"<>|\x7f").find(code) == std::u32string_view::npos;
  });
}

json label_for_now() {
  return label_at(std::chrono::system_clock::now());
}

SaveInfo info_of(const json& label) {
  const auto text = [&](const char* key) {
    return label.contains(key) && label[key].is_string() ? label[key].get<std::string>() : "";
  };
  SaveInfo info{
      text("slot"),    static_cast<std::int64_t>(std::clamp(label.value("time", 0.0), 0.0, 1e15)),
      text("date"),    text("version"),
      text("summary"), {}};
  try {
    if (!text("picture").empty()) info.picture = saves::sprite_from_text(label["picture"]);
  } catch (const Error&) {  // The save itself may be whole.
  }
  return info;
}

fs::path SaveSlots::folder_for(const fs::path& game, const std::string& id) {
  const fs::path data = os::user_data_folder();
  const fs::path real = fs::weakly_canonical(fs::absolute(game.empty() ? "." : game));
  fs::path by_path =
      data / "rhomb" /
      fmt::format("{}-{:08x}", real.filename().string(), fingerprint_of(real.string()) >> 32);
  if (id.empty()) return by_path;
  try {
    copy_once(by_path, data / "rhomb" / id);
  } catch (const Error&) {  // The disk is full, say. They are used where they are, and tried again.
    return by_path;
  }
  return data / "rhomb" / id;
}

fs::path SaveSlots::file_of(const std::string& slot) const {
  if (slot.empty() || slot.size() > 64 || slot.find('.') != std::string::npos ||
      !suits_a_file_name(slot))
    throw Error(
        fmt::format("a slot cannot be named {}: use up to 64 letters, digits, spaces and dashes",
                    in_quotes(slot)));
  return folder_ / (slot + ".save");
}

void SaveSlots::assume(const json& found) {
  for (const auto& entry : found.items()) {
    if (!entry.value().is_null()) memory_[entry.key()] = {entry.value(), label_at({})};
  }
}

bool SaveSlots::has(const std::string& slot) {
  const fs::path file = file_of(slot);
  return answers_->ask("has " + slot, [&] {
    std::error_code ignored;
    return folder_.empty() ? memory_.contains(slot) : fs::exists(file, ignored);
  });
}

json SaveSlots::read(const std::string& slot) {
  if (!has(slot)) throw Error(fmt::format("nothing is saved in the slot {}", in_quotes(slot)));
  return answers_->ask("read " + slot, [&] {
    if (folder_.empty()) {
      const json& save = memory_[slot].first;
      return save.is_object()
                 ? save
                 : throw Error(save.is_string() ? save.get<std::string>() : "it is damaged");
    }
    try {
      return saves::read_envelope(file_of(slot), saves::game_save);
    } catch (const Error& error) {
      // One from a newer Rhomb is not damaged.
      const json version = saves::read_heading(file_of(slot)).value("version", json());
      if (version.is_number() && version > saves::format_version) throw;
      try {
        json save = saves::read_envelope(backup_of(file_of(slot)), saves::game_save);
        save["damage"] = error.what();
        return save;
      } catch (const Error&) {  // What is wrong with the slot itself matters more.
      }
      throw;
    }
  });
}

void SaveSlots::write_file(const std::string& slot, const json& save, const json& label,
                           bool amends) {
  constexpr std::uintmax_t most_bytes = std::uintmax_t{1} << 30;
  const fs::path file = file_of(slot);
  std::error_code error;  // Writing the file will say what is wrong.
  fs::create_directories(folder_, error);
  std::uintmax_t bytes = 0;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
    if (entry.is_regular_file(error) && entry.path().extension() == ".save" && entry != file)
      bytes += std::max<std::uintmax_t>(entry.file_size(error), 1 << 20);
  }
  if (bytes >= most_bytes)
    throw Error(folder_, "its saves are past the limit of 1,024 slots or 1 GiB");
  saves::write_envelope(file, saves::game_save, save, label, [&] {
    if (amends || !is_readable(file)) return;
    fs::remove(backup_of(file), error);
    fs::create_hard_link(file, backup_of(file), error);
    if (error) fs::copy_file(file, backup_of(file), error);  // FAT has no links.
  });
}

void SaveSlots::write(const std::string& slot, json save, const json& label, bool amends) {
  static_cast<void>(file_of(slot));
  list_ = {};
  answers_->ask("write", [&] {
    if (!folder_.empty()) write_file(slot, save, label, amends);
    return json();
  });
  if (folder_.empty()) memory_[slot] = {std::move(save), label};
}

void SaveSlots::remove(const std::string& slot) {
  const fs::path file = file_of(slot);
  list_ = {};
  memory_.erase(slot);
  answers_->ask("remove", [&] {
    for (const fs::path& own : {backup_of(file), file}) {
      if (std::error_code error; !folder_.empty() && !fs::remove(own, error) && error)
        throw Error(own, "cannot be deleted: " + error.message());
    }
    return json();
  });
}

json SaveSlots::list() {
  return answers_->ask("list", [&] {
    if (!list_.is_null()) return list_;
    list_ = json::array();
    for (const auto& [slot, own] : memory_) list_.emplace_back(own.second)["slot"] = slot;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, ignored)) {
      if (entry.path().extension() == ".save" && entry.path().stem().extension().empty())
        list_.emplace_back(label_of(entry))["slot"] = entry.path().stem().string();
    }
    std::sort(list_.begin(), list_.end(), [](const json& a, const json& b) {
      return a["time"] != b["time"] ? a["time"] > b["time"] : a["slot"] < b["slot"];
    });
    return list_;
  });
}

json SaveSlots::read_settings() {
  return answers_->ask("settings", [&] {
    std::error_code ignored;
    if (folder_.empty() || !fs::exists(folder_ / "settings.json", ignored)) return json();
    return saves::read_envelope(folder_ / "settings.json", "file of settings")
        .value("settings", json());
  });
}

void SaveSlots::write_settings(const json& settings) {
  if (folder_.empty()) return;
  std::error_code ignored;
  fs::create_directories(folder_, ignored);
  saves::write_envelope(folder_ / "settings.json", "file of settings", {{"settings", settings}});
}

}  // namespace rhomb::game
