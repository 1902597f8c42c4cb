#pragma once

#include "cli/stroll.hpp"

namespace rhomb::cli {

struct PlayFlags : StrollOptions {
  void declare(Arguments& arguments);
  /// Whether any is for a map alone, since a game has its own hero and cameras.
  [[nodiscard]] bool needs_map() const;

  bool headless = false;
  bool watches = false;
  bool vertical_sync = true;
  bool prints_hash = false;
  std::optional<int> frames;
  std::filesystem::path screenshot;
  std::filesystem::path saves;
};

}  // namespace rhomb::cli
