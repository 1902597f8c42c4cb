#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "rhomb/draw_list.hpp"
#include "rhomb/world.hpp"

namespace rhomb {

/// Where a world is seen from, and when.
struct Eye {
  Position feet{};
  double angle = 0;                       ///< In degrees from +x toward +y.
  double pitch = 0;                       ///< In degrees upward, within 60. Walls stay upright.
  std::optional<double> field_of_view{};  ///< In degrees across the frame. Default: the world's.
  std::int64_t milliseconds = 0;
  bool sees_things = true;
};

/// A world's sectors, seen from inside. The view keeps its world alive.
class FirstPersonView {
 public:
  /// Throws `Error` if the world has no sectors.
  explicit FirstPersonView(const World& world);

  /// Whether a place is over or under the floor of some sector.
  [[nodiscard]] bool is_inside(Position place) const;
  /// Adds a frame of that size, with its top left corner at (0, 0). From outside every sector it is
  /// the world's background. The world must not change until the list is drawn. Any number of
  /// threads may paint at once.
  void paint(Size frame, const Eye& eye, DrawList& list) const;

 private:
  struct State;
  class Picture;
  std::shared_ptr<State> state_;
};

}  // namespace rhomb
