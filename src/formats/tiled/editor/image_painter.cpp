#include <algorithm>
#include <utility>

#include "formats/tiled/editor/layer_painter.hpp"
#include "pixel/rows.hpp"

namespace rhomb::editor {
namespace {

/// One axis of an image layer.
struct Axis {
  Axis(int length, bool repeating)
      : repeats(repeating),
        period(repeats ? length * ceil_div(256, length) : length),
        border(repeats && period + 2 <= Sprite::max_side ? 1 : 0) {}

  /// The first and the last copy between two coordinates.
  [[nodiscard]] std::pair<int, int> copies(double low, double high) const {
    if (!repeats) return {0, 0};
    return {floor_to_int(low / period), floor_to_int(high / period)};
  }

  bool repeats;
  int period;  // A small image is repeated ahead, so that few copies are drawn.
  int border;  // Taken from the opposite side, so that filtering leaves no seam.
};

Sprite repeated(const Sprite& image, const Axis& x_axis, const Axis& y_axis) {
  if (!x_axis.repeats && !y_axis.repeats) return image;
  const ConstSurfaceView source = image.pixels();
  const auto [width, height] = source.size();
  Surface result({x_axis.period + 2 * x_axis.border, y_axis.period + 2 * y_axis.border});
  for (int y = 0; y < result.size().height; ++y) {
    const std::uint32_t* from = words_of(source, (y + height - y_axis.border) % height);
    std::uint32_t* to = words_of(result.view(), y);
    for (int x = 0; x < result.size().width; ++x) to[x] = from[(x + width - x_axis.border) % width];
  }
  return Sprite(result);
}

class ImagePainter final : public LayerPainter {
 public:
  ImagePainter(const Sprite& image, const tiled::ImageLayer& layer)
      : x_(image.size().width, layer.repeat_x),
        y_(image.size().height, layer.repeat_y),
        image_(repeated(image, x_, y_),
               Transform::translation(-to_vec2(Point{x_.border, y_.border}))) {}

  void paint(const Pass& pass, DrawList& list) const override {
    DrawOptions options = pass.options;
    options.crop = {x_.border, y_.border, x_.border, y_.border};
    options.soft_edges = options.soft_edges && !x_.repeats && !y_.repeats;
    const auto [top, bottom] = y_.copies(pass.seen.low.y, pass.seen.high.y);
    const auto [left, right] = x_.copies(pass.seen.low.x, pass.seen.high.x);
    for (int y = top; y <= bottom; ++y) {
      for (int x = left; x <= right; ++x) {
        const Vec2 corner{static_cast<double>(x) * x_.period, static_cast<double>(y) * y_.period};
        image_.draw(list, pass.shift + corner, pass.scale, options);
      }
    }
  }

  void add_changes(const Pass& /*pass*/, std::int64_t /*earlier*/,
                   std::vector<Rect>& /*changes*/) const override {}

 private:
  Axis x_;
  Axis y_;
  PlacedSprite image_;
};

}  // namespace

std::unique_ptr<LayerPainter> image_painter(const tiled::FlatLayer& flat,
                                            LayerResources& resources) {
  const auto& layer = std::get<tiled::ImageLayer>(flat.layer->content);
  if (!layer.image || layer.image->pixels.size().empty()) return nullptr;
  const tiled::TileArt art{layer.image.get(), Rect::at({}, layer.image->pixels.size())};
  return std::make_unique<ImagePainter>(resources.pictures.sprite(art, flat.tint), layer);
}

}  // namespace rhomb::editor
