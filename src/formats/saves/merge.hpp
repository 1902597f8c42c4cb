#pragma once

#include "formats/saves/json.hpp"

namespace rhomb::saves {

/// Whose change holds where both changed one value.
enum class Winner { player, author };

/// Joins what play made of `before` and what its author has made of it since. Objects are joined
/// member by member, and a missing member is null.
json merge(const json& before, const json& played, const json& authored, Winner winner);

}  // namespace rhomb::saves
