#include "iso/facet_drawer.hpp"

#include <algorithm>
#include <cmath>

#include "iso/facets.hpp"
#include "pixel/rows.hpp"

namespace rhomb::iso {
namespace {

/// Something that changes evenly over the picture.
struct PlaneGradient {
  [[nodiscard]] double at(Vec2 pixel) const { return start + step.x * pixel.x + step.y * pixel.y; }

  double start;
  Vec2 step;
};

/// The first and the end of the columns whose centres are inside an outline in one row. An edge
/// gives the same crossing to the faces on both of its sides, so no pixel is lost between them.
std::pair<int, int> columns_in(std::span<const Vec2> outline, double y) {
  Extent crossings;
  Vec2 last = outline.back();
  for (const Vec2 next : outline) {
    const auto [top, bottom] = last.y < next.y ? std::pair(last, next) : std::pair(next, last);
    if (top.y <= y && y < bottom.y)
      crossings.add(Vec2{top.x + (y - top.y) * (bottom.x - top.x) / (bottom.y - top.y), y});
    last = next;
  }
  return {round_to_int(crossings.low.x), round_to_int(crossings.high.x)};
}

/// Calls `visit(pixel, depth, texel)` for each pixel of an area that a facet covers from its front.
template <typename Visit>
void scan(const Facet& facet, const world::Lattice& lattice, const Rect& area,
          std::vector<Vec2>& outline, const Visit& visit) {
  outline.clear();
  Extent extent;
  for (const Facet::Corner& corner : facet.corners)
    extent.add(outline.emplace_back(lattice.project(corner.position)));
  const Rect rows = intersect(extent.pixels(), area);
  if (rows.empty()) return;
  std::size_t widest = 0;
  double span = 0;
  for (std::size_t i = 2; i < outline.size(); ++i) {
    const Vec2 a = outline[i - 1] - outline[0];
    const Vec2 b = outline[i] - outline[0];
    if (a.x * b.y - a.y * b.x <= span) continue;
    span = a.x * b.y - a.y * b.x;
    widest = i;
  }
  if (span < 1e-6) return;
  const auto gradient = [&](const auto& value) {
    const Vec2 a = outline[widest - 1] - outline[0];
    const Vec2 b = outline[widest] - outline[0];
    const double first = value(facet.corners[0]);
    const double to_a = value(facet.corners[widest - 1]) - first;
    const double to_b = value(facet.corners[widest]) - first;
    const Vec2 step = Vec2{to_a * b.y - to_b * a.y, to_b * a.x - to_a * b.x} * (1 / span);
    return PlaneGradient{first - step.x * outline[0].x - step.y * outline[0].y, step};
  };
  const PlaneGradient u = gradient([](const Facet::Corner& corner) { return corner.texel.x; });
  const PlaneGradient v = gradient([](const Facet::Corner& corner) { return corner.texel.y; });
  const PlaneGradient z = gradient([](const Facet::Corner& corner) {
    return corner.position.z.to_double() * (depth_per_cell / 2.0);
  });
  const Size size = facet.texture->size();
  for (int y = rows.y; y < rows.bottom(); ++y) {
    const auto [left, right] = columns_in(outline, y + 0.5);
    for (int x = std::max(left, area.x); x < std::min(right, area.right()); ++x) {
      const Vec2 centre{x + 0.5, y + 0.5};
      const std::uint32_t texel = facet.texture->at(
          {wrapped(u.at(centre), size.width), wrapped(v.at(centre), size.height)});
      const int depth =
          2 * static_cast<int>(std::clamp(z.at(centre) + 16384.5, 1.0, 32767.0)) - 32768;
      if (texel >> 24 >= 128) visit(Point{x, y}, depth, texel);
    }
  }
}

}  // namespace

void draw_facets(const Sight& sight, const DepthCanvas& canvas) {
  std::vector<Vec2> outline;
  const std::uint32_t* palette = sight.world->optics.palette.data();
  for_each_facet(sight, canvas.area, [&](const Facet& facet) {
    const std::uint32_t* colors =
        facet.texture->is_indexed() ? palette + std::ptrdiff_t{256} * facet.light_level : nullptr;
    const std::uint32_t brightness = world::Optics::brightness(facet.light_level);
    scan(facet, sight.lattice(), canvas.area, outline,
         [&](Point pixel, int depth, std::uint32_t texel) {
           const std::ptrdiff_t at = canvas.offset(pixel);
           const bool veiled = (canvas.front[at] & 1) != 0 && depth + 1 < canvas.front[at];
           Depth& own = veiled ? canvas.solid[at] : canvas.front[at];
           if (depth + 1 < own) return;
           own = static_cast<Depth>(depth);
           std::uint32_t color =
               colors != nullptr ? colors[texel & 255] : dimmed(texel, brightness);
           if (veiled) color = canvas.veil[at] + dimmed(color, ~canvas.veil[at] >> 24);
           canvas.color[at] = color | alpha_bits;
         });
  });
}

std::optional<Hit> pick_facet(const Sight& sight, Point pixel, int& depth) {
  const WorldState& world = *sight.world;
  const Rect area = Rect::at(pixel, {1, 1});
  std::optional<Hit> hit;
  std::vector<Vec2> outline;
  for_each_facet(sight, area, [&](const Facet& facet) {
    scan(facet, sight.lattice(), area, outline,
         [&](Point /*pixel*/, int own, std::uint32_t /*texel*/) {
           if (own + 1 < depth) return;
           depth = own;
           const Position place = sight.lattice().unproject(to_vec2(pixel) + Vec2{0.5, 0.5},
                                                            Fixed(own) / depth_per_cell);
           hit = Hit{facet.thing, world.lattice.cell_at(place), world.storey_at(place), place,
                     facet.sector};
         });
  });
  return hit;
}

}  // namespace rhomb::iso
