#pragma once

#include <filesystem>
#include <stdexcept>
#include <string_view>

namespace rhomb {

/// What Rhomb throws for bad input, a failed write or a misused call. `what()` is one line, with
/// control characters escaped, so it is safe to print.
class Error : public std::runtime_error {
 public:
  explicit Error(std::string_view cause);
  /// Reads "file: cause".
  Error(const std::filesystem::path& file, std::string_view cause);
  /// Reads "file: place: cause", where the place is a line, a layer or the like.
  Error(const std::filesystem::path& file, std::string_view place, std::string_view cause);
};

}  // namespace rhomb
