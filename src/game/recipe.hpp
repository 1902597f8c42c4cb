#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/saves/json.hpp"
#include "formats/saves/snapshot.hpp"
#include "game/assets.hpp"
#include "rhomb/world.hpp"

namespace rhomb::game {

/// How a script makes a type. Saves hold these, so the names are part of their format.
struct Recipe {
  std::string name{};
  Picture sprite{};
  std::optional<Look> look{};
  std::optional<Offset> size{};
  std::optional<Vec2> anchor{};
  bool solid = false;
  bool water = false;
  Fixed cost = 1;
  Fixed strength = 0;
  std::optional<Vec2> frame_size{};
  std::vector<std::string> rows{};
  int frame_duration = ArtOptions().milliseconds;
  double voxels_per_cell = ArtOptions().voxels_per_cell;
  double front = 0;
  Picture wall_texture{};
  Picture floor_texture{};
  Picture ceiling_texture{};
  std::string step_of{};
  Step step_left = Step::level;
  Step step_behind = Step::level;
  std::vector<Vec2> outline{};
  bool closed = true;
  std::string model{};
  double scale = 1;
  Collision collision = Collision::box;
  std::vector<std::string> layers{};
};

/// The same for a sector.
struct SectorRecipe {
  std::string name{};
  std::vector<Vec2> outline{};
  std::vector<std::vector<Vec2>> holes{};
  Fixed floor = 0;
  std::optional<Fixed> ceiling{};
  std::uint8_t light = 255;
  bool sky = false;
  Picture wall_texture{};
  Picture floor_texture{};
  Picture ceiling_texture{};
  Fixed floor_rise = 0;
  Fixed ceiling_rise = 0;
  Fixed toward = 0;
  Flicker flicker = Flicker::none;
  Picture outside_texture{};
  Picture roof_texture{};
  std::optional<Fixed> water{};
  Color water_color = Sector().water_color;
  Picture water_texture{};
};

/// Makes the types and the sectors of one world, and makes them again for a save.
class Workshop {
 public:
  /// Both outlive it.
  Workshop(World& world, Assets& assets) : world_(&world), assets_(&assets) {}

  /// Each is made once. These four throw `Error` if it cannot be made.
  TypeId type_for(const Recipe& recipe);
  /// The same, and from now on its name means it.
  TypeId define(const Recipe& recipe);
  /// What stands here for a type of another world: one of the same recipe, or else of its class.
  TypeId adopt(const Workshop& other, TypeId id);
  SectorId add_sectors(const std::vector<SectorRecipe>& rooms);
  /// The last that was defined with that name, or else the first that has it, or else none.
  [[nodiscard]] TypeId named(const std::string& name) const;
  /// The same, but throws `Error` for none.
  [[nodiscard]] TypeId find(const std::string& name) const;
  [[nodiscard]] bool has_made(TypeId id) const { return made_.contains(id); }
  /// By the setup. Those of play are in the world's own save.
  [[nodiscard]] int sectors_made() const;

  /// What is made from now on is of play.
  void end_setup() { is_set_up_ = true; }
  /// What play made; and what the setup made, in full only if that is asked for.
  [[nodiscard]] json save(bool with_setup);
  /// Makes what play made, and perhaps what the setup did and has not done this time.
  void restore(const json& save, bool with_setup);
  /// What stands for a type of the save: the same, or else one of its class that is new since, or
  /// else one that is made from its recipe, or else any of its class.
  std::optional<TypeId> resolve(const saves::TypeKey& key, const std::string& name = {});

 private:
  struct Made {
    Recipe recipe;  // It keeps its pixels alive.
    bool is_of_play;
    json packed{};
  };

  Type art_for(const Recipe& recipe);
  const Type& model_for(const std::string& file, const ArtOptions& options);
  Type sheet_for(const Recipe& recipe, const ArtOptions& options);
  std::optional<TypeId> same_as(const saves::TypeKey& key);
  std::optional<TypeId> successor_of(const std::string& name);

  World* world_;
  Assets* assets_;
  bool is_set_up_ = false;
  std::map<TypeId, Made> made_;
  std::map<std::string, TypeId> by_recipe_;
  std::map<std::string, Type> art_;
  std::vector<std::pair<TypeId, bool>> defined_;  // In order, and whether in play.
  std::vector<std::vector<SectorRecipe>> sectors_;
  std::map<saves::TypeKey, TypeId> keys_;
  std::map<saves::TypeKey, json> saved_;
  std::map<saves::TypeKey, TypeId> resolved_;
};

}  // namespace rhomb::game
