#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace rhomb {

/// The one of `names` that `word` is likeliest a slip for, if any is near enough: one slip of the
/// fingers away, or two in a word of eight letters or more. ASCII letter case is no slip.
std::optional<std::string> nearest_name(std::string_view word, std::span<const std::string> names);

/// For the end of a message: `; did you mean "name"?`, or nothing.
std::string suggestion(std::string_view word, std::span<const std::string> names);

}  // namespace rhomb
