#include "cli/art_files.hpp"
#include "cli/commands.hpp"
#include "cli/opened_map.hpp"
#include "cli/values.hpp"
#include "core/files.hpp"
#include "formats/art/baked_tileset.hpp"
#include "formats/art/model_files.hpp"
#include "rhomb/error.hpp"

namespace rhomb::cli {
namespace {

std::vector<std::filesystem::path> models_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> models;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    // macOS leaves a "._wall.glb" beside each "wall.glb".
    if (art::is_model(entry.path()) && !entry.path().filename().string().starts_with('.'))
      models.push_back(entry.path());
  }
  if (models.empty())
    throw Error(folder, error ? error.message() : "it has no .glb, .gltf or .vox file");
  std::ranges::sort(models);
  return models;
}

}  // namespace

void bake(Arguments& arguments) {
  std::filesystem::path model;
  std::filesystem::path output;
  ArtOptions options;
  std::optional<int> directions;
  WorldOptions grid;
  arguments.positional(
      "MODEL", "A glTF or MagicaVoxel file, or a folder of them", [&](const std::string& text) {
        model = to_path(text);
        if (!art::is_model(model) && !std::filesystem::is_directory(model))
          throw UsageError("expected a folder, or a name that ends in .glb, .gltf or .vox");
      });
  arguments.positional("OUT", "The tileset (.tsx) or its sheet (.png); the other goes beside it",
                       [&](const std::string& text) {
                         output = to_path(text);
                         if (has_suffix(output, ".png")) output.replace_extension(".tsx");
                         if (!has_suffix(output, ".tsx"))
                           throw UsageError("expected a name that ends in .tsx or .png");
                       });
  arguments.option("--directions", "N", "1, 2, 4, 8 or 16 views. Default: 4, or 8 for one .vox",
                   [&](const std::string& text) {
                     directions = 1 << to_choice(text, {"1", "2", "4", "8", "16"});
                   });
  declare_models(arguments, options, "--scale");
  arguments.option("--frame-duration", "MS", "Of an animation. Default: 120",
                   into_int(options.milliseconds, 1, 1 << 24));
  arguments.option(
      "--tile-size", "WxH", "Of the map's diamonds. Default: 64x32",
      [&](const std::string& text) { grid.grid.tile_size = to_dimensions(text, 4096, 2); });
  arguments.option("--z-unit", "N", "The map's pixels for a cell of height. Default: the tile's",
                   [&](const std::string& text) { grid.z_unit = to_real(text, 1, 4096); });
  if (!arguments.parse()) return;
  const World world(grid);
  const bool is_folder = std::filesystem::is_directory(model);
  if (!is_folder && !art::is_gltf(model) && directions.value_or(8) >= 8) {
    options.directions = directions.value_or(8);
    return art::bake_voxels(output, model, world, options);
  }
  print_warnings(art::bake_kit(output, is_folder ? models_in(model) : std::vector{model},
                               directions.value_or(4), world, options));
}

}  // namespace rhomb::cli
