// A canvas's text.

#include <algorithm>

#include "core/numbers.hpp"
#include "game/canvas_state.hpp"
#include "rhomb/error.hpp"

namespace rhomb::game {
namespace {

Size box_of(const TextLayout& layout) {
  return {ceil_to_int(layout.size.x), ceil_to_int(layout.size.y)};
}

/// From the place that a text is given, to the corner of its box.
Vec2 box_offset(const TextLayout& layout, const TextOptions& options) {
  if (options.width || options.align == Align::start) return {};
  return to_vec2(Point{-box_of(layout).width * static_cast<int>(options.align) / 2, 0});
}

/// Adds the glyphs of one text to a list, a layer at a time.
class GlyphWriter {
 public:
  /// `placement` takes the text's box to pixels.
  GlyphWriter(TextCache& cache, TextCache::Label& label, const Transform& placement,
              const TextOptions& options)
      : cache_(&cache), label_(&label), placement_(placement), reveal_(options.reveal) {
    // Glyphs are made at their final size, up to this.
    const double rim = options.outline ? options.outline_width : 0;
    const double most =
        std::max(600 / std::max({label.layout.line_height(), 1.0 * options.size, 16 * rim}), 1.0);
    scale_ = std::min(magnification_of(placement), most);
    is_direct_ = is_uniform(placement) && magnification_of(placement) <= most;
  }

  /// It is moved right and down by `drop`. Returns the count of pieces.
  template <typename ColorOf>
  int write(DrawList& list, double outline, int drop, const ColorOf& color_of) const {
    if (scale_ * label_->look.size < 0.5) return 0;
    const int shift = drop > 0 ? std::max(round_to_int(drop * scale_), 1) : 0;
    const Point corner{round_to_int(placement_.offset.x), round_to_int(placement_.offset.y)};
    const Transform to_pixels = placement_ * Transform::scaling(1 / scale_, 1 / scale_);
    const std::vector<TextCache::InkedGlyph>& glyphs =
        cache_->inking(*label_, scale_, outline).glyphs;
    for (const auto& [picture, letter, filter] : glyphs) {
      if (reveal_ && letter >= *reveal_) continue;
      const Point at = picture.corner + Point{shift, shift};
      const DrawOptions how{.tint = color_of(letter), .filter = filter};
      if (is_direct_) {
        list.draw(picture.sprite, corner + at, how);
      } else {
        list.draw(picture.sprite, to_pixels * Transform::translation(to_vec2(at)), how);
      }
    }
    return count_of(glyphs);
  }

 private:
  TextCache* cache_;
  TextCache::Label* label_;
  Transform placement_;
  std::optional<int> reveal_;
  double scale_;
  bool is_direct_;
};

}  // namespace

TextCache::Label& Canvas::State::label(const std::string& words, const TextOptions& options) {
  if (!text) text = std::make_shared<TextCache>("");
  return text->label(words, options);
}

Size Canvas::text(Vec2 place, const std::string& text, const TextOptions& options) {
  return this->text(place, std::vector<TextSpan>{{text}}, options);
}

Size Canvas::text(Vec2 place, const std::vector<TextSpan>& spans, const TextOptions& options) {
  if (!(options.outline_width >= 0 && options.outline_width <= 32))
    throw Error("a text's outline_width is from 0 to 32");
  std::string joined;
  std::vector<int> ends;
  if (spans.size() > 1) {
    for (const TextSpan& span : spans) ends.push_back(count_of(joined += span.text));
  }
  DrawList& list = pen();
  TextCache::Label& label = state_->label(spans.size() == 1 ? spans[0].text : joined, options);
  const Transform placement =
      transform() * Transform::translation(place + box_offset(label.layout, options));
  const GlyphWriter writer(*state_->text, label, placement, options);
  const double rim = options.outline ? options.outline_width : 0;
  int& pieces = state_->waiting;
  if (options.shadow)
    pieces += writer.write(list, rim, options.size / 24 + 1, [&](int) { return *options.shadow; });
  if (rim > 0) pieces += writer.write(list, rim, 0, [&](int) { return *options.outline; });
  pieces += writer.write(list, 0, 0, [&](int letter) {
    const auto span = std::ranges::upper_bound(ends, label.layout.carets[to_size(letter)].byte);
    return spans[to_size(span - ends.begin())].color.value_or(options.color);
  });
  return box_of(label.layout);
}

Size Canvas::measure(const std::string& text, const TextOptions& options) {
  return box_of(state_->label(text, options).layout);
}

int Canvas::letters(const std::string& text) {
  return count_of(state_->label(text, {}).layout.carets) - 1;
}

Vec2 Canvas::caret(const std::string& text, int byte_index, const TextOptions& options) {
  const TextLayout& layout = state_->label(text, options).layout;
  return layout.caret_at(byte_index) + box_offset(layout, options);
}

int Canvas::index_at(const std::string& text, Vec2 point, const TextOptions& options) {
  const TextLayout& layout = state_->label(text, options).layout;
  return layout.byte_at(point - box_offset(layout, options));
}

}  // namespace rhomb::game
