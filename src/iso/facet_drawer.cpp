#include "iso/facet_drawer.hpp"

#include <algorithm>

#include "iso/depth_scale.hpp"

namespace rhomb::iso {
namespace {

using Layer = Facets::Layer;

/// The round hole in what stands between the focus and the viewer.
class Hole {
 public:
  /// The sight has a focus.
  explicit Hole(const Sight& sight)
      : bounds_(hole_in(sight)),
        z_unit_(sight.lattice().z_unit()),
        row_(sight.lattice().project(Position{sight.focus->x, sight.focus->y}).y),
        lowest_(sight.focus->z.to_double() + 1.0 / 16) {}

  /// The height over which nothing shows at a pixel.
  [[nodiscard]] double limit_at(Point pixel) const {
    const double radius = bounds_.width / 2.0;
    const Vec2 off = to_vec2(pixel - bounds_.corner()) + Vec2{0.5 - radius, 0.5 - radius};
    const double out = (off.x * off.x + off.y * off.y) / (radius * radius);
    // Toward its rim, low steps stay.
    return out < 1 ? std::max(lowest_ + out, (row_ - pixel.y - 0.5) / z_unit_ - margin) : 1e9;
  }

 private:
  /// In cells of height: a picture on the ground reaches a little behind its foot.
  static constexpr double margin = 1.0 / 16;

  Rect bounds_;
  double z_unit_;
  double row_;  // Of its foot in the flat picture.
  double lowest_;
};

template <typename Visit>
void for_each_pixel(const Rect& area, const Visit& visit) {
  for_each_cell({{area.x, area.y}, {area.right(), area.bottom()}}, [&](Cell at) {
    visit(Point{at.x, at.y});
  });
}

/// Calls `visit` with parts of an area that fit the cache.
template <typename Visit>
void for_each_tile(const Rect& area, const Visit& visit) {
  constexpr Size size{2 * Tile::side, Tile::side / 2};
  for (int y = area.y; y < area.bottom(); y += size.height) {
    for (int x = area.x; x < area.right(); x += size.width)
      visit(intersect(area, Rect::at({x, y}, size)));
  }
}

/// From the rasteriser's frame to the picture.
Rect unswapped(const Facets::Region& region, const Rect& own) {
  return {own.y + region.origin.x, own.x + region.origin.y, own.height, own.width};
}

/// Calls `remove(pixel)` where the ground is within a sector.
template <typename DepthAt, typename Remove>
void dig(const Sight& sight, std::span<const int> pieces, const Rect& area, const DepthAt& depth_at,
         const Remove& remove) {
  if (!sight.has_country) return;
  const world::Sectors& sectors = sight.world->sectors;
  const world::HeightRange all = sight.world->heights.range();
  for (const int piece : pieces) {
    const world::Room& room = sectors.shown_room_of(piece);
    Box box = sectors.box_of(piece);
    if (!sight.lattice()
             .project(Box{{box.low.x, box.low.y, all.low}, {box.high.x, box.high.y, all.high}})
             .grown(1)
             .meets(Extent::of(area)))
      continue;
    const world::HeightRange ground = sight.world->heights.range(box);
    constexpr Fixed slack = 1.0 / 64;
    box.low.z = std::max(ground.low - slack, room.lowest() + slack);
    box.high.z = std::min(ground.high + slack,
                          room.has_sky() ? Fixed(World::max_height * 2) : room.highest() - slack);
    if (box.high.z < box.low.z) continue;
    // Most pixels are told by their depths alone.
    const int least = std::max((box.low.z * depth_per_cell).floor(), no_depth + 1);
    const int most = (box.high.z * depth_per_cell).floor();
    for_each_pixel(intersect(sight.lattice().project(box).grown(1).pixels(), area), [&](Point at) {
      const int depth = depth_at(at);
      if (depth < least || depth > most) return;
      const Position place =
          sight.lattice().unproject({at.x + 0.5, at.y + 0.5}, Fixed(depth) / depth_per_cell);
      if ((room.has_sky() || place.z < room.ceiling_at(place) - slack) &&
          place.z > room.floor_at(place) + slack && sectors.holds(piece, place))
        remove(at);
    });
  }
}

}  // namespace

BlockCanvas& FacetDrawer::start_tile(const Facets::Region& region, const Rect& pixels) {
  Rect own = BlockCanvas::around(region.swapped(pixels));
  own.height = ceil_div(own.height, Chunk::width) * Chunk::width;
  BlockCanvas& blocks = tile_.start(own, *kernels_);
  blocks.is_parallel = true;
  tile_.clear(0);
  return blocks;
}

void FacetDrawer::rasterise(const Sight& sight, const Facets::Region& region,
                            const PrimitiveList& list, std::span<const Facets::MeshInLayer> meshes,
                            const Rect& pixels) {
  BlockCanvas& blocks = start_tile(region, pixels);
  if (const Rect cut = intersect(hole_in(sight), pixels); !cut.empty()) {
    limit_.assign(to_size(area_of(blocks.area.size())), 1e9);
    for_each_pixel(cut, [&, hole = Hole(sight)](Point at) {
      limit_[to_size(blocks.offset(region.swapped(Rect::at(at, {1, 1})).corner()))] =
          static_cast<float>(hole.limit_at(at) - Facets::lowest);
    });
    blocks.limit = limit_.data();
  }
  kernels_->draw_primitives(blocks, list.primitives.data(), list.bounds);
  for (const Facets::MeshInLayer& mesh : meshes) {
    if (!tile_.hides(mesh.draw.bounds, mesh.nearest)) tile_.draw(mesh.draw);
  }
}

void FacetDrawer::draw_layer(const Sight& sight, const Facets& facets, Layer layer,
                             const DepthCanvas& canvas) {
  for (const Facets::Region& region : facets.regions) {
    const PrimitiveList& all = region.layers[index_of(layer)];
    const Rect band = region.swapped(intersect(region.area, canvas.area));
    Rect used;
    in_band_.clear();
    for (std::size_t i = 0; i < all.bounds.size() && !band.empty(); ++i) {
      const Rect part = intersect(BlockCanvas::around(all.bounds[i]), band);
      if (part.empty()) continue;
      used = unite(used, part);
      in_band_.primitives.push_back(all.primitives[i]);
      in_band_.bounds.push_back(all.bounds[i]);
    }
    const Rect faceted = used;
    meshes_in_band_.clear();
    for (const Facets::MeshInLayer& mesh : region.meshes[index_of(layer)]) {
      const Rect part = intersect(BlockCanvas::around(mesh.draw.bounds), band);
      used = unite(used, part);
      if (!part.empty()) meshes_in_band_.push_back(mesh);
    }
    for_each_tile(unswapped(region, used), [&](const Rect& tile) {
      // Meshes are often few and far between.
      const Rect whole = region.swapped(tile);
      Rect own = intersect(faceted, whole);
      for (const Facets::MeshInLayer& mesh : meshes_in_band_)
        own = unite(own, intersect(BlockCanvas::around(mesh.draw.bounds), whole));
      if (own.empty()) return;
      const Rect pixels = unswapped(region, own);
      rasterise(sight, region, in_band_, meshes_in_band_, pixels);
      kernels_->put_blocks(canvas.part(pixels), tile_.canvas(), region.origin,
                           layer == Layer::opened ? DepthUse::overwrite : DepthUse::test_and_write);
    });
  }
}

void FacetDrawer::draw_opaque(const Sight& sight, const Facets& facets, const DepthCanvas& canvas) {
  dig(
      sight, facets.pieces, canvas.area,
      [&](Point pixel) { return canvas.surface_at(canvas.offset(pixel)); },
      [&](Point pixel) { canvas.front[canvas.offset(pixel)] = no_depth; });
  for (const Layer layer : {Layer::opened, Layer::opaque}) draw_layer(sight, facets, layer, canvas);
}

void FacetDrawer::draw_decals(const Facets::Region& region, const DepthCanvas& canvas) {
  for (const Projector& decal : region.decals) {
    const Rect part =
        intersect(intersect(unswapped(region, decal.bounds), region.area), canvas.area);
    if (part.empty()) continue;
    for_each_tile(part, [&](const Rect& pixels) {
      const BlockCanvas& blocks = start_tile(region, pixels);
      for_each_pixel(pixels, [&](Point at) {
        blocks.inverse_depth[blocks.offset(region.swapped(Rect::at(at, {1, 1})).corner())] =
            static_cast<float>(canvas.surface_at(canvas.offset(at)) - no_depth) / depth_per_cell;
      });
      kernels_->project(blocks, decal, true);
      kernels_->put_blocks(canvas.part(pixels), blocks, region.origin, DepthUse::test);
    });
  }
}

void FacetDrawer::draw_rest(const Sight& sight, const Facets& facets, const DepthCanvas& canvas) {
  for (const Facets::Region& region : facets.regions) draw_decals(region, canvas);
  draw_layer(sight, facets, Layer::translucent, canvas);
}

void FacetDrawer::pick(const Sight& sight, Point pixel, int& depth, std::optional<Hit>& hit) {
  const WorldState& world = *sight.world;
  const Rect area = Rect::at(pixel, {1, 1});
  Facets facets;
  facets.gather(sight, area, true);
  dig(
      sight, facets.pieces, area,
      [&](Point /*pixel*/) { return depth == no_depth ? depth : depth & ~1; },
      [&](Point /*pixel*/) { depth = no_depth; });
  for (const Facets::Region& region : facets.regions) {
    for (const Layer layer : {Layer::opened, Layer::opaque}) {
      rasterise(sight, region, region.layers[index_of(layer)], region.meshes[index_of(layer)],
                area);
      const BlockCanvas& blocks = tile_.canvas();
      const int at = blocks.offset(region.swapped(area).corner());
      const Fixed z = blocks.inverse_depth[at] / BlockCanvas::head_start + Facets::lowest;
      if (blocks.colors[at] == 0 || (layer == Layer::opaque && depth_of(z) < depth)) continue;
      depth = depth_of(z) - 1;
      const std::size_t number = Mark::number_of(blocks.colors[at]);
      hit = facets.hits[number];
      hit->position =
          sight.lattice().unproject(to_vec2(pixel) + Vec2{0.5, 0.5}, Fixed(depth) / depth_per_cell);
      const bool is_mesh = number < facets.meshes.size();
      if (!is_mesh || hit->thing) hit->cell = world.lattice.cell_at(hit->position);
      if (!is_mesh || facets.meshes[number].is_hollow) hit->storey = world.storey_at(hit->position);
      if (!is_mesh) continue;
      const MeshDraw& draw =
          std::ranges::find(region.meshes[index_of(layer)], number, &Facets::MeshInLayer::number)
              ->draw;
      hit->normal = to_offset(facets.meshes[number].instance.to_world.turned(
          normal_at(draw, region.swapped(area).corner(), true)));
    }
  }
}

}  // namespace rhomb::iso
