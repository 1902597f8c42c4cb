#pragma once

#include <array>
#include <memory>
#include <vector>

#include "world/form.hpp"

namespace rhomb::world {

struct TypeEntry {
  /// Around its picture, from its foot.
  [[nodiscard]] Extent about_foot() const {
    return form.visible.empty() ? Extent{} : Extent::of(form.visible).moved(-form.foot);
  }
  [[nodiscard]] int frame_at(std::int64_t milliseconds, int chosen) const {
    if (form.timeline.moves()) return static_cast<int>(form.timeline.frame_at(milliseconds));
    if (chosen >= 0 && chosen < frames) return chosen;
    return chosen - floor_div(chosen, frames) * frames;
  }

  // What drawing reads comes first.
  int frames = 0;
  Form form;
  Type type;
  /// Around its picture and those of its transitions, from the middle of its cell.
  Extent about_cell{};
  /// How far its picture reaches past the rectangle around its base, on each side.
  Extent overhang{{}, {}};
  /// Empty, or by the step to the left and then the step behind.
  std::vector<std::array<TypeId, 3>> transitions{};
};

class TypeTable {
 public:
  explicit TypeTable(const Lattice& lattice);

  /// Throws `Error` for a type that cannot be.
  TypeId add(Type type);

  /// With `none`, which is an invisible point.
  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const TypeEntry& operator[](TypeId id) const { return *entries_[index_of(id)]; }
  /// Throws `Error` if there is no such type.
  [[nodiscard]] const TypeEntry& at(TypeId id) const;
  [[nodiscard]] const std::vector<TypeId>& animated() const { return animated_; }
  /// The tile to show for `id`: the one for both steps, or else for one of them, or else itself.
  [[nodiscard]] TypeId transition(TypeId id, Step left, Step behind) const;

 private:
  const Lattice* lattice_;
  std::vector<std::unique_ptr<TypeEntry>> entries_;
  std::vector<TypeId> animated_;
};

}  // namespace rhomb::world
