#include "cli/values.hpp"

#include <charconv>
#include <cmath>
#include <optional>
#include <sstream>

#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/strings.hpp"

namespace rhomb::cli {
namespace {

constexpr int farthest_pixel = 1 << 27;

/// Empty unless all the parts between the separators are whole numbers within `limit` of 0.
std::vector<int> whole_numbers(std::string_view text, std::string_view separators, int limit) {
  std::vector<int> numbers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    const std::optional<double> number = parse_number(text.substr(start, end - start));
    if (!number || *number != std::floor(*number) || std::abs(*number) > limit) return {};
    numbers.push_back(static_cast<int>(*number));
    start = end + 1;
  }
  return numbers;
}

}  // namespace

std::int64_t to_long(std::string_view text, std::int64_t low, std::int64_t high) {
  text = trimmed(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || value < low || value > high) {
    throw UsageError(fmt::format("expected a whole number from {} to {}", low, high));
  }
  return value;
}

int to_int(std::string_view text, int low, int high) {
  return static_cast<int>(to_long(text, low, high));
}

double to_real(std::string_view text, double low, double high) {
  const std::optional<double> number = parse_number(text);
  if (!number || *number < low || *number > high) {
    throw UsageError(fmt::format(
        "expected a number from {} to {}{}", low, high,
        text.find(',') == std::string_view::npos ? "" : ", with a point and not a comma"));
  }
  return *number;
}

Size to_dimensions(std::string_view text, int longest, int shortest) {
  const std::vector<int> sides = whole_numbers(text, "xX", longest);
  if (sides.size() != 2 || sides[0] < shortest || sides[1] < shortest) {
    throw UsageError(fmt::format("expected WIDTHxHEIGHT, each from {} to {}", shortest, longest));
  }
  return {sides[0], sides[1]};
}

Point to_point(std::string_view text) {
  const std::vector<int> parts = whole_numbers(text, ",", farthest_pixel);
  if (parts.size() != 2) {
    throw UsageError(fmt::format("expected X,Y in whole pixels within {}", farthest_pixel));
  }
  return {parts[0], parts[1]};
}

std::vector<double> to_place(const std::string& text) {
  std::vector<double> numbers;
  std::istringstream parts(text);
  for (std::string part; std::getline(parts, part, ',');)
    numbers.push_back(to_real(part, -1e7, 1e7));
  if (numbers.size() < 2 || numbers.size() > 3) throw UsageError("expected X,Y or X,Y,Z");
  return numbers;
}

Rect to_rect(std::string_view text) {
  const std::vector<int> parts = whole_numbers(text, ",", farthest_pixel);
  if (parts.size() != 4 || parts[2] < 1 || parts[3] < 1) {
    throw UsageError(fmt::format("expected X,Y,W,H in whole pixels within {}, with W and H above 0",
                                 farthest_pixel));
  }
  return {parts[0], parts[1], parts[2], parts[3]};
}

std::filesystem::path to_path(std::string_view text) {
  constexpr std::string_view scheme = "file://";
  if (text.empty()) throw UsageError("expected a file's name");
  if (!text.starts_with(scheme)) return text;
  std::string path;
  for (std::size_t i = scheme.size(); i < text.size(); ++i) {
    const char* digits = text.data() + i + 1;
    unsigned code = 0;
    const bool escaped = text[i] == '%' && i + 2 < text.size() &&
                         std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
    path += escaped ? static_cast<char>(code) : text[i];
    if (escaped) i += 2;
  }
  return path;
}

std::size_t to_choice(std::string_view text, const std::vector<std::string_view>& names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (equal_ignoring_case(trimmed(text), names[i])) return i;
  }
  throw UsageError(fmt::format("expected one of {}", fmt::join(names, ", ")));
}

}  // namespace rhomb::cli
