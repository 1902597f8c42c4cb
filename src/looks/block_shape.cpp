#include "looks/block_shape.hpp"

#include <array>
#include <vector>

#include "pixel/rows.hpp"

namespace rhomb::looks {
namespace {

using Ridge = BlockShape::Ridge;

/// The top and the bottom of a picture in some of its columns.
class Outline {
 public:
  explicit Outline(const Unprojector& art) : art_(art) {
    const ConstSurfaceView picture = art.picture();
    const int gap = ceil_div(picture.size().width, 64);
    for (int x = 0; x < picture.size().width; x += gap) {
      Extent& column = columns_.emplace_back(x + 0.5, Extent{}).second;
      for (int y = 0; y < picture.size().height; ++y) {
        if (words_of(picture, y)[x] >> 31 != 0) column.add({{0, 1.0 * y}, {0, y + 1.0}});
      }
    }
  }

  [[nodiscard]] double overlap_with(const BlockShape& shape) const {
    std::vector<Vec2> corners;
    for (const Vec2 side : std::array<Vec2, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}) {
      const Vec2 at{side.x * shape.half.x, side.y * shape.half.y};
      corners.insert(corners.end(), {art_.pixel_of({at.x, at.y, 0}),
                                     art_.pixel_of({at.x, at.y, shape.height_at(at)})});
      if (side.x == side.y)
        corners.push_back(art_.pixel_of({shape.ridge == Ridge::along_x ? at.x : 0,
                                         shape.ridge == Ridge::along_y ? at.y : 0, shape.height}));
    }
    double both = 0;
    double either = 1e-9;
    const auto length = [](double low, double high) { return std::max(high - low, 0.0); };
    for (const auto& [x, drawn] : columns_) {
      Extent own;
      for (const Vec2 a : corners) {
        for (const Vec2 b : corners) {
          if (a.x <= x && x < b.x) own.add(Vec2{0, a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x)});
        }
      }
      const double shared =
          length(std::max(own.low.y, drawn.low.y), std::min(own.high.y, drawn.high.y));
      both += shared;
      either += length(own.low.y, own.high.y) + length(drawn.low.y, drawn.high.y) - shared;
    }
    return both / either;
  }

 private:
  const Unprojector& art_;
  std::vector<std::pair<double, Extent>> columns_;
};

/// Tries ever smaller changes of the measures, each alone and the height along with the pitch.
Fit improved(const Outline& outline, const BlockShape& box, Ridge ridge) {
  Fit best{{box.half, box.height, ridge == Ridge::none ? 0 : box.height / 2, ridge}, 0};
  best.overlap = outline.overlap_with(best.shape);
  constexpr std::array<std::array<double, 4>, 6> changes{
      {{1, 0, 0, 0}, {0, 1, 0, 0}, {1, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}, {0, 0, 1, 1}}};
  for (int round = 0; round < 24; ++round) {
    const double step = (round % 2 == 0 ? -0.125 : 0.125) / (1 << round / 6);
    for (const auto& [x, y, height, pitch] : changes) {
      BlockShape shape = best.shape;
      shape.half = {std::clamp(shape.half.x + step * x * box.half.x, box.half.x / 4, box.half.x),
                    std::clamp(shape.half.y + step * y * box.half.y, box.half.y / 4, box.half.y)};
      shape.height =
          std::clamp(shape.height + step * height * box.height, box.height / 4, box.height);
      shape.pitch = ridge == Ridge::none
                        ? 0
                        : std::clamp(shape.pitch + step * pitch * box.height, 0.0, shape.height);
      if (const double overlap = outline.overlap_with(shape); overlap > best.overlap)
        best = {shape, overlap};
    }
  }
  return best;
}

}  // namespace

Fit fit_shape(const Unprojector& art, const BlockShape& box) {
  const Outline outline(art);
  const Fit given{box, outline.overlap_with(box)};
  if (given.overlap > 0.9) return given;
  Fit best = improved(outline, box, Ridge::none);
  for (const Ridge ridge : {Ridge::along_x, Ridge::along_y}) {
    const Fit roofed = improved(outline, box, ridge);
    if (roofed.overlap > best.overlap + (best.shape.ridge == Ridge::none ? 0.01 : 0)) best = roofed;
  }
  return best.overlap > std::max(0.88, given.overlap + 0.05) ? best : given;
}

}  // namespace rhomb::looks
