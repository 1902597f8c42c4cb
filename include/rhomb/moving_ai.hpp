#pragma once

#include <filesystem>
#include <vector>

#include "rhomb/world.hpp"

/// The files of the Moving AI benchmarks for paths on grids. Both calls throw `Error`.
namespace rhomb::moving_ai {

/// A `.map` as an orthogonal world of plain colours. `W` is water, and all but `.`, `G` and `S` is
/// wall.
World load(const std::filesystem::path& file);

struct Scenario {
  Cell from;
  Cell to;
  double length;  ///< The shortest, by the file.
};

std::vector<Scenario> load_scenarios(const std::filesystem::path& file);

}  // namespace rhomb::moving_ai
