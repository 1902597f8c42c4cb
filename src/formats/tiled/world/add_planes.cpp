#include <algorithm>
#include <list>
#include <tuple>

#include "formats/tiled/world/read_layers.hpp"

namespace rhomb::tiled {
namespace {

/// Layers that are painted as one.
struct Sheaf {
  std::vector<LayerPlace*> places;
  Vec2 shift{};
  std::vector<CellRange> taken{};
  CellRange room{};
};

const TileLayer* tiles_in(const LayerPlace& place) {
  return place.role != LayerPlace::Role::heights
             ? std::get_if<TileLayer>(&place.flat.layer->content)
             : nullptr;
}

Sheaf sheaf_of(LayerPlace& place, const WorldState& world) {
  const TileLayer* tiles = tiles_in(place);
  if (tiles == nullptr) return {{&place}};
  const GridMapping mapping = mapping_of(place, world);
  const CellRange room = mapping(tiles->bounds());
  CellRange taken = mapping(CellRange{{}, {place.map->size.width, place.map->size.height}});
  if (place.map->infinite) {
    taken = {};
    tiles->for_each([&](Cell cell, int /*index*/) {
      taken = unite(taken, CellRange{cell, {cell.x + 1, cell.y + 1}});
    });
    taken = mapping(taken);
  }
  return {{&place}, mapping.remainder(), {taken}, room};
}

bool may_join(const Sheaf& sheaf, const Sheaf& more) {
  const auto traits = [](const Sheaf& own) {
    const LayerPlace& place = *own.places.front();
    const Plane& plane = place.plane;
    return std::tie(plane.name, plane.storey, plane.z, plane.visible, plane.opacity, plane.blend,
                    place.role, place.is_placed, own.shift);
  };
  return !sheaf.taken.empty() && !more.taken.empty() && traits(sheaf) == traits(more) &&
         std::ranges::all_of(sheaf.taken, [&](const CellRange& cells) {
           const auto& [first, end] = more.taken.front();
           return first.x >= cells.end.x || first.y >= cells.end.y || end.x <= cells.first.x ||
                  end.y <= cells.first.y;
         });
}

/// Each map's layers keep their order. One that joins none goes just before the next that does.
std::list<Sheaf> sheaves_of(std::vector<LayerPlace>& places, const WorldState& world) {
  std::list<Sheaf> all;
  std::list<Sheaf> waiting;
  auto next = all.end();
  const Map* map = nullptr;
  for (LayerPlace& place : places) {
    if (std::exchange(map, place.map) != place.map) {
      all.splice(all.end(), waiting);
      next = all.begin();
    }
    Sheaf own = sheaf_of(place, world);
    const auto same =
        std::find_if(next, all.end(), [&](const Sheaf& other) { return may_join(other, own); });
    if (same == all.end()) {
      waiting.push_back(std::move(own));
      continue;
    }
    all.splice(same, waiting);
    same->places.push_back(&place);
    same->taken.push_back(own.taken.front());
    same->room = unite(same->room, own.room);
    next = std::next(same);
  }
  all.splice(all.end(), waiting);
  return all;
}

}  // namespace

std::vector<world::TilePlane*> add_planes(std::vector<LayerPlace>& places, WorldState& world) {
  std::vector<world::TilePlane*> planes(places.size());
  for (const Sheaf& sheaf : sheaves_of(places, world)) {
    const LayerPlace& first = *sheaf.places.front();
    world::TilePlane* plane = nullptr;
    if (tiles_in(first) != nullptr) {
      plane = &world.planes.emplace_back(first.plane, unite(world.cells, sheaf.room));
      plane->order = world.next_order;
      plane->has_guessed_height = !first.is_placed;
      plane->shift = sheaf.shift;
    }
    for (LayerPlace* place : sheaf.places) {
      place->order = world.next_order;
      planes[to_size(place - places.data())] = plane;
    }
    ++world.next_order;
  }
  return planes;
}

}  // namespace rhomb::tiled
