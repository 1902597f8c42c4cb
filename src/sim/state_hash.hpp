#pragma once

#include "sim/state.hpp"

namespace rhomb::sim {

/// Replays keep these. So whatever changes a hash of the same play is a new version of the rules.
constexpr int rules_version = 2;

std::uint64_t hash_of(const State& state);

}  // namespace rhomb::sim
