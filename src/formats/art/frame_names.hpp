#pragma once

#include <optional>
#include <string>
#include <vector>

namespace rhomb::art {

/// What the name of a picture in an atlas says, as in "hero (body) #walk 3.aseprite" or
/// "hero/walk/3". An export may split frames by layers and by tags, and leave out empty ones.
struct FrameName {
  int layer = -1;             ///< If layers were split.
  std::string stem;           ///< What is left without the layer, the number and the suffix.
  std::optional<int> number;  ///< That it ends with.

  /// The tag that an atlas without any would give it.
  [[nodiscard]] std::string tag() const { return stem.substr(stem.rfind('#') + 1); }
};

/// `layers` has those that the file lists, from the lowest. It is left with those that were split.
std::vector<FrameName> parse_frame_names(const std::vector<std::string>& names,
                                         std::vector<std::string>& layers);

}  // namespace rhomb::art
