#include "core/spelling.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace rhomb {
namespace {

bool is_alike(char a, char b) {
  const auto plain = [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
  };
  return plain(a) == plain(b);
}

/// A slip adds, drops or changes a letter, or swaps two.
bool is_within_slips(std::string_view a, std::string_view b, int slips) {
  const auto [rest_a, rest_b] = std::ranges::mismatch(a, b, is_alike);
  a = {rest_a, a.end()};
  b = {rest_b, b.end()};
  if (a.empty() || b.empty()) return a.size() + b.size() <= static_cast<std::size_t>(slips);
  if (slips == 0) return false;
  const auto without = [&](std::size_t of_a, std::size_t of_b) {
    return is_within_slips(a.substr(of_a), b.substr(of_b), slips - 1);
  };
  const bool is_swap = a.size() > 1 && b.size() > 1 && is_alike(a[0], b[1]) && is_alike(a[1], b[0]);
  return without(1, 0) || without(0, 1) || without(1, 1) || (is_swap && without(2, 2));
}

}  // namespace

std::optional<std::string> nearest_name(std::string_view word, std::span<const std::string> names) {
  const int most = word.size() >= 8 ? 2 : word.size() >= 3 ? 1 : 0;
  for (int slips = 0; slips <= most; ++slips) {
    for (const std::string& name : names) {
      if (is_within_slips(word, name, slips)) return name;
    }
  }
  return std::nullopt;
}

std::string suggestion(std::string_view word, std::span<const std::string> names) {
  const std::optional<std::string> name = nearest_name(word, names);
  return name ? "; did you mean " + in_quotes(*name) + "?" : "";
}

}  // namespace rhomb
