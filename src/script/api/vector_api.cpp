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
  rhomb.function("vector(x, y, z)", "Makes one. z is 0 by default.",
                 [](double x, double y, std::optional<double> z) {
                   return Vector{x, y, z.value_or(0)};
                 });
  rhomb.function("direction(angle)", "The vector of length 1 that points that way on the ground.",
                 [](double angle) { return Vector::of(direction_of(angle)); });

  Binder<Vector> vector(
      all, "A place or a step. It never changes. `+`, `-`, `*`, `/` and `==` work on it.",
      "make a new vector");
  vector.field("x", "On a diamond grid, down the screen to the right.",
               [](const Vector& self) { return self.x; });
  vector.field("y", "Down to the left.", [](const Vector& self) { return self.y; });
  vector.field("z", "Upward.", [](const Vector& self) { return self.z; });
  vector.function("length()", "How long it is.", [](const Vector& self) { return self.length(); });
  vector.function(
      "distance(other)", "How far the other is.",
      [](const Vector& self, Coordinates other) { return sum_of(self, other, -1).length(); });
  vector.function(
      "normalized()", "The same way, with length 1; or 0 if it has none.",
      [](const Vector& self) { return self.length() > 0 ? divided(self, self.length()) : self; });
  vector.function("angle()", "Where it points on the ground, within 180.", [](const Vector& self) {
    return Sleef_cinz_atan2d1_u10purec(self.y, self.x) / std::numbers::pi * 180;
  });
  bind_operators(vector);
}

}  // namespace rhomb::script
