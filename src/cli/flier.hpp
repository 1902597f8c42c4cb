#pragma once

#include "cli/scene.hpp"
#include "rhomb/window.hpp"

namespace rhomb::cli {

/// An eye that is flown by keys and the mouse. It keeps its height over the floor and passes
/// through walls, but not to where there is nothing to see.
class Flier {
 public:
  /// The scene has a world.
  explicit Flier(const Scene& scene);

  void steer(const Input& input, double seconds);
  /// Puts it on the floor under a place, if it can be there.
  void land_at(Position place);
  [[nodiscard]] const Eye& eye() const { return eye_; }

 private:
  [[nodiscard]] bool can_be_at(Position place) const;

  const Scene* scene_;
  Eye eye_;
};

}  // namespace rhomb::cli
