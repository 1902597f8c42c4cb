#pragma once

// The engine's plain values, as scripts have them.

#include <cmath>
#include <filesystem>

#include "game/assets.hpp"
#include "rhomb/canvas.hpp"
#include "rhomb/geometry.hpp"
#include "rhomb/properties.hpp"
#include "rhomb/space.hpp"
#include "script/binding/binder.hpp"

namespace rhomb::script {

struct Vector {
  static constexpr const char* lua_name = "Vector";

  static Vector of(Position place) {
    return {place.x.to_double(), place.y.to_double(), place.z.to_double()};
  }
  static Vector of(Offset step) { return of(Position{} + step); }
  static Vector of(Vec2 pixel) { return {pixel.x, pixel.y, 0}; }
  static Vector of(Cell cell) {
    return {static_cast<double>(cell.x), static_cast<double>(cell.y), 0};
  }

  [[nodiscard]] double length() const { return std::sqrt(x * x + y * y + z * z); }

  double x = 0;
  double y = 0;
  double z = 0;
};

struct LuaCanvas {
  static constexpr const char* lua_name = "Canvas";
  std::shared_ptr<game::Canvas> canvas;
};

struct LuaImage {
  static constexpr const char* lua_name = "Image";
  game::Picture picture;  ///< It has a sprite, and a file if that is all of it.
};

/// A vector, or a table of two or three numbers.
struct Coordinates {
  operator Vector() const { return {x, y, z.value_or(0)}; }

  double x = 0;
  double y = 0;
  std::optional<double> z{};
};

/// A byte that scripts have as a number from 0 to 1.
struct Share {
  operator std::uint8_t() const { return byte; }

  std::uint8_t byte = 0;
};

/// A string, or a number as Lua writes it.
struct LuaText : std::string {};

RHOMB_CODEC(Fixed);
RHOMB_CODEC(Share);
RHOMB_CODEC(LuaText);
RHOMB_CODEC(Color);
RHOMB_CODEC(Coordinates);
/// These three are taken as coordinates, and given as vectors.
RHOMB_CODEC(Vec2);
RHOMB_CODEC(Offset);
RHOMB_CODEC(Position);
/// By its name from the game's folder.
RHOMB_CODEC(std::filesystem::path);
/// These two are only given.
RHOMB_CODEC(Property);
RHOMB_CODEC(Properties);

template <>
inline constexpr bool is_copied_table<Properties> = true;

}  // namespace rhomb::script
