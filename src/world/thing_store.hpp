#pragma once

#include <optional>
#include <set>
#include <vector>

#include "world/box_index.hpp"
#include "world/height_field.hpp"
#include "world/journal.hpp"
#include "world/type_table.hpp"

namespace rhomb::world {

/// How far a door has slid out of its box, or nothing for any other thing.
inline Offset slide_of(const Thing& thing, Offset size) {
  if (!thing.door) return {};
  if (thing.door->opens == Door::Opens::up) return {0, 0, size.z * thing.door->open};
  return (size.x >= size.y ? Offset{-size.x, 0, 0} : Offset{0, -size.y, 0}) * thing.door->open;
}

/// The things of a world, in slots that are used again, and found by place.
///
/// A *figure* is an upright mover of one cell or less. Figures sort rightly among themselves by
/// their feet, so views draw them anew over the cached *scenery*, and they stay out of the journal.
class ThingStore {
 public:
  struct Slot {
    Box box{};
    std::uint32_t generation = 0;  ///< Odd while the slot is in use.
    bool figure = false;
    /// For a map's object that declares no size, until it moves: its layer's order and its own.
    std::optional<std::pair<int, int>> painting_order{};
    Thing thing{};
  };

  ThingStore(const TypeTable& types, Journal& journal) : types_(&types), journal_(&journal) {}

  /// Things are checked, and have their storeys, before they come here.
  ThingId add(Thing thing, std::optional<std::pair<int, int>> painting_order = {});
  /// These take the id of a thing that exists.
  void replace(ThingId id, Thing thing);
  void move(ThingId id, Position to, int storey);
  void remove(ThingId id);

  [[nodiscard]] const Slot* find(ThingId id) const {
    const bool known = id.generation % 2 == 1 && id.slot < slots_.size();
    return known && slots_[id.slot].generation == id.generation ? &slots_[id.slot] : nullptr;
  }
  [[nodiscard]] const Slot& operator[](std::uint32_t slot) const { return slots_[slot]; }
  [[nodiscard]] ThingId id_of(std::uint32_t slot) const { return {slot, slots_[slot].generation}; }
  [[nodiscard]] std::vector<ThingId> all() const;

  [[nodiscard]] const BoxIndex& scenery() const { return scenery_; }
  [[nodiscard]] const BoxIndex& figures() const { return figures_; }
  [[nodiscard]] const std::set<std::uint32_t>& silhouettes() const { return silhouettes_; }
  /// How far any thing's picture reaches past that of its base, on each side.
  [[nodiscard]] const Extent& overhang() const { return overhang_; }
  /// Around all heights that things have stood at.
  [[nodiscard]] const HeightRange& heights() const { return heights_; }

 private:
  /// Brings all but the indices into line with a slot's thing.
  void settle(std::uint32_t number);
  BoxIndex& index_of(const Slot& slot) { return slot.figure ? figures_ : scenery_; }
  void record(const Slot& slot);

  const TypeTable* types_;
  Journal* journal_;
  std::vector<Slot> slots_;
  std::vector<std::uint32_t> free_;
  BoxIndex scenery_;
  BoxIndex figures_;
  std::set<std::uint32_t> silhouettes_;
  Extent overhang_{{}, {}};
  HeightRange heights_;
};

}  // namespace rhomb::world
