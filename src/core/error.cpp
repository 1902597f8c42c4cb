#include "rhomb/error.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"

namespace rhomb {

Error::Error(std::string_view cause) : std::runtime_error(printable(cause)) {}

Error::Error(const std::filesystem::path& file, std::string_view cause)
    : Error(fmt::format("{}: {}", file.string(), cause)) {}

Error::Error(const std::filesystem::path& file, std::string_view place, std::string_view cause)
    : Error(fmt::format("{}: {}: {}", file.string(), place, cause)) {}

}  // namespace rhomb
