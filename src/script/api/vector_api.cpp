// Vectors.

#include <numbers>

#include <fmt/core.h>
#include <sleef.h>

#include "core/trigonometry.hpp"
#include "script/api/api.hpp"

namespace rhomb::script {
namespace {

Vector sum_of(Vector a, Vector b, double times) {
  return {a.x + b.x * times, a.y + b.y * times, a.z + b.z * times};
}

Vector divided(Vector own, double by) {
  return {own.x / by, own.y / by, own.z / by};
}

void bind_operators(Binder<Vector>& vector) {
  using Factor = std::variant<double, Vector*>;
  vector.metamethod("__add(a, b)", [](Coordinates a, Coordinates b) { return sum_of(a, b, 1); });
  vector.metamethod("__sub(a, b)", [](Coordinates a, Coordinates b) { return sum_of(a, b, -1); });
  vector.metamethod("__unm(a)", [](const Vector& a) { return sum_of({}, a, -1); });
  vector.metamethod("__div(a, b)", [](const Vector& a, double b) { return divided(a, b); });
  vector.metamethod("__mul(a, b)", [](Factor a, Factor b) {
    if (a.index() == b.index()) throw Error("a vector is multiplied by a number");
    if (a.index() == 0) std::swap(a, b);
    return sum_of({}, *std::get<Vector*>(a), std::get<double>(b));
  });
  vector.metamethod("__eq()", [](lua_State* lua) {
    const Vector* a = object_at<Vector>(lua, 1);
    const Vector* b = object_at<Vector>(lua, 2);
    return a != nullptr && b != nullptr && a->x == b->x && a->y == b->y && a->z == b->z;
  });
  vector.metamethod("__tostring(a)", [](const Vector& a) {
    return fmt::format("({:g}, {:g}, {:g})", a.x, a.y, a.z);
  });
}

}  // namespace

void bind_vectors(Catalogue& all) {
  Binder<void> rhomb(all);
  rhomb.function("vector(x, y, z)", "Makes a vector. z is 0 unless you give it.",
                 [](double x, double y, std::optional<double> z) {
                   return Vector{x, y, z.value_or(0)};
                 });
  rhomb.function("direction(angle)",
                 "Returns the vector of length 1 that points along the ground at an angle, in "
                 "degrees from +x toward +y.",
                 [](double angle) { return Vector::of(direction_of(angle)); });

  Binder<Vector> vector(
      all, "A place or a step. It never changes. `+`, `-`, `*`, `/` and `==` work on it.",
      "make a new vector");
  vector.field("x", "The part along x. On a diamond grid that runs down the screen to the right.",
               [](const Vector& self) { return self.x; });
  vector.field("y", "The part along y. On a diamond grid that runs down the screen to the left.",
               [](const Vector& self) { return self.y; });
  vector.field("z", "The part that points upward.", [](const Vector& self) { return self.z; });
  vector.function("length()", "Returns how long the vector is.",
                  [](const Vector& self) { return self.length(); });
  vector.function(
      "distance(other)", "Returns the distance from this point to another.",
      [](const Vector& self, Coordinates other) { return sum_of(self, other, -1).length(); });
  vector.function(
      "normalized()",
      "Returns the vector of length 1 that points the same way; or a vector of zeros, if this has "
      "no length.",
      [](const Vector& self) { return self.length() > 0 ? divided(self, self.length()) : self; });
  vector.function("angle()",
                  "Returns where the vector points along the ground, from -180 to 180 degrees from "
                  "+x toward +y.",
                  [](const Vector& self) {
                    return Sleef_cinz_atan2d1_u10purec(self.y, self.x) / std::numbers::pi * 180;
                  });
  bind_operators(vector);
}

}  // namespace rhomb::script
