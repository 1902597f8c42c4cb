#pragma once

// The classes and the properties that Rhomb reads in Tiled's files.

#include <functional>
#include <string>
#include <vector>

#include "rhomb/tiled.hpp"

namespace rhomb::tiled {

/// Whether it is the plan of a room.
bool is_sector(const Object& object);

/// A .tiled-project that offers them all, with Rhomb's defaults.
std::string project_text();

/// A line for each name in a document that is nearly one of them, unless `is_used` knows it.
std::vector<std::string> misspellings_in(const Document& document,
                                         const std::function<bool(const std::string&)>& is_used);

}  // namespace rhomb::tiled
