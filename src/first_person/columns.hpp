#pragma once

#include "first_person/projection.hpp"

namespace rhomb::first_person {

/// The rows `top` to `bottom` of a column that shows a texture upright. The texture's top is at row
/// `origin`, and each row goes `step` texels down.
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
          bottom - top,
          shade};
}

}  // namespace rhomb::first_person
