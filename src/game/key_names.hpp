#pragma once

#include <string>
#include <vector>

namespace rhomb::game {

/// Of all keys and buttons, beside those that are one character.
std::vector<std::string> long_key_names();

}  // namespace rhomb::game
