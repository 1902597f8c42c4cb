#pragma once

#include "first_person/column_painter.hpp"
#include "first_person/marker.hpp"
#include "first_person/scene.hpp"

namespace rhomb::first_person {

/// Draws the part of a prop that is in the painter's layer.
void draw_prop(const Projection& projection, const Prop& prop, Marker& marker,
               ColumnPainter& painter);

}  // namespace rhomb::first_person
