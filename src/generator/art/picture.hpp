#pragma once

#include "generator/art/model.hpp"
#include "generator/grid.hpp"
#include "rhomb/color.hpp"

namespace rhomb::generator {

struct ModelPicture {
  Grid<Color> pixels;
  Rect area;  ///< Where the pixels lie, with the model's origin at (0, 0).
};

/// The model as the map shows it, lit from the upper left, with its shadow on the ground.
ModelPicture draw_model(const TileModel& model);

Color to_color(Rgb color, double alpha = 1);

/// Rounds brightness to a multiple of `step` and hue more coarsely still. Neighbouring pixels then
/// differ in few ways, which PNG packs far better.
Color coarsened(Color color, int step);

}  // namespace rhomb::generator
