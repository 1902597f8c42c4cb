#pragma once

#include "cli/view_flags.hpp"
#include "rhomb/loop.hpp"

namespace rhomb::cli {

/// In the order of `CameraMode`.
const std::vector<std::string_view>& camera_names();

struct PlayFlags {
  void declare(Arguments& arguments);
  /// Whether any is for a map alone, since a game has its own hero and cameras.
  [[nodiscard]] bool needs_map() const;

  ViewFlags view;
  game::LoopOptions loop;
  bool headless = false;
  bool watches = false;
  bool vertical_sync = true;
  bool prints_hash = false;
  std::optional<int> hash_period;
  std::optional<int> frames;
  std::filesystem::path screenshot;

  // For a map.
  std::filesystem::path hero;  ///< Its art. Default: a figure of Rhomb's own.
  std::optional<CameraMode> camera;
  bool has_fog = false;
  bool shows_boxes = false;
  bool shows_insets = false;
};

}  // namespace rhomb::cli
