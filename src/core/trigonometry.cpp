#include "core/trigonometry.hpp"

#include <cmath>
#include <numbers>

namespace rhomb {

Vec2 direction_of(double degrees) {
  if (!std::isfinite(degrees)) return {1, 0};
  const double within_turn = std::fmod(degrees, 360.0);
  const double quarters = std::floor(within_turn / 90 + 0.5);
  const double angle = (within_turn - quarters * 90) * (std::numbers::pi / 180);

  // Within 45 degrees, nine terms of each Taylor series reach the precision of a double.
  double cos = 1;
  double sin = 1;
  for (int n = 16; n > 0; n -= 2) {
    cos = 1 - cos * angle * angle / (n * (n - 1));
    sin = 1 - sin * angle * angle / (n * (n + 1));
  }
  sin *= angle;

  switch (static_cast<int>(quarters) & 3) {
    case 0:
      return {cos, sin};
    case 1:
      return {-sin, cos};
    case 2:
      return {-cos, -sin};
    default:
      return {sin, -cos};
  }
}

double degrees_of(Vec2 direction) {
  const double length = std::sqrt(direction.x * direction.x + direction.y * direction.y);
  if (length == 0) return 0;
  // The tangent of a quarter of the angle is small enough for a short series.
  const double half = direction.y / (length + std::abs(direction.x));
  const double t = half / (1 + std::sqrt(1 + half * half));
  const double s = t * t;
  const double degrees =
      4 * 57.29577951308232 * t *
      (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s * (1.0 / 9 - s / 11)))));
  return direction.x >= 0 ? degrees : (direction.y < 0 ? -180 : 180) - degrees;
}

}  // namespace rhomb
