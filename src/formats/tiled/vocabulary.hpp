#pragma once

// The classes and the properties that Rhomb reads in Tiled's files.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "rhomb/tiled.hpp"

namespace rhomb::tiled {

/// In a choice, it leaves the matter to Rhomb.
constexpr std::string_view automatic = "auto";
/// The property of a map that turns all the others off.
constexpr std::string_view properties_switch = "rhomb_properties";

/// Whether a property of this name has that among its choices.
bool is_choice(std::string_view property, std::string_view value);

/// How the default of a class's member stands to Rhomb's own.
enum class Standing : std::uint8_t {
  own,          ///< It is the project's.
  usual,        ///< It is the same.
  unset,        ///< It is the same, and no value.
  placeholder,  ///< It is what Rhomb 0.1 wrote for a default that is worked out.
};
Standing standing_of(std::string_view class_name, const Property& member);

/// Whether it is the plan of a room.
bool is_sector(const Object& object);

/// A .tiled-project that offers them all, with Rhomb's defaults.
std::string project_text();

/// A line for each name in a document that is nearly one of them, unless `is_used` knows it.
std::vector<std::string> misspellings_in(const Document& document,
                                         const std::function<bool(const std::string&)>& is_used);

}  // namespace rhomb::tiled
