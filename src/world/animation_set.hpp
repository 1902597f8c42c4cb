#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/timeline.hpp"
#include "rhomb/world_types.hpp"

namespace rhomb::world {

/// A type's actions, and the choice among them.
class AnimationSet {
 public:
  /// Throws `Error` for an action that cannot be.
  AnimationSet(const std::vector<Action>& actions, int poses);

  [[nodiscard]] bool empty() const { return deeds_.empty(); }
  void obey_frames(int poses) { obeyed_ = poses; }
  /// `facing` is in degrees from the way to the viewer.
  [[nodiscard]] int pose_of(const Thing& thing, bool is_walking, std::int64_t milliseconds,
                            double facing) const;
  /// Of what does nothing.
  [[nodiscard]] int idle_pose(std::int64_t milliseconds, double facing) const {
    return deeds_[idle_].nearest(facing).pose_at(milliseconds);
  }

 private:
  struct Side {
    [[nodiscard]] int pose_at(std::int64_t milliseconds) const {
      return poses[timeline.frame_at(milliseconds)];
    }

    double facing;  // From -180 to 180.
    std::vector<int> poses;
    Timeline timeline;
  };
  /// The actions of one name.
  struct Deed {
    [[nodiscard]] const Side& nearest(double facing) const;

    std::string name;
    std::vector<Side> sides;
  };

  /// The count of all if there is none.
  [[nodiscard]] std::size_t find(std::string_view name) const;

  std::vector<Deed> deeds_;
  std::size_t idle_ = 0;
  std::size_t walk_ = 0;
  bool idles_by_walking_ = false;
  int obeyed_ = 0;
};

}  // namespace rhomb::world
