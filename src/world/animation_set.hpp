#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "core/timeline.hpp"
#include "rhomb/world_types.hpp"

namespace rhomb::world {

/// How a thing plays the action that it names.
struct ActionTiming {
  static ActionTiming of(const Thing& thing) {
    return {thing.action_start, thing.action_speed, thing.action_ending};
  }
  /// How far it is into that, which is never negative.
  [[nodiscard]] std::int64_t time_at(std::int64_t milliseconds) const {
    const auto passed = std::clamp<std::int64_t>(milliseconds - start, 0, std::int64_t{1} << 40);
    return passed * speed.raw() >> Fixed::fraction_bits;
  }

  std::int64_t start = 0;
  Fixed speed = 1;
  Ending ending = Ending::as_drawn;
};

inline bool loops(Ending ending, bool is_drawn_to_loop) {
  return ending == Ending::as_drawn ? is_drawn_to_loop : ending == Ending::loop;
}

/// Where an animation has got to.
struct Playhead {
  int frames = 1;
  std::int64_t passed = 0;  ///< How many frames it has left behind, in all its rounds.
  bool is_over = false;
};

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
  [[nodiscard]] Playhead playhead_of(const Thing& thing, bool is_walking, std::int64_t milliseconds,
                                     double facing) const;
  [[nodiscard]] bool has(std::string_view name) const { return find(name) < deeds_.size(); }
  /// Of what does nothing.
  [[nodiscard]] int idle_pose(std::int64_t milliseconds, double facing) const {
    const Side& side = deeds_[idle_].nearest(facing);
    return Cue{&side, milliseconds, side.loops}.pose();
  }

 private:
  struct Side {
    double facing;  // From -180 to 180.
    std::vector<int> poses;
    bool loops;
    Timeline timeline{};
    std::int64_t length = 0;
  };
  /// A moment of an action.
  struct Cue {
    [[nodiscard]] std::size_t index() const {
      return side->timeline.frame_at(loops ? time : std::min(time, side->length));
    }
    [[nodiscard]] int pose() const { return side->poses[index()]; }

    const Side* side;
    std::int64_t time;
    bool loops;
  };
  /// The actions of one name.
  struct Deed {
    [[nodiscard]] const Side& nearest(double facing) const;

    std::string name;
    std::vector<Side> sides;
  };

  /// The count of all if there is none.
  [[nodiscard]] std::size_t find(std::string_view name) const;
  [[nodiscard]] Cue cue_of(const Thing& thing, bool is_walking, std::int64_t milliseconds,
                           double facing) const;

  std::vector<Deed> deeds_;
  std::size_t idle_ = 0;
  std::size_t walk_ = 0;
  bool idles_by_walking_ = false;
  int obeyed_ = 0;
};

}  // namespace rhomb::world
