#pragma once

#include "core/file_sandbox.hpp"
#include "game/fade.hpp"
#include "game/manifest.hpp"
#include "game/save_slots.hpp"
#include "game/screen.hpp"
#include "game/soundscape.hpp"
#include "rhomb/window.hpp"

namespace rhomb::game {

/// What lasts from one run of a game to the next.
struct GameHost {
  explicit GameHost(LoopOptions given);

  /// As they were last set; or null.
  const json& settings();
  /// Slow as a file is, they are stored twice a second at most.
  void set_settings(json settings);
  void store_settings(bool at_once);
  /// Without a window it has one of its own.
  std::string clipboard();
  void set_clipboard(const std::string& text);

  LoopOptions options;
  bool is_packed;  ///< Its files are in a zip, and so will not be edited.
  Manifest manifest;
  Answers answers;
  SaveSlots slots;
  Screen screen;
  Soundscape sounds;
  Fade fade;
  /// If the run has one, it reads files only there, and the loop can watch them.
  std::unique_ptr<FileSandbox> sandbox;
  Window* window = nullptr;
  /// It plays as release 1 did, for a replay of that: cameras settle after a load, a "key"
  /// event says "return", and keys are where a US keyboard has them.
  bool is_as_version_1 = false;
  std::vector<Loss> losses;
  bool has_restarted = false;
  double script_seconds = 0;  ///< Spent in scripts and in all that they called.

 private:
  std::optional<json> settings_;
  std::optional<int> ticks_until_stored_;
  std::string own_clipboard_;
};

}  // namespace rhomb::game
