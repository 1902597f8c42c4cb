#pragma once

#include "generator/art/model.hpp"
#include "generator/grid.hpp"
#include "rhomb/color.hpp"

namespace rhomb::generator {

struct Picture {
  Grid<Color> pixels;
  Rect area;  ///< Where the pixels lie, with the model's origin at (0, 0).
};

/// The model as the map shows it, lit from the upper left, with its shadow on the ground.
Picture draw_model(const Model& model);

/// Rounds each channel to a multiple of `step`, as PNG packs few distinct values far better.
Color to_color(Rgb color, double alpha = 1, int step = 1);

}  // namespace rhomb::generator
