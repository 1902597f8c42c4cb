#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace rhomb::art {

struct TagMeaning {
  std::string action;
  std::optional<double> facing;  ///< As an `Action` counts it.
};

/// Parts names such as "walk_ne", "Walk Left" and "idleDown". North and up are up the screen.
std::vector<TagMeaning> meanings_of(std::span<const std::string> names);

}  // namespace rhomb::art
