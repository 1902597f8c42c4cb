#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace rhomb {

/// A number with 16 bits of fraction. Its arithmetic gives the same bits on every machine.
class Fixed {
 public:
  static constexpr int fraction_bits = 16;
  static constexpr std::int64_t one = std::int64_t{1} << fraction_bits;

  constexpr Fixed() = default;
  constexpr Fixed(int whole) : raw_(whole * one) {}
  /// Rounds to nearest, and holds the value within 2^30. What is not a number becomes 0.
  constexpr Fixed(double value) {
    if (value > 0) raw_ = (static_cast<std::int64_t>(std::min(value, 0x1p30) * 2 * one) + 1) / 2;
    if (value < 0) raw_ = (static_cast<std::int64_t>(std::max(value, -0x1p30) * 2 * one) - 1) / 2;
  }
  static constexpr Fixed from_raw(std::int64_t raw) {
    Fixed result;
    result.raw_ = raw;
    return result;
  }

  [[nodiscard]] constexpr std::int64_t raw() const { return raw_; }
  [[nodiscard]] constexpr double to_double() const { return static_cast<double>(raw_) / one; }
  [[nodiscard]] constexpr int floor() const { return static_cast<int>(raw_ >> fraction_bits); }

  friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
  friend constexpr Fixed operator-(Fixed a) { return from_raw(-a.raw_); }
  /// Rounds down.
  friend constexpr Fixed operator*(Fixed a, Fixed b) {
    return from_raw((a.raw_ >> fraction_bits) * b.raw_ +
                    ((a.raw_ & (one - 1)) * b.raw_ >> fraction_bits));
  }
  /// Rounds toward 0. `b` is not 0.
  friend constexpr Fixed operator/(Fixed a, Fixed b) { return from_raw(a.raw_ * one / b.raw_); }
  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
  friend constexpr auto operator<=>(Fixed, Fixed) = default;

 private:
  std::int64_t raw_ = 0;
};

/// A step or a size in the world, in cells.
struct Offset {
  Fixed x{};
  Fixed y{};
  Fixed z{};

  friend constexpr Offset operator+(Offset a, Offset b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
  }
  friend constexpr Offset operator-(Offset a) { return {-a.x, -a.y, -a.z}; }
  friend constexpr Offset operator*(Offset a, Fixed by) { return {a.x * by, a.y * by, a.z * by}; }
  friend constexpr bool operator==(Offset, Offset) = default;
};

/// A place in the world, in cells. On a diamond grid x runs down the screen to the right, y down to
/// the left, and z up; cell (2, 3) reaches from (2, 3) to (3, 4).
struct Position {
  Fixed x{};
  Fixed y{};
  Fixed z{};

  friend constexpr Position operator+(Position a, Offset b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
  }
  friend constexpr Position operator-(Position a, Offset b) { return a + -b; }
  friend constexpr Offset operator-(Position a, Position b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
  }
  friend constexpr bool operator==(Position, Position) = default;
};

struct Box {
  Position low;
  Position high;

  /// The box of that size with the middle of its base at `foot`.
  static constexpr Box standing(Position foot, Offset size) {
    const Position low = foot - Offset{size.x * 0.5, size.y * 0.5, 0};
    return {low, low + size};
  }
  friend constexpr bool operator==(const Box&, const Box&) = default;
};

}  // namespace rhomb
