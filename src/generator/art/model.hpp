#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "generator/art/shape.hpp"

namespace rhomb::generator {

enum class ModelLook : std::uint8_t { flat, block, upright };

/// What becomes one tile of a tileset.
struct TileModel {
  std::string kind{};  ///< The tile's type. Models of one kind stand in for each other.
  CompoundShape shape{};
  Bounds3 box{};  ///< A flat model has none.
  ModelLook look = ModelLook::block;
  bool solid = true;
  bool shades_ground = true;
  CompoundShape
      unseen{};  ///< Casts shadows but is not drawn: the rest of a building, for its pieces.
};

inline TileModel swapped(TileModel model, std::string kind) {
  model.kind = std::move(kind);
  model.shape = model.shape.swapped();
  model.unseen = model.unseen.swapped();
  model.box = {swapped(model.box.low), swapped(model.box.high)};
  return model;
}

}  // namespace rhomb::generator
