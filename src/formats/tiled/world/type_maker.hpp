#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>

#include "formats/tiled/world/tile_baker.hpp"
#include "formats/tiled/world/tile_views.hpp"
#include "formats/tiled/world/traits.hpp"
#include "rhomb/world.hpp"
#include "world/sectors/triangulation.hpp"

namespace rhomb::tiled {

/// Makes one type for each way in which a map shows a tile.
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

  using Textures = std::array<Sprite, 3>;

  TypeMaker(World& world, Misfits& misfits) : world_(&world), misfits_(&misfits) {}

  /// Reads an object's properties, and then its tile's.
  PropertyReader reader_of(const Map& map, const Object& object, const std::string& place);
  /// Reads a tile's properties, naming `place` and the tile.
  PropertyReader reader_of(const Map& map, const TileRef& tile, const std::string& place);

  TypeId of_cell(const Use& use, const TileRef& tile);
  /// The same tile as a wall, if it is judged by its art and could be one.
  TypeId in_solid_cell(TypeId type);
  Made of_object(const Use& use, const Object& object, const PropertyReader& reader);
  /// One with no sprite. With a wall texture it is drawn as its box.
  TypeId of_box(const std::string& name, Offset size, Blocks blocks, const Textures& textures = {});
  /// The same with an outline, if that has points; and solid, if `is_solid`.
  TypeId refined(TypeId plain, const Outline& outline, bool is_solid);
  /// One whose sprite is the image that a property names, if that is given.
  TypeId of_picture(const std::string& name, const char* property, const PropertyReader& reader);
  /// That of the sheet or the model that an object's `sprite` names, if it names one. With no
  /// picture, `model` serves as well.
  std::optional<TypeId> of_art(const std::string& name, const PropertyReader& reader,
                               bool has_picture);
  /// Loads those that the traits name.
  Textures textures(const Traits& traits, const PropertyReader& reader);
  /// It is empty if the property is not given.
  Sprite texture(const char* property, const PropertyReader& reader);
  /// For a door that names none.
  const Sprite& planks();
  /// Adds the tiles that a game may want though the map does not show them: those with a class, and
  /// those of terrain sets.
  void add_spares(const Map& map);

 private:
  Sprite texture(const std::string& file, const char* property, const PropertyReader& reader);
  using Key = std::tuple<const Tileset*, TileRef, std::uint32_t, std::array<double, 5>, std::string,
                         Traits, bool, std::string>;

  /// For a picture that is placed so.
  std::string key_of_model(const std::filesystem::path& file, const PropertyReader& reader);
  std::shared_ptr<const Mesh> mesh_for(const std::filesystem::path& file,
                                       const PropertyReader& reader, const Transform& placement,
                                       bool has_views);

  Made make(const Use& use, const TileRef& tile, const Object* object, const PropertyReader& reader,
            std::optional<Transition> transition = {});
  void add_transitions(const Use& use, TileRef tile, TypeId base);

  World* world_;
  Misfits* misfits_;
  TilePictures pictures_;
  TileViewFinder views_{pictures_};
  TileBaker baker_;
  std::map<Key, Made> made_;
  std::map<TypeId, TypeId> walls_;
  std::map<std::tuple<TypeId, std::vector<world::Spot>, bool, bool>, TypeId> refined_;
  std::map<std::tuple<std::string, Fixed, Fixed, Fixed, Blocks, std::array<const void*, 3>>, TypeId>
      boxes_;
  std::map<const Tileset*, std::multimap<int, int>> stand_ins_;
  std::set<const Tileset*> spared_;
  std::map<std::filesystem::path, Sprite> textures_;
  std::map<std::string, Type> art_;  // By its file and its options.
  std::map<std::tuple<const Type*, std::string, Traits, const Mesh*, std::string>, TypeId>
      art_types_;
  std::map<std::string, std::shared_ptr<const Mesh>> meshes_;
  std::map<std::pair<std::string, std::string>, TypeId> picture_types_;
  Sprite planks_;
};

/// The object's class, or else its tile's.
std::string class_of(const Map& map, const Object& object);
/// Its tile's, and its own over those.
Properties properties_of(const Map& map, const Object& object);

}  // namespace rhomb::tiled
