#pragma once

#include "first_person/portal_walk.hpp"

namespace rhomb::first_person {

/// The rows `top` to `bottom` of a column that shows a texture upright. The texture's top is at row
/// `origin`, and each row goes `step` texels down. The target is left to be set.
inline WallColumn column_of(const Texture& texture, int u, double origin, double step, Shade shade,
                            int top, int bottom) {
  const int height = texture.size().height;
  const std::int64_t period = std::int64_t{height} << 16;
  // In integers from row 0 on, so that it does not matter where a band starts.
  const auto fixed = [](double texels) {
    return static_cast<std::int64_t>(std::clamp(texels, -0x1p24, 0x1p24) * 0x1p16);
  };
  const std::int64_t rate = fixed(step);
  const auto middle = static_cast<int>(std::clamp(origin, 0.0, 0x1p15));
  std::int64_t v = fixed((middle + 0.5 - origin) * step) + rate * (top - middle);
  if (v < 0 || v >= period) v -= floor_div(v, period) * period;
  return {texture.column(u),
          height,
          static_cast<std::uint32_t>(v),
          static_cast<std::uint32_t>(rate < period ? rate : rate % period),
          shade,
          nullptr,
          bottom - top};
}

inline int wrapped(double texels, int width) {
  const auto whole = static_cast<int>(std::clamp(texels, -0x1p29, 0x1p29) + 0x1p30) - (1 << 30);
  return (width & (width - 1)) == 0 ? whole & (width - 1) : whole - floor_div(whole, width) * width;
}

/// Calls `visit(x, top, nearness, column)` for each column of a piece that has a material.
template <typename Visit>
void for_each_column(const world::Sectors& sectors, const Projection& projection,
                     const Sighting& seen, const WallPiece& piece, const Visit& visit) {
  const world::Material& material = sectors.materials[to_size(piece.material)];
  const Texture& texture = sectors.textures[to_size(material.texture_at(projection.milliseconds))];
  const double per_row = 1 / projection.focal.y;
  for (int x = piece.strip.left; x < piece.strip.right; ++x) {
    const int top = seen.top(piece.strip, x);
    const int bottom = seen.bottom(piece.strip, x);
    if (top >= bottom) continue;
    const double nearness = std::max(piece.nearness.at(x), 1e-9);
    const double texels = material.texels_per_cell / nearness;
    visit(x, top, nearness,
          column_of(texture, wrapped(piece.along.at(x) * texels, texture.size().width),
                    projection.centre.y - projection.focal.y * piece.hung * nearness,
                    texels * per_row, projection.wall_shade(piece.light, nearness), top, bottom));
  }
}

}  // namespace rhomb::first_person
