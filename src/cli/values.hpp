#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "rhomb/geometry.hpp"

// Values as they are typed. Each function throws a `UsageError` that says what it expected.

namespace rhomb::cli {

std::int64_t to_long(std::string_view text, std::int64_t low, std::int64_t high);
int to_int(std::string_view text, int low, int high);
double to_real(std::string_view text, double low, double high);
/// "1920x1080".
Size to_dimensions(std::string_view text, int longest, int shortest = 1);
/// "X,Y".
Point to_point(std::string_view text);
/// "X,Y" or "X,Y,Z", with fractions.
std::vector<double> to_place(const std::string& text);
/// "X,Y,W,H".
Rect to_rect(std::string_view text);
/// A path, or a file:// address.
std::filesystem::path to_path(std::string_view text);
/// The index of the text among `names`, in any letter case.
std::size_t to_choice(std::string_view text, const std::vector<std::string_view>& names);

/// Readers that store such values.
template <typename Target>
Arguments::Reader into_int(Target& target, int low, int high) {
  return [&target, low, high](const std::string& text) { target = to_int(text, low, high); };
}

inline Arguments::Reader into_path(std::filesystem::path& target) {
  return [&target](const std::string& text) { target = to_path(text); };
}

inline Arguments::Reader into_list(std::vector<std::string>& target) {
  return [&target](const std::string& text) { target.push_back(text); };
}

}  // namespace rhomb::cli
