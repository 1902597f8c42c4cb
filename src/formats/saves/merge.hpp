#pragma once

#include <nlohmann/json.hpp>

namespace rhomb::saves {

/// Whose change holds where both changed one value.
enum class Winner { player, author };

/// Joins what play made of `before` and what its author has made of it since. Objects are joined
/// member by member, and a missing member is null.
nlohmann::json merge(const nlohmann::json& before, const nlohmann::json& played,
                     const nlohmann::json& authored, Winner winner);

}  // namespace rhomb::saves
