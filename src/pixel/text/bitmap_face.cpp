// Setting and drawing the letters of a bitmap font.

#include <algorithm>
#include <cmath>

#include <hb.h>

#include "core/extent.hpp"
#include "core/numbers.hpp"
#include "pixel/pixel_font.hpp"
#include "pixel/rows.hpp"
#include "pixel/text/bitmap_font.hpp"
#include "pixel/text/graphemes.hpp"
#include "rhomb/error.hpp"
#include "rhomb/renderer.hpp"

namespace rhomb {
namespace {

bool has_soft_pixels(const ConstSurfaceView& picture) {
  for (int y = 0; y < picture.size().height; ++y) {
    const auto is_soft = [](std::uint32_t pixel) { return pixel != 0 && pixel < alpha_bits; };
    if (std::any_of(words_of(picture, y), words_of(picture, y) + picture.size().width, is_soft))
      return true;
  }
  return false;
}

/// A white silhouette, in which each pixel is as opaque as any within `reach` steps.
Surface spread(const ConstSurfaceView& picture, Point step, int reach) {
  Surface result(picture.size());
  for_each_cell({{}, {picture.size().width, picture.size().height}}, [&](Cell cell) {
    std::uint32_t alpha = 0;
    for (int i = -reach; i <= reach; ++i) {
      const Point other{cell.x + i * step.x, cell.y + i * step.y};
      if (picture.bounds().contains(other))
        alpha = std::max(alpha, words_of(picture, other.y)[other.x] >> 24);
    }
    words_of(result.view(), cell.y)[cell.x] = alpha * 0x01010101;
  });
  return result;
}

class BitmapFace : public Typeface {
 public:
  explicit BitmapFace(BitmapFont font)
      : font_(std::move(font)),
        is_smooth_(std::ranges::any_of(font_.characters, [](const auto& entry) {
          return has_soft_pixels(entry.second.sprite.pixels());
        })) {}

  [[nodiscard]] bool is_bitmap() const override { return true; }
  [[nodiscard]] bool covers(char32_t code) const override {
    return font_.characters.contains(code);
  }

  FontMetrics metrics(int size) override {
    const double zoom = zoom_at(size);
    return {font_.ascent * zoom, (font_.line_height - font_.ascent) * zoom, zoom, zoom};
  }

  std::vector<ShapedGlyph> shape(const TextRun& run) override {
    const double zoom = zoom_at(run.size);
    std::vector<ShapedGlyph> glyphs;
    for (int step = 0; step < run.end - run.start; ++step) {
      const int i = run.is_right_to_left ? run.end - 1 - step : run.start + step;
      char32_t code = run.line[to_size(i)];
      if (is_invisible(code)) continue;
      if (run.is_right_to_left) code = hb_unicode_mirroring(hb_unicode_funcs_get_default(), code);
      if (!covers(code)) code = '?';
      if (!covers(code)) continue;
      if (run.kerning && !glyphs.empty()) {
        const auto pair = font_.kerning.find({glyphs.back().id, code});
        if (pair != font_.kerning.end()) glyphs.back().advance += pair->second * zoom;
      }
      glyphs.push_back({code, i, font_.characters.at(code).advance * zoom, {}});
    }
    return glyphs;
  }

  GlyphPicture picture(const GlyphLook& look, Renderer& renderer) override {
    const BitmapFont::Character& own = font_.characters.at(look.id);
    if (own.sprite.visible_bounds().empty()) return {};
    const double zoom = zoom_at(look.size) * look.scale;
    const Transform placement = Transform{{zoom, 0}, {look.italic ? -zoom / 4 : 0, zoom}, {}} *
                                Transform::translation(to_vec2(own.corner));
    const DrawOptions how{.filter = is_smooth_ ? Filter::bilinear : Filter::nearest};
    const int thickening = look.bold ? ceil_to_int(zoom / 2) : 0;
    DrawList list;
    list.draw(own.sprite, placement, how);
    if (look.bold)
      list.draw(own.sprite, Transform::translation({1.0 * thickening, 0}) * placement, how);
    const int rim = look.outline > 0 ? std::max(round_to_int(look.outline * look.scale), 1) : 0;
    const Rect area = grown(Extent::of(own.sprite.pixels().bounds()).through(placement).pixels(),
                            rim + thickening + 1);
    if (std::max(area.width, area.height) > 2048)
      throw Error("a letter of a bitmap font is past the limit of 2,048 pixels a side, as drawn");
    Surface pixels(area.size());
    renderer.draw(list, pixels, {.origin = area.corner()});
    if (rim > 0) {
      for (const Point step : {Point{1, 0}, Point{0, 1}}) pixels = spread(pixels, step, rim);
    }
    return {Sprite(pixels), area.corner()};
  }

 private:
  [[nodiscard]] int zoom_at(int size) const { return std::max(size / font_.size, 1); }

  BitmapFont font_;
  bool is_smooth_;  // Otherwise it is pixel art, which no filter is to blur.
};

}  // namespace

BitmapFont BitmapFont::pixel() {
  BitmapFont font{.size = 8, .ascent = 7, .line_height = pixel_font::letter_size.height};
  for (char32_t code = ' '; code <= '~'; ++code) {
    font.characters[code] = {Sprite(pixel_font::letters().pixels(static_cast<int>(code - ' '))),
                             {0, -font.ascent},
                             pixel_font::letter_size.width};
  }
  return font;
}

std::unique_ptr<Typeface> bitmap_face(BitmapFont font) {
  return std::make_unique<BitmapFace>(std::move(font));
}

}  // namespace rhomb
