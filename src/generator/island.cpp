#include "rhomb/island.hpp"

#include <fmt/core.h>

#include "generator/layout/plan.hpp"
#include "generator/models/bridge.hpp"
#include "generator/models/house.hpp"
#include "generator/models/models.hpp"
#include "generator/tmx/map_file.hpp"
#include "rhomb/error.hpp"

namespace rhomb::generator {
namespace {

void check_size(Size size) {
  if (std::min(size.width, size.height) >= IslandOptions::smallest &&
      std::max(size.width, size.height) <= IslandOptions::largest) {
    return;
  }
  throw Error(fmt::format("an island is from {0}x{0} to {1}x{1} cells, not {2}x{3}",
                          IslandOptions::smallest, IslandOptions::largest, size.width,
                          size.height));
}

MapArt save_art(const std::filesystem::path& map_file) {
  WorkerPool workers;
  MapArt art;
  art.tilesets.push_back({file_beside(map_file, "ground", ".tsx"), 1, art.ground.draw(workers)});
  save_tileset(art.tilesets.back(), art.ground);
  const std::filesystem::path models = file_beside(map_file, "models", "");
  std::error_code ignored;  // Writing the first model will say what is wrong.
  std::filesystem::create_directory(models, ignored);
  for (const auto make :
       {trees, undergrowth, buildings, house_pieces, furniture, bridge_pieces, props, people}) {
    art.catalogue.add(make());
    const Collection& collection = art.catalogue.collections().back();
    const int first_gid = art.tilesets.back().first_gid + art.tilesets.back().sheet.capacity();
    art.tilesets.push_back({file_beside(map_file, collection.name, ".tsx"), first_gid,
                            draw_collection(collection, workers)});
    save_tileset(art.tilesets.back(), collection, models);
  }
  return art;
}

}  // namespace
}  // namespace rhomb::generator

void rhomb::generate_island(const std::filesystem::path& map_file, const IslandOptions& options) {
  using namespace generator;
  check_size(options.size);
  const MapArt art = save_art(map_file);
  Plan plan = raise_land(options.size, options.seed);
  build_village(plan, art.catalogue);
  raise_hills(plan);
  cover_ground(plan);
  sow_plants(plan, art.catalogue);
  save_map(map_file, plan, art);
}
