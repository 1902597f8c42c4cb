#include "pixel/texture.hpp"

#include "pixel/rows.hpp"

namespace rhomb {

Texture::Texture(const ConstSurfaceView& picture, Size size) : Texture(size) {
  const auto nearest = [](int place, int from, int to) {
    return (2 * std::int64_t{place} + 1) * from / to / 2;
  };
  if (picture.size().empty()) return;
  fill([&](Point at) {
    const auto y = static_cast<int>(nearest(at.y, picture.size().height, size.height));
    return words_of(picture, y)[nearest(at.x, picture.size().width, size.width)];
  });
}

}  // namespace rhomb
