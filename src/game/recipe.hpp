#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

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
};

/// Makes the types of one world, each once.
class Workshop {
 public:
  /// Both outlive it.
  Workshop(World& world, Assets& assets) : world_(&world), assets_(&assets) {}

  /// Throws `Error` if it cannot be made.
  TypeId type_for(const Recipe& recipe);
  /// The same, and from now on its name means it.
  TypeId define(const Recipe& recipe);
  /// Makes the type that a save names so, if it came from a recipe.
  void remake(const std::string& origin);
  /// The last that was defined with that name, or else the first that has it, or else none.
  [[nodiscard]] TypeId named(const std::string& name) const;
  /// The same, but throws `Error` for none.
  [[nodiscard]] TypeId find(const std::string& name) const;

 private:
  Type art_for(const Recipe& recipe);

  World* world_;
  Assets* assets_;
  std::map<std::string, std::pair<TypeId, Recipe>> made_;  // The recipe keeps its pixels alive.
  std::map<std::string, Type> art_;
  std::vector<TypeId> defined_;
};

}  // namespace rhomb::game
