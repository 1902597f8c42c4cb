#include "pixel/placed_sprite.hpp"

#include <cmath>
#include <utility>

#include "core/numbers.hpp"

namespace rhomb {
namespace {

std::optional<Orientation> orientation_of(const Transform& placement) {
  const bool transposed = placement.x_axis.x == 0;
  const Vec2 across = transposed ? placement.y_axis : placement.x_axis;
  const Vec2 down = transposed ? placement.x_axis : placement.y_axis;
  if (std::abs(across.x) != 1 || across.y != 0 || down.x != 0 || std::abs(down.y) != 1) {
    return std::nullopt;
  }
  return static_cast<Orientation>((transposed ? 4 : 0) | (across.x < 0 ? 1 : 0) |
                                  (down.y < 0 ? 2 : 0));
}

}  // namespace

PlacedSprite::PlacedSprite(Sprite sprite, const Transform& placement)
    : sprite_(std::move(sprite)),
      placement_(placement),
      extent_(Extent{{}, to_vec2(sprite_.size())}.through(placement)),
      orientation_(orientation_of(placement)) {}

void PlacedSprite::draw(DrawList& list, Vec2 shift, Vec2 scale, DrawOptions options) const {
  if (orientation_ && scale == Vec2{1, 1}) {
    const Vec2 corner = extent_.low + shift;
    const Point whole{round_to_int(corner.x), round_to_int(corner.y)};
    if (*orientation_ == Orientation::upright || options.filter == Filter::nearest ||
        to_vec2(whole) == corner) {
      options.orientation = *orientation_;
      list.draw(sprite_, whole, options);
      return;
    }
  }
  list.draw(sprite_,
            Transform::scaling(scale.x, scale.y) * Transform::translation(shift) * placement_,
            options);
}

}  // namespace rhomb
