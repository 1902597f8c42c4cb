#include "cli/art_files.hpp"
#include "cli/commands.hpp"
#include "cli/values.hpp"
#include "core/files.hpp"
#include "formats/art/baked_tileset.hpp"

namespace rhomb::cli {

void bake(Arguments& arguments) {
  std::filesystem::path model;
  std::filesystem::path output;
  ArtOptions options{.directions = 8};
  WorldOptions grid;
  arguments.positional("MODEL", "A MagicaVoxel file", [&](const std::string& text) {
    model = to_path(text);
    if (!has_suffix(model, ".vox")) throw UsageError("expected a name that ends in .vox");
  });
  arguments.positional("OUT", "The tileset (.tsx) or its sheet (.png); the other goes beside it",
                       [&](const std::string& text) {
                         output = to_path(text);
                         if (has_suffix(output, ".png")) output.replace_extension(".tsx");
                         if (!has_suffix(output, ".tsx"))
                           throw UsageError("expected a name that ends in .tsx or .png");
                       });
  arguments.option("--directions", "N", "8 or 16 views. Default: 8", [&](const std::string& text) {
    options.directions = 8 << to_choice(text, {"8", "16"});
  });
  declare_voxels(arguments, options);
  arguments.option("--frame-duration", "MS", "Of an animation. Default: 120",
                   into_int(options.milliseconds, 1, 1 << 24));
  arguments.option(
      "--tile-size", "WxH", "Of the map's diamonds. Default: 64x32",
      [&](const std::string& text) { grid.grid.tile_size = to_dimensions(text, 4096, 2); });
  arguments.option("--z-unit", "N", "The map's pixels for a cell of height. Default: the tile's",
                   [&](const std::string& text) { grid.z_unit = to_real(text, 1, 4096); });
  if (!arguments.parse()) return;
  const World world(grid);
  const Type type = load_type(model, world, options);
  std::error_code ignored;  // Writing the first file will say what is wrong.
  std::filesystem::create_directories(output.parent_path(), ignored);
  art::save_tileset(output, type, world);
}

}  // namespace rhomb::cli
