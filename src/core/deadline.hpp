#pragma once

#include <chrono>

namespace rhomb {

/// Until when work may go on that changes no pixel and no state, such as filling a cache.
struct Deadline {
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] bool has_passed() const { return Clock::now() >= end; }

  Clock::time_point end;
};

}  // namespace rhomb
