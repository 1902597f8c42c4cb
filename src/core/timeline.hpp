#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace rhomb {

/// Which frame of an animation shows when. As in Tiled, a frame is left only once the time is past
/// its duration, and one that has no duration is never left.
class Timeline {
 public:
  void add(int milliseconds) {
    if (!loops_) return;
    loops_ = milliseconds > 0;
    ends_.push_back(loops_ ? (ends_.empty() ? 0 : ends_.back()) + milliseconds : INT64_MAX);
  }

  [[nodiscard]] bool moves() const { return ends_.size() > 1; }

  [[nodiscard]] std::size_t frame_at(std::int64_t milliseconds) const {
    if (!moves() || milliseconds <= 0) return 0;
    const std::int64_t time = loops_ ? (milliseconds - 1) % ends_.back() + 1 : milliseconds;
    return static_cast<std::size_t>(std::ranges::lower_bound(ends_, time) - ends_.begin());
  }

 private:
  std::vector<std::int64_t> ends_;
  bool loops_ = true;
};

}  // namespace rhomb
