#pragma once

#include "formats/saves/fields.hpp"

namespace rhomb::saves {

/// All of a thing that both its author and play may change.
struct Entity {
  Thing thing{};
  std::optional<std::pair<int, int>> painting_order{};
  std::optional<Body> body{};
  std::optional<sim::Emitter> emitter{};
};

RHOMB_SAVED(Entity, thing, painting_order, body, emitter)

/// How a world differs from its `Baseline`.
struct Delta {
  /// These throw for a damaged one.
  static Delta from_text(const json& text);
  static Delta from_version_1(const json& world);
  std::string to_text() &&;

  Snapshot snapshot;  ///< The slot of a thing that has not changed is empty.
  std::vector<std::string> stems;
  std::vector<ThingKey> keys;  ///< By slot.
  std::map<ThingKey, std::string>
      before;  ///< What was changed or removed, as the bytes of an `Entity`.
  std::vector<SectorState> sectors_before;
  std::string data;                       ///< See cell_data.hpp.
  std::vector<TypeKey> planes;            ///< Their names and turns.
  std::map<TypeId, std::string> classes;  ///< Of the snapshot's types.
};

}  // namespace rhomb::saves
