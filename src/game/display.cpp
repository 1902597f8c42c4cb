#include "game/display.hpp"

#include <algorithm>

#include <xxhash.h>

#include "core/numbers.hpp"

namespace rhomb::game {

Surface Display::stretched_mask(Size size) const {
  const Vec2 own = to_vec2(options_.mask.size());
  DrawList list;
  list.clear(Color::black());
  list.draw(options_.mask, Transform::scaling(size.width / own.x, size.height / own.y));
  Surface mask(size, PixelFormat::mono);
  renderer_->draw(list, mask);
  return mask;
}

std::uint64_t hash_of(const ConstSurfaceView& frame, std::uint64_t seed) {
  // Through a copy, because the top byte of an XRGB pixel means nothing.
  Surface copy(frame.size());
  Renderer({.threads = 1}).copy(frame, copy);
  for (int y = 0; y < copy.size().height; ++y)
    seed = XXH3_64bits_withSeed(copy.view().row(y), 4 * to_size(copy.size().width), seed);
  return seed;
}

void Display::take(const ConstSurfaceView& frame) {
  if (frame.size() != frame_.size()) {
    frame_ = Surface(frame.size(), options_.format);
    if (options_.oval) mask_ = oval_mask(frame.size());
    if (options_.mask.frame_count() > 0) mask_ = stretched_mask(frame.size());
    field_ = Field::both;
  }
  Presentation how{.field = field_};
  if (!mask_.size().empty()) how.mask = mask_;
  renderer_->copy(frame, frame_, how);
  if (options_.interlaced) field_ = field_ == Field::odd ? Field::even : Field::odd;
}

}  // namespace rhomb::game
