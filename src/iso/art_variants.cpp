// Art that is made from other art: at another scale, as a mask, or as an outline.

#include "iso/art.hpp"
#include "iso/depth_scale.hpp"
#include "pixel/rows.hpp"

namespace rhomb::iso {
namespace {

/// A picture with the height of each pixel, which can be asked about any place.
class DepthPicture {
 public:
  explicit DepthPicture(const DepthSprite& art)
      : pixels_(art.bitmap->pixels), heights_(to_size(area_of(pixels_.size()))) {
    for (std::size_t i = 0; i < art.depths.size(); ++i) {
      const ChunkPlace place = art.bitmap->places[i];
      for (int lane = 0; lane < Chunk::width; ++lane) {
        if (art.bitmap->chunks[i].pixels[to_size(lane)] == 0) continue;
        heights_[index_of({place.x + lane, place.y})] =
            static_cast<float>(art.depths[i].depths[to_size(lane)]) / depth_per_cell;
      }
    }
  }

  [[nodiscard]] std::uint32_t color_at(Point at) const {
    return pixels_.bounds().contains(at) ? words_of(pixels_, at.y)[at.x] : 0;
  }
  /// Without a shadow that is painted in it.
  [[nodiscard]] std::uint32_t alpha_at(Point at) const {
    return world::is_shadow(color_at(at)) ? 0 : color_at(at) >> 24;
  }
  /// The pixel is not clear.
  [[nodiscard]] float height_at(Point at) const { return heights_[index_of(at)]; }

 private:
  [[nodiscard]] std::size_t index_of(Point at) const {
    return to_size(at.y * pixels_.size().width + at.x);
  }

  ConstSurfaceView pixels_;
  std::vector<float> heights_;
};

struct DepthSample {
  std::uint32_t color = 0;
  float height = 0;
};

struct SampledPicture {
  Surface picture;
  std::vector<float> heights;  ///< None if it is flat.
};

template <typename Sampler>
SampledPicture draw_picture(Size size, bool is_flat, const Sampler& sample) {
  Surface picture(size);
  std::vector<float> heights;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const DepthSample own = sample(Point{x, y});
      words_of(picture.view(), y)[x] = own.color;
      if (!is_flat) heights.push_back(own.height);
    }
  }
  return {std::move(picture), std::move(heights)};
}

DepthSample outline_at(const DepthPicture& source, Point at) {
  constexpr int reach = world::outline_width;
  DepthSample found;
  if (source.alpha_at(at) >= 128) return found;
  for_each_cell({{-reach, -reach}, {reach + 1, reach + 1}}, [&](Cell step) {
    const Point near = at + Point{step.x, step.y};
    if (step.x * step.x + step.y * step.y <= reach * reach + 1 && source.alpha_at(near) >= 128)
      found = {white_pixel, std::max(found.height, source.height_at(near))};
  });
  return found;
}

/// The mean of `Side` by `Side` places within a pixel.
template <int Side>
DepthSample scaled_at(const DepthPicture& source, Vec2 corner, double step) {
  std::array<std::uint32_t, std::size_t{Side} * Side> colors{};
  float height = 0;
  for (int i = 0; i < Side * Side; ++i) {
    const int row = i / Side;
    const Vec2 place = corner + Vec2{i % Side + 0.5, row + 0.5} * (step / Side);
    const Point at{floor_to_int(place.x), floor_to_int(place.y)};
    colors[to_size(i)] = source.color_at(at);
    if (colors[to_size(i)] != 0) height = std::max(height, source.height_at(at));
  }
  return {mean_of(colors), static_cast<float>(height / step)};
}

}  // namespace

const DepthSprite& DepthSprite::mask() const {
  std::call_once(once_[0], [&] {
    const DepthPicture source(*this);
    auto [picture, heights] = draw_picture(bitmap->pixels.size(), depths.empty(), [&](Point at) {
      return DepthSample{0x01010101 * source.alpha_at(at), source.height_at(at)};
    });
    highlights_[0] = std::make_unique<DepthSprite>(std::move(picture), heights);
  });
  return *highlights_[0];
}

const DepthSprite& DepthSprite::outline() const {
  std::call_once(once_[1], [&] {
    constexpr int reach = world::outline_width;
    const DepthPicture source(*this);
    const Size size = bitmap->pixels.size();
    const Size with_rim{std::min(size.width + 2 * reach, Sprite::max_side),
                        std::min(size.height + 2 * reach, Sprite::max_side)};
    auto [picture, heights] = draw_picture(with_rim, depths.empty(), [&](Point at) {
      return outline_at(source, at - Point{reach, reach});
    });
    highlights_[1] = std::make_unique<DepthSprite>(std::move(picture), heights);
  });
  return *highlights_[1];
}

std::unique_ptr<PlacedArt> scaled_art(const DepthSprite& whole, Vec2 foot, double scale) {
  constexpr int longest_side = 4096;
  const Rect visible = whole.bitmap->visible;
  auto made = std::make_unique<PlacedArt>();
  if (visible.empty()) return made;
  scale =
      std::min(scale, std::max(1.0, 1.0 * longest_side / std::max(visible.width, visible.height)));
  const Rect area =
      Extent::of(visible).moved(-foot).through(Transform::scaling(scale, scale)).pixels();
  const DepthPicture source(whole);
  made->corner = area.corner();
  auto [picture, heights] = draw_picture(area.size(), whole.depths.empty(), [&](Point at) {
    const Vec2 corner = foot + to_vec2(area.corner() + at) * (1 / scale);
    return scale > 1 ? scaled_at<2>(source, corner, 1 / scale)
                     : scaled_at<4>(source, corner, 1 / scale);
  });
  made->art.emplace(std::move(picture), heights).translucent = whole.translucent;
  return made;
}

std::unique_ptr<PlacedArt> halved_art(const PlacedArt& whole, int level) {
  auto made = std::make_unique<PlacedArt>();
  made->corner = whole.corner;
  if (whole.art) made->art.emplace(*whole.art, level, Rim::soft);
  return made;
}

}  // namespace rhomb::iso
