#include "game/display.hpp"

#include <algorithm>

#include <xxhash.h>

#include "core/numbers.hpp"
#include "pixel/pixel_font.hpp"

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

ConstSurfaceView Display::annotated(DrawList& overlay, const std::vector<std::string>& lines) {
  constexpr int margin = 6;
  const int zoom = frame_.size().width >= 1024 ? 2 : 1;
  const Size letter{pixel_font::letter_size.width * zoom,
                    (pixel_font::letter_size.height + 1) * zoom};
  Point corner{margin, margin};
  for (const std::string& line : lines) {
    const Rect back{0, corner.y - zoom, count_of(line) * letter.width + 2 * margin, letter.height};
    overlay.fill(back, {0, 0, 0, 170});
    pixel_font::draw(overlay, line, corner, Color::white(), zoom);
    corner.y += letter.height;
  }
  if (annotated_.size() != frame_.size())
    annotated_ = Surface(frame_.size(), PixelFormat::xrgb8888);
  renderer_->copy(frame_, annotated_);
  renderer_->draw(overlay, annotated_);
  return annotated_;
}

}  // namespace rhomb::game
