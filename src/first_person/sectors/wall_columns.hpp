#pragma once

#include "first_person/columns.hpp"
#include "first_person/sectors/portal_walk.hpp"

namespace rhomb::first_person {

/// Adds the columns that a piece with a material has in a layer.
inline void add_columns(const Projection& projection, const VisibleSet& seen,
                        const WallPiece& piece, const Layer& layer, std::uint32_t mark,
                        std::vector<WallColumn>& columns) {
  if (piece.strip.right <= layer.area.x || piece.strip.left >= layer.area.right()) return;
  const world::Optics& optics = projection.world->optics;
  const Texture& texture = optics.texture_of(piece.material, projection.milliseconds);
  const Vec2 scale = optics.materials[to_size(piece.material)].texels_per_cell * (1 / piece.scale);
  const double per_row = scale.y / projection.focal.y;
  seen.for_each_column(piece.strip, layer.area, [&](int x, int top, int bottom) {
    const double inverse_depth = std::max(piece.inverse_depth.at(x), 1e-9);
    const double distance = 1 / inverse_depth;
    WallColumn& column = columns.emplace_back();
    column = column_of(
        texture, wrapped(piece.along.at(x) * distance * scale.x, texture.size().width),
        projection.row_of(piece.hung, inverse_depth) + optics.sample_shift(), distance * per_row,
        projection.shade(texture, projection.wall_level(piece.light, inverse_depth)), top, bottom);
    column.offset = layer.offset({x, top});
    column.inverse_depth = static_cast<float>(inverse_depth);
    column.mark = mark;
  });
}

}  // namespace rhomb::first_person
