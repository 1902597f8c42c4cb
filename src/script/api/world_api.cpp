// How worlds are opened and closed.

#include <cstdlib>

#include "core/file_sandbox.hpp"
#include "core/files.hpp"
#include "rhomb/island.hpp"
#include "rhomb/moving_ai.hpp"
#include "rhomb/tiled_world.hpp"
#include "rhomb/wad.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

namespace fs = std::filesystem;

struct MapOptions {
  std::string level;
  std::string iwad;
};

void describe(Record<MapOptions>& record) {
  record.title("LoadOptions", "For a WAD.");
  record.field("level", &MapOptions::level, "Such as `\"MAP01\"`. Default: the first.");
  record.field("iwad", &MapOptions::iwad, "The file that a PWAD is laid over.");
}

void describe(Record<WorldOptions>& record) {
  using O = WorldOptions;
  record.title("WorldOptions", "An empty world. Most are as [a map's properties](authoring.md).");
  record.field(
      "width", [](O& own) -> int& { return own.size.width; }, "Default: 64.");
  record.field(
      "height", [](O& own) -> int& { return own.size.height; }, "Default: 64.");
  record.field(
      "grid", [](O& own) -> GridShape& { return own.grid.shape; }, "Default: isometric.");
  record.field(
      "tile_width", [](O& own) -> int& { return own.grid.tile_size.width; },
      "In pixels. Default: 64.");
  record.field(
      "tile_height", [](O& own) -> int& { return own.grid.tile_size.height; }, "Default: 32.");
  record.field(
      "stagger_columns", [](O& own) -> bool& { return own.grid.staggers_x; },
      "Columns are offset, and not rows.");
  record.field(
      "hex_side", [](O& own) -> int& { return own.grid.hex_side; }, "In pixels.");
  record.field("z_unit", &O::z_unit, "Pixels for one cell of height.");
  record.field("storey_height", &O::storey_height, "Default: 2.");
  record.field("smoothing", &O::smoothing, "Default: spline.");
  record.field("hill_shading", &O::hill_shading, "From 0 to 1.");
  record.field("eye_height", &O::eye_height, "In first person.");
  record.field("sky_color", &O::sky_color, "In first person.");
  record.field("background", &O::background, "From above, where nothing is drawn.");
}

void describe(Record<IslandOptions>& record) {
  record.title("IslandOptions", "As for `rhomb generate`.");
  record.field(
      "width", [](IslandOptions& own) -> int& { return own.size.width; },
      "From 24 to 512. Default: 64.");
  record.field(
      "height", [](IslandOptions& own) -> int& { return own.size.height; }, "The same.");
  record.field(
      "seed",
      [](IslandOptions& own) -> std::int64_t& { return reinterpret_cast<std::int64_t&>(own.seed); },
      "The same seed gives the same island. Default: 1.");
}

namespace {

using NewWorld = Pushed<"World">;

World world_of_map(const Game& game, const fs::path& file) {
  if (has_suffix(file, ".map")) return moving_ai::load(file);
  tiled::Document document = tiled::load(file, {game.venue.threads});
  for (const std::string& warning : document.warnings) game.venue.warn(warning);
  if (game.venue.inspect) game.venue.inspect(document);
  return tiled::make_world(std::move(document));
}

NewWorld load_world(Game& game, lua_State* lua, const std::string& name,
                    const MapOptions& options) {
  const fs::path file = game.assets.path(name);
  const std::string title = resolve_reference("", name).lexically_normal().generic_string();
  if (has_suffix(file, ".wad")) {
    wad::Level level = wad::load(
        file, {options.level, options.iwad.empty() ? "" : game.assets.path(options.iwad)});
    for (const std::string& warning : level.warnings) game.venue.warn(warning);
    game.add_world(lua, title + " " + level.name, std::move(level.world), true);
  } else {
    if (!options.level.empty() || !options.iwad.empty())
      throw Error("level and iwad are for a WAD");
    game.add_world(lua, title, world_of_map(game, file), false);
  }
  return {};
}

/// The generator writes files, which are gone again once they are read.
World world_of_island(const Game& game, const IslandOptions& options) {
  if (std::max(options.size.width, options.size.height) > 512)
    throw Error("a game's island is past the limit of 512 cells a side; use `rhomb generate`");
  std::string name = fs::temp_directory_path() / "rhomb-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw Error(name, "cannot be made");
  const std::unique_ptr<std::string, void (*)(std::string*)> folder(&name, [](std::string* own) {
    std::error_code ignored;
    fs::remove_all(*own, ignored);
  });
  const FileSandbox::Scope unfenced(nullptr);
  const fs::path file = fs::path(name) / "island.tmx";
  generate_island(file, options);
  return tiled::make_world(tiled::load(file, {game.venue.threads}));
}

}  // namespace

void require_setup(const game::Stage& stage) {
  if (stage.has_begun())
    throw Error("the world is already running; do this right after it is opened");
}

void bind_worlds(Catalogue& all) {
  Binder<void> rhomb(all);
  rhomb.function(
      "load(file, options)", "Opens a Tiled map or world, a WAD's level, or a Moving AI map.",
      [](Game& game, lua_State* lua, const std::string& file, const Options<MapOptions>& options) {
        return load_world(game, lua, file, options);
      });
  rhomb.function("new_world(options)", "Makes an empty world.",
                 [](Game& game, lua_State* lua, const Options<WorldOptions>& options) {
                   game.add_world(lua, "new world", World(options), false);
                   return NewWorld();
                 });
  rhomb.function("island(options)", "Makes a random island, with a village.",
                 [](Game& game, lua_State* lua, const Options<IslandOptions>& options) {
                   game.add_world(lua, "island", world_of_island(game, options), false);
                   return NewWorld();
                 });

  Binder<WorldHandle> world(all);
  world.field("size", "Its cells along x and y.", [](const World& self) {
    const auto [first, end] = self.cells();
    return Vector{static_cast<double>(end.x - first.x), static_cast<double>(end.y - first.y), 0};
  });
  world.field("properties", "The map's own, from Tiled.",
              [](const World& self) { return self.options().properties; });
  world.field(
      "ambient", "The light that is everywhere. White is full day.",
      [](const World& self) { return self.options().ambient; },
      [](World& self, Color light) { self.set_ambient(light); });
  world.field(
      "paused", "While it is true, this world stands still.",
      [](const LuaWorld& self) { return self.is_paused; },
      [](LuaWorld& self, bool is_paused) { self.is_paused = is_paused; });
  world.function("close()", "Ends it and its cameras.", [](LuaWorld& self, Game& game) {
    std::erase(game.realms, self.shared_from_this());
    self.close();
  });
}

}  // namespace rhomb::script
