// Planes, tiles, heights and the data of cells.

#include <fmt/core.h>

#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {

void describe(Record<Plane>& record) {
  record.title("PlaneOptions", "A layer of tiles, as `world:add_plane` makes it.");
  record.field("storey", &Plane::storey, "The storey that the plane is on. Default: 0.");
  record.field(
      "z", &Plane::z,
      "The plane's height above the ground, in cells. Default: that of its storey's floor.");
  record.field("visible", &Plane::visible, "Whether the plane's tiles are drawn. Default: true.");
  record.field<Share>("opacity", &Plane::opacity,
                      "How opaque the plane's tiles are, from 0 to 1. Default: 1.");
  record.field("blend", &Plane::blend,
               "How the plane's tiles mix with what is behind them. Default: `\"normal\"`.");
}

namespace {

std::vector<std::string> plane_names(const World& world) {
  std::vector<std::string> names;
  for (const PlaneId id : world.planes()) names.push_back(world.plane(id).name);
  return names;
}

PlaneId plane_of(const World& world, const std::string& name) {
  if (const std::optional<PlaneId> id = world.find_plane(name)) return *id;
  throw Error(fmt::format("the world has no plane {}{}", in_quotes(name),
                          suggestion(name, plane_names(world))));
}

void bind_tiles(Binder<WorldHandle>& world) {
  using Name = const std::string&;
  world.field("planes", "The names of the world's layers of tiles, from the lowest.",
              [](const World& self) { return plane_names(self); });
  world.function("add_plane(name, options)",
                 "Adds a layer of tiles. Call it before the world's first tick.",
                 [](game::StageImpl& self, Name name, Options<Plane> plane) {
                   require_setup(self);
                   plane.name = name;
                   self.world().add_plane(plane);
                 });
  world.function("layer_properties(name)",
                 "Returns the custom properties of a layer or a group of the map, or nil if there "
                 "is none of that name.",
                 [](const World& self, Name name) {
                   const Properties* own = self.layer_properties(name);
                   return own != nullptr ? std::optional(*own) : std::nullopt;
                 });
  world.function("tile(plane, x, y)",
                 "Returns the type of the tile in a cell of a plane, or nil if the cell is empty.",
                 [](LuaWorld& self, Name plane, int x, int y) {
                   const World& own = self.stage().world();
                   return member_of(self, own.tile(plane_of(own, plane), {x, y}));
                 });
  world.function(
      "set_tile(plane, x, y, type)",
      "Puts a tile of a type or a class in a cell of a plane; with nil, it empties the cell. "
      "Pictures and paths follow at once.",
      [](LuaWorld& self, Name plane, int x, int y, const std::optional<Sort>& sort) {
        World& own = self.stage().world();
        own.set_tile(plane_of(own, plane), {x, y}, sort ? self.id_of(*sort) : TypeId::none);
      });
  world.function("fill(plane, x, y, width, height, type)",
                 "Puts tiles of a type or a class in a rectangle of cells, which starts at x and "
                 "y; with nil, it empties them.",
                 [](LuaWorld& self, Name plane, int x, int y, int width, int height,
                    const std::optional<Sort>& sort) {
                   World& own = self.stage().world();
                   own.fill(plane_of(own, plane), {{x, y}, {x + width, y + height}},
                            sort ? self.id_of(*sort) : TypeId::none);
                 });
  world.function("set_terrain(plane, x, y, terrain)",
                 "Paints a cell with one of the tileset's terrains, and mends the borders around "
                 "it. Returns false if the tileset lacks the tiles for that.",
                 [](World& self, Name plane, int x, int y, Name terrain) {
                   return self.set_terrain(plane_of(self, plane), {x, y}, terrain);
                 });
}

}  // namespace

void bind_grid(Catalogue& all) {
  using Storey = std::optional<int>;
  Binder<WorldHandle> world(all);
  bind_tiles(world);
  world.function("height(x, y)", "Returns the height of the ground in a cell, in cells.",
                 [](const World& self, int x, int y) {
                   return self.height({x, y});
                 });
  world.function("set_height(x, y, height)",
                 "Sets the height of the ground in a cell, in cells. Whatever stands there rises "
                 "or sinks with it.",
                 [](World& self, int x, int y, Fixed height) {
                   self.set_height({x, y}, height);
                 });
  world.function(
      "data(x, y, name, storey)",
      "Returns a value that a cell has been given, or nil. The storey is 0 unless you give one.",
      [](const World& self, int x, int y, const std::string& name, Storey storey) {
        const Property* own = self.data({x, y}, storey.value_or(0)).find(name);
        return own != nullptr ? std::optional(*own) : std::nullopt;
      });
  world.function(
      "set_data(x, y, name, value, storey)",
      "Gives a cell a named value, such as the ore that is left. It goes into saves. The storey is "
      "0 unless you give one.",
      [](World& self, int x, int y, const std::string& name,
         const std::variant<bool, std::int64_t, double, std::string>& value, Storey storey) {
        std::visit(
            [&](const auto& own) {
              self.set_data({x, y}, {name, own}, storey.value_or(0));
            },
            value);
      });
  world.function("cell(place)",
                 "Returns the x and y of the cell that a place is in, as Tiled counts them.",
                 [](const LuaWorld& self, const Place& place) {
                   const Cell cell = self.stage().world().cell_at(self.locate(place));
                   return std::tuple<std::int64_t, std::int64_t>(cell.x, cell.y);
                 });
  world.function("center(x, y, storey)",
                 "Returns the middle of a cell's floor: on the ground, or on another storey.",
                 [](const World& self, int x, int y, Storey storey) {
                   return Vector::of(self.centre({x, y}, storey.value_or(0)));
                 });
  world.function(
      "ground(place, storey)",
      "Returns the point of the floor that is straight under or over a place: on the ground, or on "
      "another storey.",
      [](const LuaWorld& self, const Place& place, Storey storey) {
        return Vector::of(self.stage().world().ground(self.locate(place), storey.value_or(0)));
      });
}

}  // namespace rhomb::script
