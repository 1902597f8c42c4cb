#pragma once

#include <map>
#include <string>

namespace rhomb::script {

/// The Lua that shows each entry of the reference in use, by names such as "World.spawn" for a
/// member and "Light" for a table. They all follow the one named "setup".
const std::map<std::string, std::string>& examples();

}  // namespace rhomb::script
