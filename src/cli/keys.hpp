#pragma once

#include <algorithm>
#include <initializer_list>
#include <set>
#include <string>

namespace rhomb::cli {

/// 1 if one of these is among the keys, and otherwise 0.
inline int any(const std::set<std::string>& keys, std::initializer_list<const char*> names) {
  return std::ranges::any_of(names, [&](const char* name) { return keys.contains(name); }) ? 1 : 0;
}

}  // namespace rhomb::cli
