#include "rhomb/geometry.hpp"

#include <cmath>

#include "core/trigonometry.hpp"

namespace rhomb {

Transform Transform::rotation(double degrees) {
  const Vec2 axis = direction_of(degrees);
  return {axis, {-axis.y, axis.x}, {}};
}

Vec2 Transform::operator()(Vec2 p) const {
  return x_axis * p.x + y_axis * p.y + offset;
}

Transform Transform::operator*(const Transform& first) const {
  const Transform linear{x_axis, y_axis, {}};
  return {linear(first.x_axis), linear(first.y_axis), (*this)(first.offset)};
}

std::optional<Transform> Transform::inverse() const {
  const double determinant = x_axis.x * y_axis.y - x_axis.y * y_axis.x;
  if (!std::isnormal(determinant)) return std::nullopt;
  Transform result{{y_axis.y / determinant, -x_axis.y / determinant},
                   {-y_axis.x / determinant, x_axis.x / determinant},
                   {}};
  result.offset = -result(offset);
  return result;
}

}  // namespace rhomb
