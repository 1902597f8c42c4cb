#include "cli/art_files.hpp"

#include <fstream>

#include <fmt/core.h>

#include "cli/opened_map.hpp"
#include "cli/values.hpp"
#include "core/files.hpp"
#include "formats/art/aseprite_file.hpp"
#include "formats/art/model_files.hpp"
#include "rhomb/error.hpp"
#include "world/meshes.hpp"

namespace rhomb::cli {
namespace {

/// Around a mesh at any heading, all through an action.
Rect picture_of(const Mesh& mesh, const std::string& action, const world::Lattice& lattice,
                Position foot) {
  const int clip = action.empty() ? mesh.asset().idle : mesh.asset().find_clip(action);
  Bounds3 all = mesh.bounds();
  for (int step = 0; clip >= 0 && step <= 32; ++step)
    all.add(mesh.bounds({{clip, mesh.asset().clips[to_size(clip)].milliseconds / 32 * step}}));
  Extent pixels;
  for (int degrees = 0; degrees < 360; degrees += 5) {
    const auto [low, high] =
        (world::projection_of(lattice) * mesh::standing_at(to_vec3(foot), degrees)).around(all);
    pixels.add({{low.x, low.y}, {high.x, high.y}});
  }
  return pixels.grown(1).pixels();
}

/// Before its face, where all of it shows.
Thing start_before(const Mesh& mesh, const WorldState& world, Position foot) {
  const Bounds3& bounds = mesh.bounds();
  const double eye = world.options.eye_height->to_double();
  const double away =
      1.8 * std::max({bounds.high.z - eye, eye - bounds.low.z, bounds.size().x / 2});
  return {.position = foot + Offset{bounds.middle().x, bounds.high.y + away},
          .angle = 270,
          .name = "start"};
}

}  // namespace

bool is_art(const std::filesystem::path& file) {
  if (art::is_model(file) || art::is_aseprite(file)) return true;
  if (!has_suffix(file, ".json") || !std::filesystem::is_regular_file(file)) return false;
  std::ifstream stream(file);
  std::string first_key;
  std::getline(std::getline(stream, first_key, '"'), first_key, '"');
  return first_key == "frames" || first_key == "meta" || first_key == "textures" ||
         first_key == "animations";
}

World showcase(const std::filesystem::path& file, const ArtOptions& options,
               const std::string& action) {
  constexpr int half = 16;
  World world({.size = {2 * half, 2 * half}});
  Type shown = load_type(file, world, options);
  const double across = shown.mesh ? length_of(shown.mesh->bounds().size()) : 1;
  if (art::is_gltf(file) && options.scale == 1 && (across < 0.25 || across > 32) && across > 0) {
    print_warnings(
        {Error(file,
               fmt::format("it is {:.3g} cells across, so it is shown at --model-scale {:.3g}",
                           across, 8 / across))
             .what()});
    shown.mesh = shown.mesh->changed(Affine::scaling(8 / across));
  }
  WorldState& state = WorldAccess::state(world);
  Thing thing{.position = {half, half}, .angle = 90, .map_id = 1, .action = action};
  try {
    thing.type = world.add_type(std::move(shown));
    world::check_names(state, thing);
  } catch (const Error& error) {
    throw Error(file, error.what());
  }
  world.add(thing);
  const world::TypeEntry& type = state.types[thing.type];
  state.picture =
      type.is_all_mesh()
          ? picture_of(*type.type.mesh, action, state.lattice, thing.position)
          : Rect::at(world::snapped(state.lattice.project(thing.position) - type.form.foot),
                     type.type.sprite.size());
  if (type.type.mesh) world.add(start_before(*type.type.mesh, state, thing.position));
  return world;
}

void declare_models(Arguments& arguments, ArtOptions& options, const char* scale_flag) {
  arguments.option(scale_flag, "N", "Cells for one unit of a model. Default: 1",
                   [&](const std::string& text) { options.scale = to_real(text, 1e-4, 1e4); });
  arguments.option(
      "--voxels-per-cell", "N", "The scale of a voxel model. Default: 16",
      [&](const std::string& text) { options.voxels_per_cell = to_real(text, 0.25, 1024); });
  arguments.option("--front", "DEG", "Where its face is, from its usual front toward its +x",
                   [&](const std::string& text) { options.front = to_real(text, -360, 360); });
}

}  // namespace rhomb::cli
