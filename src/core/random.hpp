#pragma once

#include <cstdint>

namespace rhomb {

/// Scrambles 64 bits, so that neighbouring inputs give unrelated outputs (SplitMix64's finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

/// Seeded numbers that are the same on every platform, which those of `<random>`'s distributions
/// are not.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  constexpr std::uint64_t bits() { return scramble(state_ += 0x9E3779B97F4A7C15); }
  /// From `low` to `high`, both included.
  constexpr int between(int low, int high) {
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>((bits() >> 32) * count >> 32));
  }
  /// From 0 up to, but not including, 1.
  constexpr double fraction() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
  constexpr double real(double low, double high) { return low + (high - low) * fraction(); }
  constexpr bool chance(double probability) { return fraction() < probability; }

  /// To go on from later.
  constexpr std::uint64_t& state() { return state_; }

 private:
  std::uint64_t state_;
};

}  // namespace rhomb
