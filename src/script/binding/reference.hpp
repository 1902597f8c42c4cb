#pragma once

#include <string>

#include "script/binding/catalogue.hpp"

namespace rhomb::script {

/// The manual's page, in Markdown.
std::string reference_of(const Catalogue& all);

/// Where a game has the next.
constexpr const char* annotations_name = "rhomb.d.lua";

/// The same for editors that use the Lua language server.
std::string annotations_of(const Catalogue& all);

}  // namespace rhomb::script
