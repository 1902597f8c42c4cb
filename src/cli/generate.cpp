#include <cstdint>

#include "cli/commands.hpp"
#include "cli/values.hpp"
#include "core/files.hpp"
#include "rhomb/island.hpp"

namespace rhomb::cli {

void generate(Arguments& arguments) {
  std::filesystem::path map;
  IslandOptions options;
  arguments.positional("OUT.tmx", "The map. Its art goes beside it", [&](const std::string& text) {
    map = to_path(text);
    if (!has_suffix(map, ".tmx")) throw UsageError("expected a name that ends in .tmx");
  });
  arguments.option("--size", "WxH", "In cells, from 24x24 to 4096x4096. Default: 64x64",
                   [&](const std::string& text) {
                     options.size =
                         to_dimensions(text, IslandOptions::largest, IslandOptions::smallest);
                   });
  arguments.option("--seed", "N", "The same seed gives the same island. Default: 1",
                   [&](const std::string& text) {
                     options.seed = static_cast<std::uint64_t>(to_long(text, INT64_MIN, INT64_MAX));
                   });
  if (!arguments.parse()) return;
  std::error_code ignored;  // Writing the first file will say what is wrong.
  std::filesystem::create_directories(map.parent_path(), ignored);
  generate_island(map, options);
}

}  // namespace rhomb::cli
