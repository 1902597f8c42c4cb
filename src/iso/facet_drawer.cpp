#include "iso/facet_drawer.hpp"

#include <algorithm>
#include <cmath>

#include "iso/depth_scale.hpp"
#include "iso/facets.hpp"
#include "pixel/rows.hpp"

namespace rhomb::iso {
namespace {

using geometry::Polygon;
using geometry::Vertex;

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

/// The round hole in what stands between the focus and the viewer.
class Hole {
 public:
  explicit Hole(const Sight& sight) : bounds_(hole_in(sight)), z_unit_(sight.lattice().z_unit()) {
    if (!sight.focus) return;
    row_ = sight.lattice().project(Position{sight.focus->x, sight.focus->y}).y;
    lowest_ = depth_of(sight.focus->z + 1.0 / 16);
  }

  [[nodiscard]] bool has(Point pixel, int depth) const {
    if (!bounds_.contains(pixel)) return false;
    const double radius = bounds_.width / 2.0;
    const Vec2 off = to_vec2(pixel - bounds_.corner()) + Vec2{0.5 - radius, 0.5 - radius};
    const double out = (off.x * off.x + off.y * off.y) / (radius * radius);
    // Toward its rim, low steps stay.
    return out < 1 && depth > lowest_ + out * depth_per_cell &&
           pixel.y + 0.5 + depth * z_unit_ / depth_per_cell > row_ - margin * z_unit_;
  }

 private:
  /// In cells of height: a picture on the ground reaches a little behind its foot.
  static constexpr double margin = 1.0 / 16;

  Rect bounds_;
  double z_unit_;
  double row_ = 0;  // Of its foot in the flat picture.
  int lowest_ = 0;
};

/// Calls `visit(pixel, depth, texel)` for each pixel of an area that a facet covers from its front.
template <typename Visit>
void scan(const Polygon& facet, const Sight& sight, const Rect& area, std::vector<Vec2>& outline,
          const Visit& visit) {
  outline.clear();
  Extent extent;
  for (const Vertex& corner : facet.corners)
    extent.add(outline.emplace_back(pixel_of(sight.lattice(), corner.place)));
  const Rect rows = intersect(extent.pixels(), area);
  if (rows.empty()) return;
  std::size_t widest = 0;
  double span = 0;
  for (std::size_t i = 2; i < outline.size(); ++i) {
    const Vec2 a = outline[i - 1] - outline[0];
    const Vec2 b = outline[i] - outline[0];
    const double own = a.x * b.y - a.y * b.x;
    if ((facet.is_two_sided ? std::abs(own) : own) <= std::abs(span)) continue;
    span = own;
    widest = i;
  }
  if (std::abs(span) < 1e-6) return;
  const auto gradient = [&](const auto& value) {
    const Vec2 a = outline[widest - 1] - outline[0];
    const Vec2 b = outline[widest] - outline[0];
    const double first = value(facet.corners[0]);
    const double to_a = value(facet.corners[widest - 1]) - first;
    const double to_b = value(facet.corners[widest]) - first;
    const Vec2 step = Vec2{to_a * b.y - to_b * a.y, to_b * a.x - to_a * b.x} * (1 / span);
    return PlaneGradient{first - step.x * outline[0].x - step.y * outline[0].y, step};
  };
  const Texture& texture = facet.skin->finest();
  const Size size = texture.size();
  const PlaneGradient u = gradient([&](const Vertex& corner) { return corner.uv.x * size.width; });
  const PlaneGradient v = gradient([&](const Vertex& corner) { return corner.uv.y * size.height; });
  const PlaneGradient z =
      gradient([](const Vertex& corner) { return corner.place.z * (depth_per_cell / 2.0); });
  const Hole hole(sight);
  for (int y = rows.y; y < rows.bottom(); ++y) {
    const auto [left, right] = columns_in(outline, y + 0.5);
    for (int x = std::max(left, area.x); x < std::min(right, area.right()); ++x) {
      const Vec2 centre{x + 0.5, y + 0.5};
      const std::uint32_t texel =
          texture.at({wrapped(u.at(centre), size.width), wrapped(v.at(centre), size.height)});
      const int depth =
          2 * static_cast<int>(std::clamp(z.at(centre) + 16384.5, 1.0, 32767.0)) - 32768;
      if (texel >> 24 >= 128 && !(facet.sector && hole.has({x, y}, depth)))
        visit(Point{x, y}, depth, texel);
    }
  }
}

/// Calls `remove(pixel)` where the ground is not there, or is not to hide a sector.
template <typename DepthAt, typename Remove>
void dig(const Sight& sight, const Rect& area, const DepthAt& depth_at, const Remove& remove) {
  if (!sight.has_country) return;
  const world::Sectors& sectors = sight.world->sectors;
  std::vector<Vec2> outline;
  for (const int piece : pieces_in(sight, area)) {
    const world::Room& room = sectors.shown_room_of(piece);
    if (is_opened(sight, piece)) {
      for_each_polygon_of(sight, piece, [&](const Polygon& polygon) {
        scan(polygon, sight, area, outline,
             [&](Point pixel, int, std::uint32_t) { remove(pixel); });
      });
    }
    Box box = sectors.box_of(piece);
    const world::HeightRange ground = sight.world->heights.range(box);
    std::tie(box.low.z, box.high.z) = std::pair(std::max(ground.low, room.lowest()), ground.high);
    const Rect part = intersect(sight.lattice().project(box).grown(1).pixels(), area);
    if (box.low.z > box.high.z) continue;
    for_each_cell({{part.x, part.y}, {part.right(), part.bottom()}}, [&](Cell at) {
      const int depth = depth_at(Point{at.x, at.y});
      const Position place =
          sight.lattice().unproject({at.x + 0.5, at.y + 0.5}, Fixed(depth) / depth_per_cell);
      if (depth != no_depth && place.z <= ground.high + 1.0 / 64 &&
          (room.has_sky() || place.z < room.ceiling_at(place) - 1.0 / 64) &&
          place.z > room.floor_at(place) + 1.0 / 64 && sectors.holds(piece, place))
        remove(Point{at.x, at.y});
    });
  }
}

/// From so far off a dim room would be black, and the picture is to show all of them.
int level_of(const Polygon& facet) {
  if (!facet.light) return facet.darkness + (geometry::is_upright(facet.normal()) ? 2 : 0);
  // Daylight is too bright for the contrast to tell walls apart.
  const bool is_shaded = facet.kind == Polygon::Kind::outside && facet.contrast < 0;
  return world::Optics::light_level(*facet.light + 2 * facet.contrast, 0) / 4 + (is_shaded ? 3 : 0);
}

}  // namespace

void draw_facets(const Sight& sight, const DepthCanvas& canvas) {
  dig(
      sight, canvas.area,
      [&](Point pixel) {
        const std::ptrdiff_t at = canvas.offset(pixel);
        return (canvas.front[at] & 1) != 0 ? canvas.solid[at] : canvas.front[at];
      },
      [&](Point pixel) { canvas.front[canvas.offset(pixel)] = no_depth; });
  std::vector<Vec2> outline;
  const std::uint32_t* palette = sight.world->optics.palette.data();
  for_each_facet(sight, canvas.area, [&](const Polygon& facet, ThingId /*thing*/) {
    const int level = level_of(facet);
    const std::uint32_t* colors =
        facet.skin->finest().is_indexed() ? palette + std::ptrdiff_t{256} * level : nullptr;
    const std::uint32_t brightness = world::Optics::brightness(level);
    scan(facet, sight, canvas.area, outline, [&](Point pixel, int depth, std::uint32_t texel) {
      const std::ptrdiff_t at = canvas.offset(pixel);
      const bool veiled = (canvas.front[at] & 1) != 0 && depth + 1 < canvas.front[at];
      Depth& own = veiled ? canvas.solid[at] : canvas.front[at];
      if (depth + 1 < own) return;
      own = static_cast<Depth>(depth);
      std::uint32_t color = colors != nullptr ? colors[texel & 255] : dimmed(texel, brightness);
      if (veiled) color = canvas.veil[at] + dimmed(color, ~canvas.veil[at] >> 24);
      canvas.color[at] = color | alpha_bits;
    });
  });
}

void pick_facet(const Sight& sight, Point pixel, int& depth, std::optional<Hit>& hit) {
  const WorldState& world = *sight.world;
  const Rect area = Rect::at(pixel, {1, 1});
  dig(
      sight, area, [&](Point /*pixel*/) { return depth == no_depth ? depth : depth & ~1; },
      [&](Point /*pixel*/) { depth = no_depth; });
  std::vector<Vec2> outline;
  for_each_facet(sight, area, [&](const Polygon& facet, ThingId thing) {
    scan(facet, sight, area, outline, [&](Point /*pixel*/, int own, std::uint32_t /*texel*/) {
      if (own + 1 < depth) return;
      depth = own;
      const Position place =
          sight.lattice().unproject(to_vec2(pixel) + Vec2{0.5, 0.5}, Fixed(own) / depth_per_cell);
      hit = Hit{thing, world.lattice.cell_at(place), world.storey_at(place), place, facet.sector};
    });
  });
}

}  // namespace rhomb::iso
