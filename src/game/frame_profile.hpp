#pragma once

#include <chrono>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rhomb/draw_list.hpp"

namespace rhomb::game {

/// Where the time of frames goes, for a game's author. It exists only while it is shown, and
/// nothing in a game can read it.
class FrameProfile {
 public:
  enum class Part { tick, simulation, lua, camera, hud, preparing, presenting, other };

  /// Says whose time passes, for as long as it lives, less that of any scope within it.
  class Scope {
   public:
    /// Without a profile it does nothing. Cameras are numbered from 1.
    Scope(FrameProfile* profile, Part part, int number = 0) : profile_(profile) {
      if (profile_ != nullptr) profile_->enter(part, number);
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
      if (profile_ != nullptr) profile_->leave();
    }

   private:
    FrameProfile* profile_;
  };

  struct Row {
    std::string name;
    double milliseconds;  ///< In a frame, on average.
    bool is_function = false;
  };

  /// Gives the time since the last call to whatever ran.
  void charge();
  /// A script runs the function that begins there; or with no file, none yet. The time since the
  /// last `charge` went into finding that out, and counts for nothing.
  void run_script(std::string_view file, int line);
  void leave_script();

  /// Ends a frame, and draws the last half second in the top right corner of a screen.
  void draw(DrawList& list, Size screen);
  /// The whole frame, its parts, and after Lua the dearest functions. None at first.
  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

 private:
  using Clock = std::chrono::steady_clock;
  using Slot = std::pair<Part, int>;

  void enter(Part part, int number);
  void leave();
  void sum_up();

  Clock::time_point last_ = Clock::now();
  std::vector<Slot> open_{{Part::other, 0}};
  std::map<Slot, Clock::duration> parts_;
  std::map<std::string, std::map<int, Clock::duration>, std::less<>> functions_;
  Clock::duration* function_ = nullptr;
  bool is_in_script_ = false;
  Clock::time_point start_ = last_;
  Clock::time_point frame_start_ = last_;
  Clock::duration slowest_{};
  int frames_ = 0;
  std::vector<Row> rows_;
};

}  // namespace rhomb::game
