#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "generator/art/model.hpp"

namespace rhomb::generator {

/// The models of one tileset.
struct Collection {
  std::string name{};
  bool for_tile_layers = false;  ///< Their origin is then the centre of a cell.
  std::vector<TileModel> models{};
  bool has_meshes = true;  ///< Plants stay pictures, which look right from any side.
};

/// A model of the catalogue.
struct Piece {
  std::uint8_t collection = 0;
  std::uint8_t index = 0;
};

/// All the models that a map may use, found by their kind.
class ModelLibrary {
 public:
  void add(Collection collection);

  [[nodiscard]] const std::vector<Collection>& collections() const { return collections_; }
  [[nodiscard]] const TileModel& operator[](Piece piece) const {
    return collections_[piece.collection].models[piece.index];
  }
  /// One of the kind's models: `choice` counts round and round them.
  [[nodiscard]] Piece find(std::string_view kind, std::uint64_t choice = 0) const;

 private:
  std::vector<Collection> collections_;
  std::map<std::string, std::vector<Piece>, std::less<>> kinds_;
};

}  // namespace rhomb::generator
