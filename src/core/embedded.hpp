#pragma once

#include <span>
#include <string_view>

namespace rhomb {

/// A file that is compiled into the program. `rhomb_embed` in CMake writes a function that gives a
/// span of these.
struct EmbeddedFile {
  std::string_view file;  ///< As "rhomb/ui.lua".
  std::string_view source;
};

}  // namespace rhomb
