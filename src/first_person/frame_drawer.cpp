#include "first_person/frame_drawer.hpp"

#include <algorithm>
#include <cmath>

#include "core/trigonometry.hpp"
#include "first_person/batches.hpp"
#include "first_person/lighting.hpp"
#include "first_person/sectors/wall_columns.hpp"
#include "pixel/regions.hpp"

namespace rhomb::first_person {
namespace {

world::Spot end_of(const world::Sectors& sectors, const WallPiece& piece) {
  const std::span<const world::Convex::Edge> rim = sectors.edges_of(piece.convex);
  return piece.edge == &rim.back() ? rim.front().from : piece.edge[1].from;
}

Marker::Owner owner_of(const world::Sectors& sectors, const WallPiece& piece) {
  const Vec3 run = to_vec3(world::position_of(end_of(sectors, piece), 0) -
                           world::position_of(piece.edge->from, 0));
  return {.sector = sectors.sector_of(piece.convex), .normal = unit({-run.y, run.x, 0})};
}

/// The same for walls that are in line, or nearly so.
std::int64_t line_of(const world::Sectors& sectors, const WallPiece& piece) {
  const world::Spot from = piece.edge->from;
  const world::Spot to = end_of(sectors, piece);
  const Vec2 run{static_cast<double>(to.x - from.x), static_cast<double>(to.y - from.y)};
  const double offset = static_cast<double>(turn(from, to, {})) /
                        std::sqrt(run.x * run.x + run.y * run.y) / Fixed::one;
  return 1024 * std::int64_t{round_to_int(offset * 64)} + round_to_int(degrees_of(run));
}

/// More than any of its pixels has.
float nearness_of(const Batch& batch) {
  return 1.001F / batch.distance;
}

}  // namespace

bool FrameDrawer::is_in_the_open(const Batch& batch) const {
  return std::ranges::any_of(seen_->panes, [&](const Pane& pane) {
    const int left = std::max(pane.strip.left, batch.bounds.x);
    const int right = std::min(pane.strip.right, batch.bounds.right());
    return left < right && nearness_of(batch) > std::min(pane.far.at(left), pane.far.at(right - 1));
  });
}

void FrameDrawer::look(const Scene& scene, const Rect& area) {
  seen_ = scene.walks_portals ? &walk_.look(scene.projection, area) : nullptr;
  blocks_ = BlockCanvas::around(area);
  entries_.clear();
  for (const Batch& batch : scene.batches) {
    if (meet(batch.bounds, blocks_) && (seen_ == nullptr || is_in_the_open(batch)))
      entries_.push_back({batch});
  }
  primitives_.clear();
  meshes_.clear();
  primitives_.frame = Rect::at({}, scene.projection.size);
}

void FrameDrawer::narrow(const Rect& slice) {
  const Rect blocks = BlockCanvas::around(slice);
  in_slice_.clear();
  for (Entry& entry : entries_) {
    if (meet(entry.batch.bounds, blocks)) in_slice_.push_back(&entry);
  }
}

Rect FrameDrawer::tested_part(const Scene& scene, const Rect& slice) const {
  Rect part;
  for (const Scene::Highlighted& thing : scene.highlighted)
    part = unite(part, intersect(thing.bounds, slice));
  for (const Entry* entry : in_slice_) part = unite(part, intersect(entry->batch.bounds, slice));
  for (const WallPiece& piece : seen_->see_through) {
    seen_->for_each_column(piece.strip, slice, [&](int x, int top, int bottom) {
      part = unite(part, {x, top, 1, bottom - top});
    });
  }
  return part;
}

void FrameDrawer::fill_with_sectors(const Scene& scene, const Layer& layer, Marker& marker,
                                    double sunk, const Kernels& kernels) {
  plain_.clear();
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
    add(piece.strip, {}, piece.inverse_depth,
        [&] { return marker.mark(Mark::wall, line_of(sectors, piece), owner_of(sectors, piece)); });
  }
  for (const PlanePiece& piece : seen_->planes) {
    const double rise = projection.rise_to(piece.height);
    const double drop = rise > 0 ? -rise : sunk - rise;
    const Slope slope{static_cast<float>(projection.centre.y - 0.5), 0,
                      static_cast<float>(1 / (projection.focal.y * drop))};
    add(piece.strip, slope, piece.far, [&] {
      return marker.mark(Mark::plane, piece.height.raw(),
                         {.height = piece.height, .normal = up(rise > 0 ? -1 : 1)});
    });
  }
  kernels.fill_columns(layer, plain_);
}

void FrameDrawer::draw_see_through(const Scene& scene, const Layer& layer, Marker& marker,
                                   const Kernels& kernels) {
  const world::Sectors& sectors = scene.projection.world->sectors;
  walls_.clear();
  for (const WallPiece& piece : seen_->see_through) {
    const std::uint32_t mark =
        marker.wants_color()
            ? 0
            : marker.mark(Mark::wall, ~line_of(sectors, piece), owner_of(sectors, piece));
    add_columns(scene.projection, *seen_, piece, layer, mark, walls_);
  }
  kernels.test_walls(layer, walls_);
}

void FrameDrawer::draw_batch(const Scene& scene, Entry& entry, Marker& marker) {
  if (seen_ == nullptr && tile_.hides(entry.batch.bounds, nearness_of(entry.batch))) return;
  if (entry.batch.kind == Batch::Kind::mesh) return draw_mesh(scene, entry, marker);
  if (!std::exchange(entry.is_made, true)) {
    entry.first = static_cast<std::uint32_t>(primitives_.bounds.size());
    for_each_polygon(scene, entry.batch, marker,
                     [this](auto corners, const Paint& paint, bool is_two_sided) {
                       primitives_.add(corners, paint, is_two_sided, blocks_);
                     });
    entry.end = static_cast<std::uint32_t>(primitives_.bounds.size());
  }
  tile_.draw(primitives_, entry.first, entry.end, entry.batch.bounds);
}

void FrameDrawer::draw_mesh(const Scene& scene, Entry& entry, Marker& marker) {
  if (!std::exchange(entry.is_made, true)) {
    entry.first = static_cast<std::uint32_t>(meshes_.size());
    MeshDraw& draw = meshes_.emplace_back(scene, entry.batch).draw;
    const Hit& source = scene.meshes[entry.batch.number].source;
    draw.mark = marker.mark(Mark::figure, source.position.x.raw() * 65599 + source.position.y.raw(),
                            {.prop = &source, .mesh = &entry.batch});
    if (!marker.wants_color()) draw.pass = MeshDraw::Pass::marks;
  }
  tile_.draw(meshes_[entry.first].draw);
}

void FrameDrawer::draw_layer(const Scene& scene, const Layer& layer, Marker& marker,
                             const Kernels& kernels) {
  BlockCanvas& canvas = tile_.start(layer.area, kernels);
  const auto reaches = [&](const Entry* entry) { return meet(entry->batch.bounds, canvas.area); };
  const auto blends = [&](const Entry* entry) {
    return entry->batch.blends && marker.wants_color();
  };
  if (seen_ != nullptr) {
    // Sprites reach a little under their feet.
    fill_with_sectors(scene, layer, marker, 1.0 / 8, kernels);
    draw_see_through(scene, layer, marker, kernels);
    if (std::ranges::none_of(in_slice_, reaches)) return;
    kernels.blocks_from_layer(canvas, layer, true);
  } else {
    canvas.fog = {static_cast<float>(1 / scene.projection.fog_start),
                  static_cast<float>(1 / scene.projection.reach)};
    tile_.clear(marker.mark(Mark::sky, 0, {}));
  }
  const bool has_stains = scene.has_stains() && marker.wants_color();
  const auto is_late = [&](const Entry* entry) { return has_stains && entry->batch.is_billboard; };
  bool has_blends = false;
  for (Entry* entry : in_slice_) {
    if (!reaches(entry)) continue;
    has_blends = has_blends || blends(entry);
    if (!blends(entry) && !is_late(entry)) draw_batch(scene, *entry, marker);
  }
  if (has_stains) {
    draw_stains(scene, canvas, false, kernels);
    for (Entry* entry : in_slice_) {
      if (is_late(entry) && reaches(entry) && !blends(entry)) draw_batch(scene, *entry, marker);
    }
  }
  if (seen_ == nullptr && marker.wants_color()) sky_.fade(canvas, kernels);
  for (auto entry = in_slice_.rbegin(); has_blends && entry != in_slice_.rend(); ++entry) {
    if (blends(*entry) && reaches(*entry)) draw_batch(scene, **entry, marker);
  }
  kernels.blocks_to_layer(canvas, layer,
                          !marker.wants_color() || scene.is_lit() || !scene.highlighted.empty());
}

void FrameDrawer::draw_stains_on_sectors(const Scene& scene, const BandBuffer& canvas,
                                         const Kernels& kernels) {
  Rect part;
  for (const Projector& decal : scene.decals)
    part = unite(part, intersect(decal.bounds, canvas.area));
  for (const Scene::Stain& stain : scene.stains)
    part = unite(part, intersect(stain.bounds, canvas.area));
  if (part.empty()) return;
  Marker marker(Marker::Purpose::color);
  const Layer layer = memory_.layer(part);
  fill_with_sectors(scene, layer, marker, 0, kernels);
  const BlockCanvas& blocks = tile_.start(part, kernels);
  kernels.blocks_from_layer(blocks, layer, true);
  draw_stains(scene, blocks, true, kernels);
  kernels.blocks_to_layer(blocks, layer, false);
  kernels.columns_to_rows(layer, part_of(canvas, part), Landing::blends);
}

void FrameDrawer::draw_by_portals(const Scene& scene, const BandBuffer& canvas,
                                  const Kernels& kernels) {
  solids_.draw(scene, *seen_, canvas, kernels, memory_);
  Marker marker(Marker::Purpose::color);
  for_each_slice(canvas.area, [&](const Rect& slice) {
    draw_stains_on_sectors(scene, part_of(canvas, slice), kernels);
    const bool is_lit = scene.is_lit();
    if (is_lit) {
      const Layer whole = memory_.layer(slice);
      fill_with_sectors(scene, whole, marker, 0, kernels);
      light_canvas(scene, whole, canvas, kernels);
    }
    narrow(slice);
    const Rect part = tested_part(scene, slice);
    if (part.empty()) return;
    const Layer layer = memory_.layer(part);
    draw_layer(scene, layer, marker, kernels);
    if (is_lit) light_layer(scene, layer, kernels);
    highlighter_.draw(scene, layer, kernels);
    kernels.columns_to_rows(layer, part_of(canvas, part), Landing::blends);
  });
}

void FrameDrawer::draw(const Scene& scene, const BandBuffer& canvas, const Kernels& kernels) {
  look(scene, canvas.area);
  if (seen_ != nullptr) return draw_by_portals(scene, canvas, kernels);
  Marker marker(Marker::Purpose::color);
  sky_.start(scene);
  for (int x = blocks_.x; x < blocks_.right(); x += Tile::side) {
    narrow({x, blocks_.y, Tile::side, blocks_.height});
    for (int y = blocks_.y; y < blocks_.bottom(); y += Tile::side) {
      const Layer layer = memory_.layer(intersect(canvas.area, {x, y, Tile::side, Tile::side}));
      draw_layer(scene, layer, marker, kernels);
      if (scene.is_lit()) light_layer(scene, layer, kernels);
      highlighter_.draw(scene, layer, kernels);
      kernels.columns_to_rows(layer, part_of(canvas, layer.area), Landing::covers);
    }
  }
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
    narrow(layer.area);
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
  narrow(layer.area);
  Marker marker(Marker::Purpose::picking);
  draw_layer(scene, layer, marker, kernels_for(Simd::best));
  const auto kind = static_cast<Mark::Kind>(*layer.colors >> Mark::kind_shift);
  if (kind == Mark::sky) return std::nullopt;

  const Marker::Owner& owner = marker.owner_of(*layer.colors);
  const Vec3 ray = projection.ray(pixel);
  double distance = 1 / std::max<double>(*layer.inverse_depth, 1e-6);
  if (owner.height && ray.z != 0) distance = projection.rise_to(*owner.height) / ray.z;
  if (kind == Mark::figure && owner.mesh == nullptr) distance += std::min(distance, 1.0 / 8);
  const Vec3 way = ray * distance;
  Hit hit = owner.prop != nullptr ? *owner.prop : Hit{};
  hit.position = projection.eye + Offset{way.x, way.y, way.z};
  hit.sector = owner.sector;
  const Vec3 facing = unit({-ray.x, -ray.y, 0});
  hit.normal = to_offset(
      owner.normal.value_or(kind == Mark::figure ? facing : world.ground_normal(hit.position)));
  if (owner.mesh != nullptr) {
    const Vec3 own = normal_at(PosedBatch(scene, *owner.mesh).draw, pixel, false);
    hit.normal = to_offset(unit(scene.meshes[owner.mesh->number].instance.to_world.turned(own)));
  }
  if (owner.height) hit.position.z = *owner.height;
  // The portal walk does not tell apart floors that look alike.
  if (owner.height && owner.prop == nullptr && seen_ != nullptr) {
    if (const std::optional<int> convex =
            world.sectors.find(hit.position - Offset{0, 0, ray.z > 0 ? 1.0 / 256 : 0}))
      hit.sector = world.sectors.sector_of(*convex);
  }
  if (owner.prop != nullptr && !hit.thing) return hit;
  // The side of a box or of a cliff is not in the cell before it.
  const Vec3 inward = ray * (kind == Mark::wall && !hit.sector ? 1.0 / 256 : 0);
  hit.cell = world.lattice.cell_at(hit.position + Offset{inward.x, inward.y, 0});
  if (owner.prop == nullptr) hit.storey = hit.sector ? world.storey_at(hit.position) : 0;
  return hit;
}

}  // namespace rhomb::first_person
