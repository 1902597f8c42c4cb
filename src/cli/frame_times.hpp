#pragma once

#include <algorithm>
#include <chrono>
#include <numeric>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "core/numbers.hpp"

namespace rhomb::cli {

/// How long each frame of a run took. The first begins when this is made.
class FrameTimes {
 public:
  void end_frame() {
    const auto now = std::chrono::steady_clock::now();
    times_.push_back(std::chrono::duration<double, std::milli>(now - last_).count());
    last_ = now;
  }

  /// As members of a JSON object. There has been a frame.
  [[nodiscard]] std::string summary() const {
    std::vector<double> sorted = times_;
    std::ranges::sort(sorted);
    const auto percentile = [&](std::size_t share) {
      return sorted[(sorted.size() * share + 99) / 100 - 1];
    };
    return fmt::format(R"("ms_per_frame": {:.4f}, "median_ms": {:.4f}, "p99_ms": {:.4f}, )"
                       R"("worst_ms": {:.4f}, "worst_frame": {}, "frames": {})",
                       std::reduce(sorted.begin(), sorted.end()) / count_of(sorted), percentile(50),
                       percentile(99), sorted.back(),
                       std::ranges::max_element(times_) - times_.begin() + 1, sorted.size());
  }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  std::vector<double> times_;
};

}  // namespace rhomb::cli
