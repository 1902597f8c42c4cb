// How worlds are opened and closed.

#include "script/api/api.hpp"

namespace rhomb::script {

struct MapOptions {
  std::string level;
  std::string iwad;
  std::vector<std::string> pwads;
};

void describe(Record<MapOptions>& record) {
  record.title("LoadOptions", "How `rhomb.load` opens a WAD.");
  record.field("level", &MapOptions::level,
               "The name of the level, such as `\"MAP01\"`. Default: the first.");
  record.field("iwad", &MapOptions::iwad,
               "The game's WAD that a PWAD is laid over, such as `\"freedoom2.wad\"`.");
  record.field(
      "pwads", &MapOptions::pwads,
      "More WADs, such as packs of textures, which are laid over the IWAD and under the level's.");
}

void describe(Record<WorldOptions>& record) {
  using O = WorldOptions;
  record.title(
      "WorldOptions",
      "What `rhomb.new_world` makes. Most of these are also [properties of a map](authoring.md).");
  record.field(
      "width", [](O& own) -> int& { return own.size.width; },
      "The world's cells along x. Default: 64.");
  record.field(
      "height", [](O& own) -> int& { return own.size.height; },
      "The world's cells along y. Default: 64.");
  record.field(
      "grid", [](O& own) -> GridShape& { return own.grid.shape; },
      "The shape of the cells, as Tiled's orientation. Default: `\"isometric\"`.");
  record.field(
      "tile_width", [](O& own) -> int& { return own.grid.tile_size.width; },
      "The width of a cell's picture, in pixels. Default: 64.");
  record.field(
      "tile_height", [](O& own) -> int& { return own.grid.tile_size.height; },
      "The height of a cell's picture, in pixels. Default: 32.");
  record.field(
      "stagger_columns", [](O& own) -> bool& { return own.grid.staggers_x; },
      "On a staggered or hexagonal grid, true offsets the columns and not the rows. Default: "
      "false.");
  record.field(
      "hex_side", [](O& own) -> int& { return own.grid.hex_side; },
      "On a hexagonal grid, the length of a cell's straight side, in pixels.");
  record.field("z_unit", &O::z_unit,
               "The pixels that one cell of height takes from above. Default: the tile's height.");
  record.field("storey_height", &O::storey_height, "The height of a storey, in cells. Default: 2.");
  record.field("smoothing", &O::smoothing,
               "How the ground runs between the heights of cells. Default: `\"spline\"`.");
  record.field("hill_shading", &O::hill_shading,
               "How strongly slopes are shaded, from 0 to 1. Default: 0.5.");
  record.field(
      "eye_height", &O::eye_height,
      "In first person, how far the eye is over the feet, in cells. Default: 0.55 of a storey.");
  record.field("sky_color", &O::sky_color,
               "In first person, the colour of the sky overhead. Default: a light blue.");
  record.field("fog_start", &O::fog_start,
               "In first person, the distance in cells at which open country starts to fade into "
               "the sky. Default: 28.");
  record.field("fog_end", &O::fog_end,
               "In first person, the distance in cells beyond which nothing is drawn, from 1 to "
               "256. Default: 80.");
  record.field("bilinear", &O::bilinear,
               "Whether textures are smoothed in first person, so that their texels do not show as "
               "squares. Default: false.");
  record.field("background", &O::background,
               "The colour that shows from above where nothing is drawn. Default: a dark grey.");
}

void describe(Record<IslandOptions>& record) {
  record.title("IslandOptions", "What `rhomb.island` makes.");
  record.field(
      "width", [](IslandOptions& own) -> int& { return own.size.width; },
      "The island's cells along x, from 24 to 512. Default: 64.");
  record.field(
      "height", [](IslandOptions& own) -> int& { return own.size.height; },
      "The island's cells along y, from 24 to 512. Default: 64.");
  record.field(
      "seed",
      [](IslandOptions& own) -> std::int64_t& { return reinterpret_cast<std::int64_t&>(own.seed); },
      "The same seed gives the same island. Default: 1.");
}

namespace {

template <typename Value>
void bind_air(Binder<WorldHandle>& world, const char* name, Value Atmosphere::*member,
              const char* doc) {
  world.field(
      name, doc, [member](const World& self) { return self.atmosphere().*member; },
      [member](World& self, Value value) {
        Atmosphere own = self.atmosphere();
        own.*member = value;
        self.set_atmosphere(own);
      });
}

void bind_atmosphere(Binder<WorldHandle>& world) {
  bind_air(world, "sky_color", &Atmosphere::sky_color,
           "In first person, the colour overhead, unless the sky has a picture.");
  bind_air(world, "fog_start", &Atmosphere::fog_start,
           "In first person, the distance in cells at which open country starts to fade into the "
           "sky. Default: 28.");
  bind_air(world, "fog_end", &Atmosphere::fog_end,
           "In first person, the distance in cells beyond which nothing is drawn, from 1 to 256. "
           "Default: 80.");
  bind_air(world, "bilinear", &Atmosphere::bilinear,
           "Whether textures are smoothed in first person, so that their texels do not show as "
           "squares. Default: false.");
  world.function(
      "set_sky(picture)",
      "Gives the sky a picture that goes once round it, with the horizon across its middle. Nil "
      "brings back the map's own sky.",
      [](LuaWorld& self, const std::optional<game::Picture>& picture) {
        Atmosphere own = self.stage().world().atmosphere();
        own.sky = picture ? self.stage().workshop().type_for(
                                {.name = "sky", .sprite = *picture, .look = Look::flat})
                          : TypeId::none;
        self.stage().world().set_atmosphere(own);
      });
}

}  // namespace

void require_setup(game::StageImpl& stage) {
  if (stage.has_begun())
    throw Error("the world is already running; do this right after it is opened");
}

void bind_worlds(Catalogue& all) {
  Binder<void> rhomb(all);
  using NewWorld = Pushed<"World">;
  rhomb.function("load(file, options)",
                 "Opens a Tiled map or world, a level of a WAD, or a Moving AI map, as a new "
                 "world. The file is named from the game's folder.",
                 [](LuaGame& game, lua_State* lua, const std::string& file,
                    const Options<MapOptions>& options) {
                   game.open_world(
                       lua, game::source_of(file, {options.level,
                                                   options.iwad,
                                                   {options.pwads.begin(), options.pwads.end()}}));
                   return NewWorld();
                 });
  rhomb.function("new_world(options)", "Makes an empty world, which has no tiles and no things.",
                 [](LuaGame& game, lua_State* lua, const Options<WorldOptions>& options) {
                   game.open_world(lua, game::source_of(options));
                   return NewWorld();
                 });
  rhomb.function("island(options)",
                 "Makes a world that is a random island, with a village, hills and woods.",
                 [](LuaGame& game, lua_State* lua, const Options<IslandOptions>& options) {
                   game.open_world(lua, game::source_of(options));
                   return NewWorld();
                 });
  rhomb.function("worlds()",
                 "Returns all the worlds that are open, in the order in which they are drawn.",
                 [](LuaGame& game, lua_State* lua) {
                   lua_newtable(lua);
                   lua_Integer count = 0;
                   for (const std::shared_ptr<game::StageImpl>& stage : game.runtime.stages) {
                     game.world_of(stage).push_self(lua);
                     lua_rawseti(lua, -2, ++count);
                   }
                   return Pushed<"World[]">();
                 });

  Binder<WorldHandle> world(all);
  world.field("name",
              "The name of the world's file, or `\"new world\"` or `\"island\"`. It has a number "
              "after it if another world has that name.",
              [](game::StageImpl& self) { return self.name(); });
  world.field("size", "The world's size in cells, along x and y.", [](const World& self) {
    const auto [first, end] = self.cells();
    return Vector{static_cast<double>(end.x - first.x), static_cast<double>(end.y - first.y), 0};
  });
  world.field(
      "properties",
      "The custom properties of the map in Tiled; or what a WAD's UMAPINFO says of the level.",
      [](const World& self) { return self.options().properties; });
  world.field(
      "ambient", "The colour of the light that is everywhere. Default: white, which is full day.",
      [](const World& self) { return self.options().ambient; },
      [](World& self, Color light) { self.set_ambient(light); });
  bind_atmosphere(world);
  world.field(
      "paused", "While it is true, this world stands still and the others go on.",
      [](const LuaWorld& self) { return self.is_open() && self.stage().paused(); },
      [](LuaWorld& self, bool is_paused) {
        if (self.is_open()) self.stage().set_paused(is_paused);
      });
  world.function("close()", "Ends the world, with its things and its cameras.",
                 [](LuaWorld& self, Runtime& game) {
                   if (self.is_open()) game.close(self.stage());
                 });
}

}  // namespace rhomb::script
