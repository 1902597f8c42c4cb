#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rhomb/world.hpp"

namespace rhomb::world {

/// A line of a WAD's level, as its file has it.
struct LevelLine {
  Vec2 from{};  ///< In cells.
  Vec2 to{};
  int tag = 0;
  int special = 0;
  std::vector<int> args{};
  /// These count from 1.
  std::optional<int> front{};
  std::optional<int> back{};
  /// Of its front.
  std::string upper{};
  std::string middle{};
  std::string lower{};
  bool blocks = false;
};

/// What the files of a world hold beside the world itself. Names are in any letter case.
class Supplies {
 public:
  virtual ~Supplies() = default;

  /// Adds the type of that name, which nothing has used yet; or gives `none`.
  virtual TypeId add_type(World& world, std::string_view name) = 0;
  [[nodiscard]] virtual bool has_added(TypeId type) const = 0;
  /// These two give none if there is no such name, and throw `Error` if it is something else.
  virtual std::optional<Sprite> picture(std::string_view name) = 0;
  /// The bytes of a sound file.
  [[nodiscard]] virtual std::optional<std::string> sound(std::string_view name) const = 0;
  [[nodiscard]] virtual std::vector<LevelLine> lines() const = 0;
  /// The names of a sector's floor and ceiling.
  [[nodiscard]] virtual std::array<std::string, 2> flats(SectorId sector) const = 0;

  /// Hears of what is damaged in those, a line at a time.
  std::function<void(const std::string&)> warn;
};

}  // namespace rhomb::world
