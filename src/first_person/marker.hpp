#pragma once

#include <vector>

#include "core/random.hpp"
#include "core/vec3.hpp"
#include "pixel/columns.hpp"
#include "rhomb/world_types.hpp"

namespace rhomb::first_person {

struct Batch;

/// Says what a layer is to hold for each surface: its colours, or a mark.
class Marker {
 public:
  enum class Purpose : std::uint8_t { color, edges, picking };
  /// Whose surface it is, as far as that is known without the pixel.
  struct Owner {
    const Hit* prop = nullptr;
    std::optional<SectorId> sector{};
    std::optional<Fixed> height{};  ///< Of a surface that is level.
    std::optional<Vec3> normal{};   ///< Unless it is the ground, or faces the eye.
    const Batch* mesh = nullptr;
  };

  explicit Marker(Purpose purpose) : purpose_(purpose) {}

  [[nodiscard]] bool wants_color() const { return purpose_ == Purpose::color; }
  /// 0 for colour. Surfaces of one `plane` get no edge between them.
  std::uint32_t mark(Mark::Kind kind, std::int64_t plane, const Owner& owner) {
    if (purpose_ == Purpose::color) return 0;
    if (purpose_ == Purpose::edges)
      return Mark::of(kind, scramble(static_cast<std::uint64_t>(plane)));
    owners_.push_back(owner);
    return Mark::of(kind, owners_.size() - 1);
  }
  /// For picking.
  [[nodiscard]] const Owner& owner_of(std::uint32_t mark) const {
    return owners_[Mark::number_of(mark)];
  }

 private:
  Purpose purpose_;
  std::vector<Owner> owners_;
};

}  // namespace rhomb::first_person
