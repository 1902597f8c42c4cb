#include "first_person/frame_drawer.hpp"

#include <algorithm>
#include <cmath>

#include "core/trigonometry.hpp"
#include "first_person/grid/ground_march.hpp"
#include "first_person/lighting.hpp"
#include "first_person/props.hpp"
#include "first_person/sectors/wall_columns.hpp"

namespace rhomb::first_person {
namespace {

/// The same for walls that are in line, or nearly so.
std::int64_t line_of(const world::Sectors& sectors, const WallPiece& piece) {
  const std::span<const world::Convex::Edge> rim = sectors.edges_of(piece.convex);
  const world::Spot from = piece.edge->from;
  const world::Spot to = piece.edge == &rim.back() ? rim.front().from : piece.edge[1].from;
  const Vec2 run{static_cast<double>(to.x - from.x), static_cast<double>(to.y - from.y)};
  const double offset = static_cast<double>(turn(from, to, {})) /
                        std::sqrt(run.x * run.x + run.y * run.y) / Fixed::one;
  return 1024 * std::int64_t{round_to_int(offset * 64)} + round_to_int(degrees_of(run));
}

}  // namespace

bool FrameDrawer::is_in_the_open(const Prop& prop) const {
  const double inverse_depth = 1 / std::max(prop.distance - 1.0 / 8, 1e-6);
  return std::ranges::any_of(seen_->panes, [&](const Pane& pane) {
    const int left = std::max(pane.strip.left, prop.bounds.x);
    const int right = std::min(pane.strip.right, prop.bounds.right());
    return left < right && inverse_depth > std::min(pane.far.at(left), pane.far.at(right - 1));
  });
}

void FrameDrawer::look(const Scene& scene, const Rect& area) {
  seen_ = scene.projection.convex ? &walk_.look(scene.projection, area) : nullptr;
  props_.clear();
  for (const Prop& prop : scene.props) {
    if (!intersect(prop.bounds, area).empty() && (seen_ == nullptr || is_in_the_open(prop)))
      props_.push_back(&prop);
  }
}

Rect FrameDrawer::tested_part(const Rect& slice) const {
  Rect part;
  for (const Prop* prop : props_) part = unite(part, intersect(prop->bounds, slice));
  for (const WallPiece& piece : seen_->see_through) {
    seen_->for_each_column(piece.strip, slice, [&](int x, int top, int bottom) {
      part = unite(part, {x, top, 1, bottom - top});
    });
  }
  return part;
}

void FrameDrawer::fill_with_sectors(const Scene& scene, const Layer& layer, Marker& marker,
                                    double sunk) {
  const Projection& projection = scene.projection;
  const world::Sectors& sectors = projection.world->sectors;
  const auto add = [&](const Strip& strip, Slope slope, Gradient least, const auto& make_mark) {
    if (strip.right <= layer.area.x || strip.left >= layer.area.right()) return;
    const std::uint32_t mark = marker.wants_color() ? 0 : make_mark();
    seen_->for_each_column(strip, layer.area, [&](int x, int top, int bottom) {
      plain_.push_back({{x, top}, bottom - top, slope, static_cast<float>(least.at(x)), mark});
    });
  };
  for (const Strip& strip : seen_->sky)
    add(strip, {}, {}, [&] { return marker.mark(Mark::sky, 0, {}); });
  for (const WallPiece& piece : seen_->walls) {
    add(piece.strip, {}, piece.inverse_depth, [&] {
      return marker.mark(Mark::wall, line_of(sectors, piece),
                         {.sector = sectors.sector_of(piece.convex)});
    });
  }
  for (const PlanePiece& piece : seen_->planes) {
    const double rise = projection.rise_to(piece.height);
    const double drop = rise > 0 ? -rise : sunk - rise;
    const Slope slope{static_cast<float>(projection.centre.y - 0.5), 0,
                      static_cast<float>(1 / (projection.focal.y * drop))};
    add(piece.strip, slope, piece.far,
        [&] { return marker.mark(Mark::plane, piece.height.raw(), {.height = piece.height}); });
  }
}

void FrameDrawer::draw_layer(const Scene& scene, const Layer& layer, Marker& marker,
                             const Kernels& kernels) {
  const Projection& projection = scene.projection;
  plain_.clear();
  if (seen_ != nullptr) {
    // Sprites reach a little under their feet.
    fill_with_sectors(scene, layer, marker, 1.0 / 8);
  } else {
    const std::uint32_t sky = marker.mark(Mark::sky, 0, {});
    for (int x = layer.area.x; x < layer.area.right(); ++x)
      plain_.push_back({{x, layer.area.y}, layer.area.height, {}, 0, sky});
  }
  kernels.fill_columns(layer, plain_);

  painter_.start(projection, layer, kernels);
  for (const Prop* prop : props_) {
    if (!prop->blends || !marker.wants_color()) draw_prop(projection, *prop, marker, painter_);
  }
  if (seen_ != nullptr) {
    const world::Sectors& sectors = projection.world->sectors;
    for (const WallPiece& piece : seen_->see_through) {
      const std::uint32_t mark = marker.wants_color()
                                     ? 0
                                     : marker.mark(Mark::wall, ~line_of(sectors, piece),
                                                   {.sector = sectors.sector_of(piece.convex)});
      add_columns(projection, *seen_, piece, layer, mark, painter_.walls());
    }
    painter_.flush();
  } else {
    draw_ground(scene, marker, painter_);
  }
  if (!marker.wants_color()) return;
  if (seen_ == nullptr)
    kernels.fade(layer, scene.sky.column(0), 1 / float{Projection::clear_distance},
                 1 / float{Projection::reach});
  painter_.blend(true);
  std::for_each(props_.rbegin(), props_.rend(), [&](const Prop* prop) {
    if (prop->blends) draw_prop(projection, *prop, marker, painter_);
  });
}

void FrameDrawer::draw(const Scene& scene, const BandBuffer& canvas, const Kernels& kernels) {
  look(scene, canvas.area);
  if (seen_ != nullptr) solids_.draw(scene, *seen_, canvas, kernels, memory_);
  Marker marker(Marker::Purpose::color);
  for_each_slice(canvas.area, [&](const Rect& slice) {
    const bool is_lit = !scene.lamps.is_plain();
    if (is_lit && seen_ != nullptr) {
      const Layer whole = memory_.layer(slice);
      plain_.clear();
      fill_with_sectors(scene, whole, marker, 0);
      kernels.fill_columns(whole, plain_);
      light_canvas(scene, whole, canvas, kernels);
    }
    const Rect part = seen_ != nullptr ? tested_part(slice) : slice;
    if (part.empty()) return;
    const Layer layer = memory_.layer(part);
    draw_layer(scene, layer, marker, kernels);
    if (is_lit) light_layer(scene, layer, kernels);
    kernels.columns_to_rows(layer, part_of(canvas, part),
                            seen_ != nullptr ? Landing::blends : Landing::covers);
  });
}

void FrameDrawer::draw_one_bit(const Scene& scene, const Rect& area, PlanePattern pattern,
                               const SurfaceView& target, const Kernels& kernels) {
  const auto with_margin = [](const Rect& part) {
    return Rect::from_edges(part.x - 1, part.y - 1, part.right(), part.bottom());
  };
  look(scene, intersect(with_margin(area), target.bounds()));
  Marker marker(Marker::Purpose::edges);
  for_each_slice(area, [&](const Rect& slice) {
    const Layer layer = memory_.layer(with_margin(slice));
    draw_layer(scene, within(layer, intersect(layer.area, target.bounds())), marker, kernels);
    // The frame's own border is no edge.
    for (int x = layer.area.x; slice.y == 0 && x < slice.right(); ++x) {
      const int at = layer.offset({x, -1});
      layer.colors[at] = layer.colors[at + 1];
      layer.inverse_depth[at] = layer.inverse_depth[at + 1];
    }
    if (slice.x == 0) std::copy_n(layer.colors + layer.stride, layer.area.height, layer.colors);
    kernels.pack_marks(layer, pattern, target.row(slice.y) + slice.x / 8, target.pitch());
  });
}

std::optional<Hit> FrameDrawer::pick(const Scene& scene, Point pixel) {
  const Projection& projection = scene.projection;
  const WorldState& world = *projection.world;
  const Layer layer = memory_.layer(Rect::at(pixel, {1, 1}));
  look(scene, layer.area);
  Marker marker(Marker::Purpose::picking);
  draw_layer(scene, layer, marker, kernels_for(Simd::best));
  const auto kind = static_cast<Mark::Kind>(*layer.colors >> Mark::kind_shift);
  if (kind == Mark::sky) return std::nullopt;

  const Marker::Owner& owner = marker.owner_of(*layer.colors);
  const double slope = (projection.centre.y - pixel.y - 0.5) / projection.focal.y;
  double distance = 1 / std::max<double>(*layer.inverse_depth, 1e-6);
  if (owner.height && slope != 0) distance = projection.rise_to(*owner.height) / slope;
  if (kind == Mark::figure) distance += std::min(distance, 1.0 / 8);
  const Vec2 way = projection.ray(pixel.x) * distance;
  Hit hit = owner.prop != nullptr ? *owner.prop : Hit{};
  hit.position = projection.eye + Offset{way.x, way.y, slope * distance};
  hit.sector = owner.sector;
  if (owner.height) {
    hit.position.z = *owner.height;
    if (const std::optional<int> convex =
            world.sectors.find(hit.position - Offset{0, 0, slope > 0 ? 1.0 / 256 : 0}))
      hit.sector = world.sectors.sector_of(*convex);
  }
  if (owner.prop != nullptr && !hit.thing) return hit;
  // The side of a box or of a cliff is not in the cell before it.
  const Vec2 inward = projection.ray(pixel.x) * (kind == Mark::wall && !hit.sector ? 1.0 / 256 : 0);
  hit.cell = world.lattice.cell_at(hit.position + Offset{inward.x, inward.y, 0});
  if (owner.prop == nullptr) hit.storey = hit.sector ? world.storey_at(hit.position) : 0;
  return hit;
}

}  // namespace rhomb::first_person
