#pragma once

#include <filesystem>
#include <string>

#include "game/answers.hpp"
#include "rhomb/game.hpp"

namespace rhomb::game {

/// A game's saves, by the names of their slots, and its settings. Every call throws `Error` for a
/// name that cannot be, or a file that fails.
class SaveSlots {
 public:
  /// In the user's data folder, under the game's id, or else under a name that no game in another
  /// folder has. The saves that a game made before it had an id are copied there, once.
  static std::filesystem::path folder_for(const std::filesystem::path& game, const std::string& id);

  /// With no folder, they are kept in memory. The answers outlive it.
  SaveSlots(std::filesystem::path folder, Answers& answers)
      : folder_(std::move(folder)), answers_(&answers) {}
  /// What a replay of version 1 found in each slot: its save, or why it was unreadable, or null.
  void assume(const json& found);

  bool has(const std::string& slot);
  /// If it is damaged it gives the one before, with the cause as its "damage".
  json read(const std::string& slot);
  /// Unless it `amends` the last, that is kept as the one before.
  void write(const std::string& slot, json save, const json& label, bool amends);
  void remove(const std::string& slot);
  /// The labels, each with its "slot", and the newest first.
  json list();

  /// Null if there are none.
  json read_settings();
  void write_settings(const json& settings);

 private:
  [[nodiscard]] std::filesystem::path file_of(const std::string& slot) const;
  void write_file(const std::string& slot, const json& save, const json& label, bool amends);

  std::filesystem::path folder_;
  Answers* answers_;
  std::map<std::string, std::pair<json, json>> memory_;  // With their labels.
  json list_;
};

/// Whether all usual file systems take each of its letters.
bool suits_a_file_name(std::string_view text);
/// A label with the time and the date.
json label_for_now();
/// Of one from `list`. What is damaged is left out.
SaveInfo info_of(const json& label);

}  // namespace rhomb::game
