#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include <nlohmann/json.hpp>

namespace rhomb::game {

/// These two throw `Error`. A game's save is of no one map: it is laid over whatever the game sets
/// up.
void write_save(const std::filesystem::path& file, const nlohmann::json& save);
nlohmann::json read_save(const std::filesystem::path& file);

/// A game's saves, by the names of their slots. Every call throws `Error` for a name that cannot
/// be.
class SaveSlots {
 public:
  /// In the user's data folder, under a name that no game in another folder has.
  static std::filesystem::path folder_for(const std::filesystem::path& game);
  static void check_name(const std::string& slot);

  explicit SaveSlots(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// From now on no file is read or written. `found` is what a recorded run found.
  void rehearse(const nlohmann::json& found);
  /// Of each slot that was asked for before it was written: its save, or why it was unreadable, or
  /// null.
  [[nodiscard]] const nlohmann::json& found() const { return found_; }

  bool has(const std::string& slot);
  /// These also throw `Error` if the file fails.
  nlohmann::json read(const std::string& slot);
  void write(const std::string& slot, nlohmann::json save);

 private:
  const nlohmann::json& look_up(const std::string& slot);

  std::filesystem::path folder_;
  bool is_rehearsal_ = false;
  nlohmann::json slots_ = nlohmann::json::object();
  nlohmann::json found_ = nlohmann::json::object();
};

}  // namespace rhomb::game
