#pragma once

#include <string>

// What is written from the bindings.

namespace rhomb::script {

/// The manual's page, in Markdown.
std::string reference_text();

/// The same for editors that use the Lua language server, and where a game has that.
std::string annotations_text();
constexpr const char* annotations_name = "rhomb.d.lua";

}  // namespace rhomb::script
