// How worlds are opened and closed.

#include "script/api/api.hpp"

namespace rhomb::script {

struct MapOptions {
  std::string level;
  std::string iwad;
  std::vector<std::string> pwads;
};

void describe(Record<MapOptions>& record) {
  record.title("LoadOptions", "For a WAD.");
  record.field("level", &MapOptions::level, "Such as `\"MAP01\"`. Default: the first.");
  record.field("iwad", &MapOptions::iwad, "The file that a PWAD is laid over.");
  record.field("pwads", &MapOptions::pwads,
               "More WADs, such as packs of textures, between those two.");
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
  record.field("fog_start", &O::fog_start,
               "In first person, the distance at which open country starts to fade. Default: 28.");
  record.field("fog_end", &O::fog_end,
               "The distance at which it is gone, from 1 to 256. Default: 80.");
  record.field("bilinear", &O::bilinear,
               "In first person, texels are blended and do not show as squares.");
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
           "In first person, the distance in cells at which open country starts to fade.");
  bind_air(world, "fog_end", &Atmosphere::fog_end,
           "The distance at which it is gone, from 1 to 256. Nothing farther is drawn.");
  bind_air(world, "bilinear", &Atmosphere::bilinear,
           "Whether texels are blended in first person, so that they do not show as squares.");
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
  rhomb.function(
      "load(file, options)", "Opens a Tiled map or world, a WAD's level, or a Moving AI map.",
      [](LuaGame& game, lua_State* lua, const std::string& file,
         const Options<MapOptions>& options) {
        game.open_world(lua, game::source_of(file, {options.level,
                                                    options.iwad,
                                                    {options.pwads.begin(), options.pwads.end()}}));
        return NewWorld();
      });
  rhomb.function("new_world(options)", "Makes an empty world.",
                 [](LuaGame& game, lua_State* lua, const Options<WorldOptions>& options) {
                   game.open_world(lua, game::source_of(options));
                   return NewWorld();
                 });
  rhomb.function("island(options)", "Makes a random island, with a village.",
                 [](LuaGame& game, lua_State* lua, const Options<IslandOptions>& options) {
                   game.open_world(lua, game::source_of(options));
                   return NewWorld();
                 });
  rhomb.function("worlds()", "All that are open, in the order in which they are drawn.",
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
  world.field(
      "name",
      "Its file, or `\"new world\"` or `\"island\"`; with a number if another has that name.",
      [](game::StageImpl& self) { return self.name(); });
  world.field("size", "Its cells along x and y.", [](const World& self) {
    const auto [first, end] = self.cells();
    return Vector{static_cast<double>(end.x - first.x), static_cast<double>(end.y - first.y), 0};
  });
  world.field("properties",
              "The map's own, from Tiled; or what a WAD's UMAPINFO says of the level.",
              [](const World& self) { return self.options().properties; });
  world.field(
      "ambient", "The light that is everywhere. White is full day.",
      [](const World& self) { return self.options().ambient; },
      [](World& self, Color light) { self.set_ambient(light); });
  bind_atmosphere(world);
  world.field(
      "paused", "While it is true, this world stands still.",
      [](const LuaWorld& self) { return self.is_open() && self.stage().paused(); },
      [](LuaWorld& self, bool is_paused) {
        if (self.is_open()) self.stage().set_paused(is_paused);
      });
  world.function("close()", "Ends it and its cameras.", [](LuaWorld& self, Runtime& game) {
    if (self.is_open()) game.close(self.stage());
  });
}

}  // namespace rhomb::script
