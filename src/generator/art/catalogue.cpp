#include "generator/art/catalogue.hpp"

#include <utility>

#include "rhomb/error.hpp"

namespace rhomb::generator {

void ModelLibrary::add(Collection collection) {
  Piece piece{static_cast<std::uint8_t>(collections_.size()), 0};
  for (const TileModel& model : collection.models) {
    kinds_[model.kind].push_back(piece);
    ++piece.index;
  }
  collections_.push_back(std::move(collection));
}

Piece ModelLibrary::find(std::string_view kind, std::uint64_t choice) const {
  const auto found = kinds_.find(kind);
  if (found == kinds_.end()) throw Error("the generator has no model of " + std::string(kind));
  return found->second[choice % found->second.size()];
}

}  // namespace rhomb::generator
