#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>

#include "formats/tiled/tile_pictures.hpp"
#include "formats/tiled/world/traits.hpp"
#include "rhomb/renderer.hpp"
#include "rhomb/world.hpp"

namespace rhomb::tiled {

/// Makes one type for each way in which a map shows a tile. Flips, turns, scales and tints are
/// drawn into the type's sprite, to the pixel as the editor draws them.
class TypeMaker {
 public:
  /// Where something is used: for its look, and for messages.
  struct Use {
    const Map* map;
    std::string place;
    Color tint = Color::white();
    Vec2 fraction{};  ///< Of a pixel, by which it is moved.
  };
  struct Made {
    TypeId type = TypeId::none;
    Point corner;  ///< Of its sprite, from the whole pixel of the cell's anchor or the object's
                   ///< place.
  };

  explicit TypeMaker(World& world) : world_(&world) {}

  TypeId of_cell(const Use& use, const TileRef& tile);
  /// The same tile as a wall, if it is judged by its art and could be one.
  TypeId in_solid_cell(TypeId type);
  Made of_object(const Use& use, const Object& object, const PropertyReader& reader);
  /// Something that is not drawn.
  TypeId unseen(const std::string& name, Offset size, Blocks blocks);
  /// Adds the tiles that a game may want though the map does not show them: those with a class, and
  /// those of terrain sets.
  void add_spares(const Map& map);

 private:
  using Key = std::tuple<const Tileset*, TileRef, std::uint32_t, std::array<double, 5>, std::string,
                         Traits>;

  Made make(const Use& use, const TileRef& tile, const Object* object, const PropertyReader& reader,
            std::optional<Transition> transition = {});
  Point bake(const TilePicture& picture, Vec2 fraction, Type& type);
  void add_transitions(const Use& use, TileRef tile, TypeId base);
  const Sprite& texture(const std::filesystem::path& file);

  World* world_;
  TilePictures pictures_;
  Renderer renderer_{{.threads = 1}};
  std::int64_t baked_pixels_ = 0;
  std::map<Key, Made> made_;
  std::map<TypeId, TypeId> walls_;
  std::map<std::tuple<std::string, Fixed, Fixed, Fixed, Blocks>, TypeId> unseen_;
  std::map<const Tileset*, std::multimap<int, int>> stand_ins_;
  std::set<const Tileset*> spared_;
  std::map<std::filesystem::path, Sprite> textures_;
};

/// Those of a tile, which may have none.
const Properties& properties_of(const Map& map, const TileRef& tile);
/// Reads them, naming `place` and the tile.
PropertyReader tile_reader(const Map& map, const TileRef& tile, const std::string& place);

}  // namespace rhomb::tiled
