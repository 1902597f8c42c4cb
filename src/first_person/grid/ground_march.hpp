#pragma once

#include "first_person/column_painter.hpp"
#include "first_person/marker.hpp"
#include "first_person/scene.hpp"

namespace rhomb::first_person {

/// Draws the ground of the grid, with its hills and cliffs, into the painter's layer.
void draw_ground(const Scene& scene, Marker& marker, ColumnPainter& painter);

}  // namespace rhomb::first_person
