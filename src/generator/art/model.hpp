#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "generator/art/shape.hpp"

namespace rhomb::generator {

enum class Look : std::uint8_t { flat, block, upright };

/// What becomes one tile of a tileset.
struct Model {
  std::string kind{};  ///< The tile's type. Models of one kind stand in for each other.
  Shape shape{};
  Box box{};  ///< A flat model has none.
  Look look = Look::block;
  bool solid = true;
  bool shades_ground = true;
  Shape unseen{};  ///< Casts shadows but is not drawn: the rest of a building, for its pieces.
};

inline Model swapped(Model model, std::string kind) {
  model.kind = std::move(kind);
  model.shape = model.shape.swapped();
  model.unseen = model.unseen.swapped();
  model.box = {swapped(model.box.low), swapped(model.box.high)};
  return model;
}

}  // namespace rhomb::generator
