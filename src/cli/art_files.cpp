#include "cli/art_files.hpp"

#include <fstream>

#include "cli/values.hpp"
#include "core/files.hpp"
#include "world/world_state.hpp"

namespace rhomb::cli {

bool is_art(const std::filesystem::path& file) {
  if (has_suffix(file, ".vox") || has_suffix(file, ".aseprite") || has_suffix(file, ".ase"))
    return true;
  if (!has_suffix(file, ".json") || !std::filesystem::is_regular_file(file)) return false;
  std::ifstream stream(file);
  std::string first_key;
  std::getline(std::getline(stream, first_key, '"'), first_key, '"');
  return first_key == "frames" || first_key == "meta";
}

World showcase(const std::filesystem::path& file, const ArtOptions& options) {
  constexpr int half = 16;
  World world({.size = {2 * half, 2 * half}});
  const TypeId type = world.add_type(load_type(file, world, options));
  const Position foot{half, half};
  world.add({.type = type, .position = foot, .angle = 90, .map_id = 1});
  WorldState& state = WorldAccess::state(world);
  const world::SpriteShape& form = state.types[type].form;
  state.picture = Rect::at(world::snapped(state.lattice.project(foot) - form.foot),
                           world.type(type).sprite.size());
  return world;
}

void declare_voxels(Arguments& arguments, ArtOptions& options) {
  arguments.option(
      "--voxels-per-cell", "N", "The scale of a voxel model. Default: 16",
      [&](const std::string& text) { options.voxels_per_cell = to_real(text, 0.25, 1024); });
  arguments.option("--front", "DEG", "Where its face is, from its -y toward its +x",
                   [&](const std::string& text) { options.front = to_real(text, -360, 360); });
}

}  // namespace rhomb::cli
