#pragma once

#include <vector>

#include "formats/tiled/world/layer_place.hpp"
#include "formats/tiled/world/type_maker.hpp"

// One function for each kind of layer. Heights come before objects, which stand on them.

namespace rhomb::tiled {

/// A tile that becomes a thing: so that it is found from each of its cells, or because it is a
/// light.
struct LargeTile {
  const world::TilePlane* plane;
  Cell cell;
  TypeId type;
  std::optional<Light> light;
};

TypeMaker::Use use_of(const LayerPlace& place);
/// For each tile that a layer of art uses.
std::vector<TypeId> types_of(const LayerPlace& place, TypeMaker& types);
/// Adds the planes, empty, and gives each tile layer's. The maps of a world share a plane among
/// their layers of one name, if those are alike and lie apart. It puts the layers in order.
std::vector<world::TilePlane*> add_planes(std::vector<LayerPlace>& places, WorldState& world);
/// How a tile layer's cells fall on the world's.
GridMapping mapping_of(const LayerPlace& place, const WorldState& world);
/// `collision` has the planes of collision layers, which are filled first.
void read_tiles(const LayerPlace& place, world::TilePlane& plane,
                std::span<const world::TilePlane* const> collision, TypeMaker& types,
                WorldState& world, std::vector<LargeTile>& large);
void read_painted_heights(const LayerPlace& place, TypeMaker& types, WorldState& world);
void read_heightmap(const Map& map, Vec2 map_shift, WorldState& world);
/// Adds the shapes of class `sector` to `sectors`. They come before the objects that stand in them.
void read_sectors(const LayerPlace& place, const LayerChoice& choice, TypeMaker& types,
                  const WorldState& world, std::vector<Sector>& sectors);
/// It lists the warps, whose targets may come later.
void read_objects(const LayerPlace& place, const LayerChoice& choice, TypeMaker& types,
                  WorldState& world, std::vector<std::pair<ThingId, PropertyReader>>& warps);
/// Makes brushes of the terrain sets, for each way in which the layers show tiles.
void read_terrains(const Document& document, const std::vector<LayerPlace>& places,
                   TypeMaker& types, World& world);
void read_image(const LayerPlace& place, WorldState& world);

}  // namespace rhomb::tiled
